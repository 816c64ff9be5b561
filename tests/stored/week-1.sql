PRAGMA application_id = 1196573778;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE allowances (    -- only ever added to: a student's last row counts
        id INTEGER PRIMARY KEY,
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE,
        extension TEXT NOT NULL,
        is_excused INTEGER NOT NULL,
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "allowances" VALUES(1,'102','2026-03-05T12:00:00',0,'tess','2027-01-02T16:41:21Z');
INSERT INTO "allowances" VALUES(2,'106','',1,'tess','2027-01-02T16:41:21Z');
CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO "files" VALUES('fe85cdb9f8ed2fd7820ef2a32f27641fb8cf97ece0330b812a4c1d7409e9038b',X'53747564656E742C49442C534953204C6F67696E2049442C53656374696F6E2C4877202837292C67726F75702C7375626D69747465640A22426572672C20416E6E222C3130312C616E6E2C532C2C2C0A224368656E2C20426F222C3130322C626F2C532C2C2C323032362D30332D30392030393A30300A2244ED617A2C204379222C3130332C63792C532C2C2C0A22456B6F2C204469222C3130342C64692C532C2C4F74746572732C0A22466F782C204564222C3130352C65642C532C2C4F74746572732C0A2247696C2C20466C6F222C3130362C666C6F2C532C2C2C0A2249746F2C20477573222C3130372C6775732C532C2C2C0A');
INSERT INTO "files" VALUES('4bb3ec825facc7ae7f91c840938828de71d6c71c35d964d1c566a7c86d124415',X'232053756D730A78203D20300A232041206669727374207472792E');
INSERT INTO "files" VALUES('b61281161e6814cd22ed24780b47555f94fcf7e623bafafde04cf341b5233425',X'232053756D730A78203D20310A23204C6174652E');
INSERT INTO "files" VALUES('4aa5b01848929f9efa60ac5ed1fb5969e7f2570776822f29d91482d51400ab77',X'232053756D730A78203D20310A232046726F6D20616E6F74686572206163636F756E742E');
INSERT INTO "files" VALUES('8f3d43ea61e78e1b89eb44a19dc04714162670dd0dc9f00a376fe552f8ac0db8',X'232053756D730A78203D20310A2320546F6765746865722E');
INSERT INTO "files" VALUES('0c818e6790494cc11d6f68bb7b6c9469aa452f70635d29c59ef68684413db495',X'232053756D730A78203D20310A23204E6F626F647927732E');
INSERT INTO "files" VALUES('32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53',X'7B226964223A226877222C227469746C65223A224877222C226D6F6465223A22677261646564222C22657865726369736573223A5B7B227469746C65223A2253756D73222C2270726F6D7074223A22222C22736F6C7574696F6E223A22222C227175657374696F6E73223A5B7B226964223A2265782E78222C227661726961626C65223A2278222C2270726F6D7074223A22222C2272756C65223A2241206E756D6265722C20636F727265637420746F2033207369676E69666963616E74206469676974732E222C22706F696E7473223A312E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5D7D2C7B226964223A2265782E776879222C227661726961626C65223A22776879222C2270726F6D7074223A22222C2272756C65223A22596F7572206F776E20776F7264732C20696E2061204D61726B646F776E2063656C6C2E204120706572736F6E206D61726B7320746869732E222C22706F696E7473223A322E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5B22412E222C302E355D2C5B22422E222C302E355D5D7D5D7D5D7D');
INSERT INTO "files" VALUES('aab82f08fc6e20577386daab621aba61060e820e75cc4bde8a2c39ceccb13404',X'53747564656E742C49442C534953204C6F67696E2049442C53656374696F6E2C4877202837292C67726F75702C7375626D69747465640A22426572672C20416E6E222C3130312C616E6E2C532C2C2C0A224368656E2C20426F222C3130322C626F2C532C2C2C323032362D30332D30362030393A30300A2244ED617A2C204379222C3130332C63792C532C2C2C0A22456B6F2C204469222C3130342C64692C532C2C4F74746572732C0A22466F782C204564222C3130352C65642C532C2C4F74746572732C0A2247696C2C20466C6F222C3130362C666C6F2C532C2C2C0A2249746F2C20477573222C3130372C6775732C532C2C2C0A');
INSERT INTO "files" VALUES('36b957d3e2441183aca5fe109d2e75e9bd096022099e838550990ee67f909b6c',X'232053756D730A78203D20310A232041207365636F6E64207472792E');
INSERT INTO "files" VALUES('a09c19d2e08f716a0107b0e5be7ea1e77c7f10382e363eb0ac8899fc2a3e2767',X'232053756D730A78203D20300A23204279206D61696C2E');
CREATE TABLE manual_marks (  -- only ever added to: a question's last row counts
        id INTEGER PRIMARY KEY,
        action INTEGER NOT NULL, -- shared by a group that was marked at once
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE,
        question TEXT NOT NULL,
        share REAL,              -- of the question's points; NULL leaves the automatic mark
        criteria TEXT NOT NULL,  -- JSON: the positions of those that are met
        comment TEXT NOT NULL,
        reason TEXT NOT NULL,
        earlier_points REAL,
        submission INTEGER NOT NULL,
        identity TEXT NOT NULL,
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "manual_marks" VALUES(1,1,'101','ex.why',0.5,'[0]','Half of it.','',NULL,1,'ec63e2326d6dd22f','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(2,2,'103','ex.why',1.0,'[]','','',NULL,3,'6250cdaf675c42e5','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(3,3,'556','ex.why',0.25,'[]','','',NULL,5,'f33335a64ce5d9e1','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(4,4,'104','ex.why',1.0,'[]','','',NULL,4,'2dd091aed466022b','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(5,5,'105','ex.why',0.5,'[]','','',NULL,4,'2dd091aed466022b','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(6,6,'102','ex.why',0.0,'[]','','',NULL,2,'d2aa496b83ba3dd4','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(7,7,'102','ex.why',1.0,'[]','','',0.0,2,'d2aa496b83ba3dd4','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(8,8,'107','ex.why',1.0,'[]','','',NULL,8,'d9b7cb465b9aaafd','tess','2027-01-02T16:41:21Z');
INSERT INTO "manual_marks" VALUES(9,9,'107','ex.x',0.5,'[]','','Close',0.0,8,'251d816fd0299a27','tess','2027-01-02T16:41:21Z');
CREATE TABLE marks (         -- automatic
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE,
        question TEXT NOT NULL,
        verdict TEXT NOT NULL,
        points REAL NOT NULL,
        gist TEXT NOT NULL,
        tag TEXT NOT NULL,
        identity TEXT NOT NULL,
        mark TEXT NOT NULL,      -- JSON
        PRIMARY KEY (student, question)
    );
INSERT INTO "marks" VALUES('102','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('102','ex.why','pending',0.0,'Sums

Late.','','d2aa496b83ba3dd4','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nLate.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nLate."},"notes":[],"cell":null,"identity":"d2aa496b83ba3dd4","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('103','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('103','ex.why','pending',0.0,'Sums

From another account.','','6250cdaf675c42e5','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nFrom another account.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nFrom another account."},"notes":[],"cell":null,"identity":"6250cdaf675c42e5","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('104','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('104','ex.why','pending',0.0,'Sums

Together.','','2dd091aed466022b','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nTogether.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nTogether."},"notes":[],"cell":null,"identity":"2dd091aed466022b","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('105','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('105','ex.why','pending',0.0,'Sums

Together.','','2dd091aed466022b','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nTogether.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nTogether."},"notes":[],"cell":null,"identity":"2dd091aed466022b","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('556','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('556','ex.why','pending',0.0,'Sums

Nobody''s.','','f33335a64ce5d9e1','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nNobody''s.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nNobody''s."},"notes":[],"cell":null,"identity":"f33335a64ce5d9e1","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('101','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('101','ex.why','pending',0.0,'Sums

A second try.','','b8238c7becef4684','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nA second try.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nA second try."},"notes":[],"cell":null,"identity":"b8238c7becef4684","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('107','ex.x','wrong',0.0,'0','off-by-one','251d816fd0299a27','{"question":"ex.x","points":0.0,"finding":{"verdict":"wrong","credit":0.0,"given":"0","message":"","rows":[],"expected":"1","hint":"Check the ends of what you count. Is the first or the last one in or out?","tag":"off-by-one","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"0"},"notes":[],"cell":1,"identity":"251d816fd0299a27","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('107','ex.why','pending',0.0,'Sums

By mail.','','d9b7cb465b9aaafd','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nBy mail.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nBy mail."},"notes":[],"cell":null,"identity":"d9b7cb465b9aaafd","is_manual":false,"comment":""}');
CREATE TABLE matches (
        sender TEXT PRIMARY KEY,
        students TEXT NOT NULL,  -- JSON
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "matches" VALUES('555','["103"]','tess','2027-01-02T16:41:21Z');
CREATE TABLE observations (
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        fingerprint TEXT NOT NULL,
        observation TEXT NOT NULL, -- JSON
        page_version TEXT,
        page TEXT                -- the notebook as HTML, which is slow to make again
    );
INSERT INTO "observations" VALUES('102','9dffc90f79bdbfb5c84e1bda543dde84be7d57cd22c6de4f81921049cf7d5a08','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># Late.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('105','c881436e37288959b2ebf694188d096b130c84f78067fe38570a83453f001db1','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># Together.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('104','c881436e37288959b2ebf694188d096b130c84f78067fe38570a83453f001db1','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># Together.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('103','21fbae1f2234308e9a09e3d38dcfb3e0284938ec829afec4147fc33b078d79eb','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># From another account.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('556','e7a9001142cbb18e350ff63a414e1fac5089c359e5589e6cf8db75bc2b5296f9','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># Nobody''s.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('101','d6ed3d4b531b617377befbe382be27d64e1b37353c8c9191466cb6f884fb7ad5','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">1</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># A second try.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('107','a2180d4b1af1b6db15642d191f71a2c41bc537ae80514ea39ff9633ffd50dc45','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":0},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">0</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># By mail.</span></pre>
  </div></div>
</section>');
CREATE TABLE results (       -- automatic
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        stamp TEXT NOT NULL,     -- of everything that it rests on
        paper TEXT NOT NULL REFERENCES files,
        result TEXT NOT NULL     -- JSON, without the marks
    );
INSERT INTO "results" VALUES('106','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"missing","marks":[],"problem":"Nothing was handed in.","attention":["Nothing was handed in."],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('102','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('103','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('104','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('105','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('556','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":["Not matched. Nobody on the roster has this id. Settle it with `grader match`."],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('101','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('107','36f9fe772d1abd98e765dc032e00f847ede9beee4b84221a984f8a14edca889f','32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('roster','{"name": "roster.csv", "file": "aab82f08fc6e20577386daab621aba61060e820e75cc4bde8a2c39ceccb13404"}');
INSERT INTO "settings" VALUES('assignment','"hw"');
INSERT INTO "settings" VALUES('paper','"32abd7b19ac69d3c2f7795f25255dda6f45c9d27648e3133dff7ca2d8ce49b53"');
INSERT INTO "settings" VALUES('reveal','false');
INSERT INTO "settings" VALUES('notices','["Kept from an earlier run, and not among these files: 101, 102, 103, 104, 105 and 556.", "No time is known, so no late penalty applies, for: 107."]');
INSERT INTO "settings" VALUES('late_policy','{"due": "2026-03-04T20:00:00", "time_zone": "Europe/Oslo", "grace_minutes": 0, "penalty_per_day": 0.25, "max_penalty": 1}');
INSERT INTO "settings" VALUES('is_finished','true');
CREATE TABLE standings (     -- final, as last published
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        standing TEXT NOT NULL,  -- JSON
        is_current INTEGER NOT NULL
    );
INSERT INTO "standings" VALUES('103','{"student":"103","name":"Cy Díaz","status":"graded","score":3.0,"raw_score":3.0,"days_late":0,"points":{"ex.x":1.0,"ex.why":2.0},"attention":[],"report":"103.html"}',1);
INSERT INTO "standings" VALUES('104','{"student":"104","name":"Di Eko","status":"graded","score":3.0,"raw_score":3.0,"days_late":0,"points":{"ex.x":1.0,"ex.why":2.0},"attention":[],"report":"104.html"}',1);
INSERT INTO "standings" VALUES('105','{"student":"105","name":"Ed Fox","status":"graded","score":2.0,"raw_score":2.0,"days_late":0,"points":{"ex.x":1.0,"ex.why":1.0},"attention":[],"report":"105.html"}',1);
INSERT INTO "standings" VALUES('556','{"student":"556","name":"stranger","status":"graded","score":1.5,"raw_score":1.5,"days_late":0,"points":{"ex.x":1.0,"ex.why":0.5},"attention":["Not matched. Nobody on the roster has this id. Settle it with `grader match`."],"report":"556.html"}',1);
INSERT INTO "standings" VALUES('101','{"student":"101","name":"Ann Berg","status":"pending","score":2.0,"raw_score":2.0,"days_late":0,"points":{"ex.x":1.0,"ex.why":1.0},"attention":["Handed in again after `why` had been marked by hand. Look again."],"report":"101.html"}',1);
INSERT INTO "standings" VALUES('107','{"student":"107","name":"Gus Ito","status":"graded","score":2.5,"raw_score":2.5,"days_late":0,"points":{"ex.x":0.5,"ex.why":2.0},"attention":[],"report":"107.html"}',1);
INSERT INTO "standings" VALUES('102','{"student":"102","name":"Bo Chen","status":"graded","score":2.25,"raw_score":3.0,"days_late":1,"points":{"ex.x":1.0,"ex.why":2.0},"attention":[],"report":"102.html"}',1);
INSERT INTO "standings" VALUES('106','{"student":"106","name":"Flo Gil","status":"excused","score":null,"raw_score":null,"days_late":0,"points":{},"attention":[],"report":"106.html"}',1);
CREATE TABLE students (
        student TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        submission INTEGER NOT NULL REFERENCES submissions,
        details TEXT NOT NULL,   -- JSON: where and when it came from, and the roster's row
        report TEXT NOT NULL,
        folded_report TEXT NOT NULL UNIQUE
    );
INSERT INTO "students" VALUES('101','Ann Berg',7,'{"sender":"101","source":"/course/second/bergann_101_9100_hw.py","platform":"canvas","doubts":[],"time":null,"serial":9100,"is_late":false,"feedback_name":"bergann_101_9100_feedback.html","other_ids":["101","ann"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','101.html','101.html');
INSERT INTO "students" VALUES('102','Bo Chen',2,'{"sender":"102","source":"/course/second/chenbo_LATE_102_9002_hw.py","platform":"canvas","doubts":[],"time":null,"serial":9002,"is_late":true,"feedback_name":"chenbo_LATE_102_9002_feedback.html","other_ids":["102","bo"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":"2026-03-06T09:00:00","is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','102.html','102.html');
INSERT INTO "students" VALUES('104','Di Eko',4,'{"sender":"104","source":"/course/second/otters_104_9004_hw.py","platform":"canvas","doubts":[],"time":null,"serial":9004,"is_late":false,"feedback_name":"otters_104_9004_feedback.html","other_ids":["di"],"partners":["105"],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','104.html','104.html');
INSERT INTO "students" VALUES('105','Ed Fox',4,'{"sender":"104","source":"/course/second/otters_104_9004_hw.py","platform":"canvas","doubts":[],"time":null,"serial":9004,"is_late":false,"feedback_name":"otters_104_9004_feedback.html","other_ids":["ed"],"partners":["104"],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','105.html','105.html');
INSERT INTO "students" VALUES('556','stranger',5,'{"sender":"556","source":"/course/second/stranger_556_9005_hw.py","platform":"canvas","doubts":["Not matched. Nobody on the roster has this id. Settle it with `grader match`."],"time":null,"serial":9005,"is_late":false,"feedback_name":"stranger_556_9005_feedback.html","other_ids":[],"partners":[],"is_unmatched":true,"is_contested":false,"is_on_roster":false,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','556.html','556.html');
INSERT INTO "students" VALUES('103','Cy Díaz',3,'{"sender":"555","source":"/course/second/guest_555_9003_hw.py","platform":"canvas","doubts":[],"time":null,"serial":9003,"is_late":false,"feedback_name":"guest_555_9003_feedback.html","other_ids":["555","cy"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','103.html','103.html');
INSERT INTO "students" VALUES('106','Flo Gil',6,'{"sender":"","source":"","platform":"","doubts":[],"time":null,"serial":0,"is_late":null,"feedback_name":"","other_ids":["flo"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','106.html','106.html');
INSERT INTO "students" VALUES('107','Gus Ito',8,'{"sender":"gus","source":"/course/mail/gus.py","platform":"","doubts":[],"time":null,"serial":0,"is_late":null,"feedback_name":"","other_ids":["gus"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":true,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','107.html','107.html');
CREATE TABLE submissions (   -- every one ever received
        id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL UNIQUE,
        handle TEXT NOT NULL,
        file TEXT NOT NULL,
        files TEXT NOT NULL,     -- JSON: name to digest
        problem TEXT NOT NULL,
        stored_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "submissions" VALUES(1,'5cf38bd3058ee34c309984c63c7acdea52ad35b041e72822f8f145b9bbcc06fa','101','hw.py','{"hw.py": "4bb3ec825facc7ae7f91c840938828de71d6c71c35d964d1c566a7c86d124415"}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(2,'aa9ad22bb9eb00670320aac2470ef5a9e0d772a2871a58a62f4ca282b3695f2f','102','hw.py','{"hw.py": "b61281161e6814cd22ed24780b47555f94fcf7e623bafafde04cf341b5233425"}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(3,'a9d964511b7474de8ba8570c1d1d1e0ffec8fc091610c02c2cc87739cc388e4c','555','hw.py','{"hw.py": "4aa5b01848929f9efa60ac5ed1fb5969e7f2570776822f29d91482d51400ab77"}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(4,'269ee318012193e3f0f2a721d297c2325130f1bd52d989980bc83c2dc65c7c03','104','hw.py','{"hw.py": "8f3d43ea61e78e1b89eb44a19dc04714162670dd0dc9f00a376fe552f8ac0db8"}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(5,'8afc3e93fe37f5850326d63a0f14ea1ea76103373a1932465f31bae8dc94ad60','556','hw.py','{"hw.py": "0c818e6790494cc11d6f68bb7b6c9469aa452f70635d29c59ef68684413db495"}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(6,'4e88f2647a333c392a384600525a601b3ed69d9bcda72af7209c17916b5e1ac8','','','{}','','2027-01-02T16:41:20Z');
INSERT INTO "submissions" VALUES(7,'82fbbc9c76ca698ff7b75c13c83e16d5e53428cb64aa94b954c2c6fdeeca0693','101','hw.py','{"hw.py": "36b957d3e2441183aca5fe109d2e75e9bd096022099e838550990ee67f909b6c"}','','2027-01-02T16:41:21Z');
INSERT INTO "submissions" VALUES(8,'6644f0bf43b98d303b340e7cb6abc56ee5df1fc4e3758f156686075e78a458d6','gus','gus.py','{"gus.py": "a09c19d2e08f716a0107b0e5be7ea1e77c7f10382e363eb0ac8899fc2a3e2767"}','','2027-01-02T16:41:21Z');
CREATE INDEX marks_by_question ON marks
        (question, verdict, gist, tag, identity, points, student);
CREATE INDEX manual_by_student ON manual_marks (student, question, id);
COMMIT;
