-- Two invented students.
PRAGMA user_version = 1;
PRAGMA application_id = 1196573778;
BEGIN TRANSACTION;
CREATE TABLE allowances (    -- only ever added to: a student's last row counts
        id INTEGER PRIMARY KEY,
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE,
        extension TEXT NOT NULL,
        is_excused INTEGER NOT NULL,
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO "files" VALUES('7244a2cfd6e2be25bf63bd92f3ea8fef241699c688afc75405363970dd6ef404',X'232053756D730A78203D20310A2320426563617573652E');
INSERT INTO "files" VALUES('64a0005a1b7f6deef97acd14a7b8d5c07e384c9e9c430b6cff9ebb2833ae1a27',X'232053756D730A78203D20320A2320576879206E6F743F');
INSERT INTO "files" VALUES('6a44642ece6f5ed3bd26ad7c112c3afa6a75e7c42517f95a9a0b11c1a5e1ddc2',X'7B226964223A226877222C227469746C65223A224877222C226D6F6465223A227072616374696365222C22657865726369736573223A5B7B227469746C65223A2253756D73222C2270726F6D7074223A22222C22736F6C7574696F6E223A22222C227175657374696F6E73223A5B7B226964223A2265782E78222C227661726961626C65223A2278222C2270726F6D7074223A22222C2272756C65223A2241206E756D6265722C20636F727265637420746F2033207369676E69666963616E74206469676974732E222C22706F696E7473223A312E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5D7D2C7B226964223A2265782E776879222C227661726961626C65223A22776879222C2270726F6D7074223A22222C2272756C65223A22596F7572206F776E20776F7264732C20696E2061204D61726B646F776E2063656C6C2E204120706572736F6E206D61726B7320746869732E222C22706F696E7473223A322E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5B22412E222C302E355D2C5B22422E222C302E355D5D7D5D7D5D7D');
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
INSERT INTO "manual_marks" VALUES(1,1,'ann','ex.why',0.5,'[0]','Half of it.','',NULL,1,'48a3895e261e9190','tess','2027-01-02T12:53:47Z');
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
INSERT INTO "marks" VALUES('ann','ex.x','correct',1.0,'1','','80989a4280673c0c','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('ann','ex.why','pending',0.0,'Sums

Because.','','48a3895e261e9190','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nBecause.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nBecause."},"notes":[],"cell":null,"identity":"48a3895e261e9190","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('bob','ex.x','wrong',0.0,'2','off-by-one','68b6377895e88f84','{"question":"ex.x","points":0.0,"finding":{"verdict":"wrong","credit":0.0,"given":"2","message":"","rows":[],"expected":"1","hint":"Check the ends of what you count. Is the first or the last one in or out?","tag":"off-by-one","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"2"},"notes":[],"cell":1,"identity":"68b6377895e88f84","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('bob','ex.why','pending',0.0,'Sums

Why not?','','3f52254637e41423','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nWhy not?","criteria":["A.","B."],"met":null,"gist":"Sums\n\nWhy not?"},"notes":[],"cell":null,"identity":"3f52254637e41423","is_manual":false,"comment":""}');
CREATE TABLE matches (
        sender TEXT PRIMARY KEY,
        students TEXT NOT NULL,  -- JSON
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
CREATE TABLE observations (
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        fingerprint TEXT NOT NULL,
        observation TEXT NOT NULL, -- JSON
        page_version TEXT,
        page TEXT                -- the notebook as HTML, which is slow to make again
    );
INSERT INTO "observations" VALUES('ann','ae45a1f1258754113bbbf7975a46a72dbbacf90ccf7433a3c10919f1c010e865','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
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
<span class="c1"># Because.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('bob','2f49b6289fff32ea42b4b741d5fa766483b59d91a0eeae881c78adb0ad1896c0','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":2},"why":{"state":"undefined"}},"names":["x"]}','32972a74a1c01f02dc31a27be2adc1150922a2a3a97850187a3f0116b39bad96','<section class="card script" id="work">
  <h2>Your work, as it ran for grading</h2>
  <p class="soft small">It was run from the top in a fresh Python. The outputs are from that run.</p>
  <div class="cell" id="cell-1"><span>1</span><div>
    <pre class="code">
<span class="c1"># Sums</span></pre>
  </div></div>
  <div class="cell" id="cell-2"><span>2</span><div>
    <pre class="code">
<span class="n">x</span> <span class="o">=</span> <span class="mi">2</span></pre>
  </div></div>
  <div class="cell" id="cell-3"><span>3</span><div>
    <pre class="code">
<span class="c1"># Why not?</span></pre>
  </div></div>
</section>');
CREATE TABLE results (       -- automatic
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        stamp TEXT NOT NULL,     -- of everything that it rests on
        paper TEXT NOT NULL REFERENCES files,
        result TEXT NOT NULL     -- JSON, without the marks
    );
INSERT INTO "results" VALUES('ann','2091e635c10045c51dff5b1111529de9cba29729e07f09b15c84b5aae0b568c8','6a44642ece6f5ed3bd26ad7c112c3afa6a75e7c42517f95a9a0b11c1a5e1ddc2','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
INSERT INTO "results" VALUES('bob','2091e635c10045c51dff5b1111529de9cba29729e07f09b15c84b5aae0b568c8','6a44642ece6f5ed3bd26ad7c112c3afa6a75e7c42517f95a9a0b11c1a5e1ddc2','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0}}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('assignment','"hw"');
INSERT INTO "settings" VALUES('paper','"6a44642ece6f5ed3bd26ad7c112c3afa6a75e7c42517f95a9a0b11c1a5e1ddc2"');
INSERT INTO "settings" VALUES('reveal','false');
INSERT INTO "settings" VALUES('notices','[]');
INSERT INTO "settings" VALUES('late_policy','null');
INSERT INTO "settings" VALUES('is_finished','true');
CREATE TABLE standings (     -- final, as last published
        student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE PRIMARY KEY,
        standing TEXT NOT NULL,  -- JSON
        is_current INTEGER NOT NULL
    );
INSERT INTO "standings" VALUES('bob','{"student":"bob","name":"bob","status":"pending","score":0.0,"raw_score":0.0,"days_late":0,"points":{"ex.x":0.0,"ex.why":null},"attention":[],"report":"bob.html"}',1);
INSERT INTO "standings" VALUES('ann','{"student":"ann","name":"ann","status":"graded","score":2.0,"raw_score":2.0,"days_late":0,"points":{"ex.x":1.0,"ex.why":1.0},"attention":[],"report":"ann.html"}',1);
CREATE TABLE students (
        student TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        submission INTEGER NOT NULL REFERENCES submissions,
        details TEXT NOT NULL,   -- JSON: where and when it came from, and the roster's row
        report TEXT NOT NULL,
        folded_report TEXT NOT NULL UNIQUE
    );
INSERT INTO "students" VALUES('ann','ann',1,'{"sender":"ann","source":"class/ann.py","platform":"","doubts":[],"time":null,"serial":0,"is_late":null,"feedback_name":"","other_ids":["ann"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":false,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','ann.html','ann.html');
INSERT INTO "students" VALUES('bob','bob',2,'{"sender":"bob","source":"class/bob.py","platform":"","doubts":[],"time":null,"serial":0,"is_late":null,"feedback_name":"","other_ids":["bob"],"partners":[],"is_unmatched":false,"is_contested":false,"is_on_roster":false,"roster_time":null,"is_roster_time_stale":false,"roster_extension":null,"roster_excuse":false}','bob.html','bob.html');
CREATE TABLE submissions (   -- every one ever received
        id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL UNIQUE,
        handle TEXT NOT NULL,
        file TEXT NOT NULL,
        files TEXT NOT NULL,     -- JSON: name to digest
        problem TEXT NOT NULL,
        stored_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "submissions" VALUES(1,'498800116b512705efcd7ee84785051390293883d3d12ffbfbddc3b359f784fe','ann','ann.py','{"ann.py": "7244a2cfd6e2be25bf63bd92f3ea8fef241699c688afc75405363970dd6ef404"}','','2027-01-02T12:53:47Z');
INSERT INTO "submissions" VALUES(2,'f00abc6cf52db61b7cc939055f9a9bb2ea9cb789f8c4fe848d58cfa57eddd9be','bob','bob.py','{"bob.py": "64a0005a1b7f6deef97acd14a7b8d5c07e384c9e9c430b6cff9ebb2833ae1a27"}','','2027-01-02T12:53:47Z');
INSERT INTO "submissions" VALUES(3,'4e88f2647a333c392a384600525a601b3ed69d9bcda72af7209c17916b5e1ac8','','','{}','','2027-01-02T12:53:47Z');
CREATE INDEX marks_by_question ON marks
        (question, verdict, gist, tag, identity, points, student);
CREATE INDEX manual_by_student ON manual_marks (student, question, id);
COMMIT;
