PRAGMA application_id = 1196573778;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE actions (
        id INTEGER PRIMARY KEY,
        command TEXT NOT NULL,
        who TEXT NOT NULL,
        undoes INTEGER REFERENCES actions,
        is_undoable INTEGER NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
INSERT INTO "actions" VALUES(1,'grade /course/first --roster earlier.csv','tess',NULL,1,'2027-01-02T16:41:22Z');
INSERT INTO "actions" VALUES(2,'grade /course/first --roster roster.csv','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(3,'match 555 103','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(4,'grade /course/second','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(5,'grade /course/mail','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(6,'extend 102 2026-03-05 12:00','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(7,'excuse 106','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(8,'use 101 1','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(9,'undo','tess',8,0,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(10,'use 102 1','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(11,'settle late 102 --at 2026-03-06 09:00','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(12,'settle changed','tess',NULL,1,'2027-01-02T16:41:23Z');
INSERT INTO "actions" VALUES(13,'undo','tess',12,0,'2027-01-02T16:41:23Z');
CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        action INTEGER NOT NULL REFERENCES actions,
        sort TEXT NOT NULL,
        entry TEXT NOT NULL       -- JSON
    );
INSERT INTO "entries" VALUES(1,1,'enrolment','{"student":"Canvas user 101 Ann Berg","row":{"id":"101","name":"Ann Berg","ids":[["Canvas user","101"],["login","ann"]],"group":"","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(2,1,'enrolment','{"student":"Canvas user 102 Bo Chen","row":{"id":"102","name":"Bo Chen","ids":[["Canvas user","102"],["login","bo"]],"group":"","submitted":"2026-03-09T09:00:00","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(3,1,'enrolment','{"student":"Canvas user 103 Cy Díaz","row":{"id":"103","name":"Cy Díaz","ids":[["Canvas user","103"],["login","cy"]],"group":"","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(4,1,'enrolment','{"student":"Canvas user 104 Di Eko","row":{"id":"104","name":"Di Eko","ids":[["Canvas user","104"],["login","di"]],"group":"Otters","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(5,1,'enrolment','{"student":"Canvas user 105 Ed Fox","row":{"id":"105","name":"Ed Fox","ids":[["Canvas user","105"],["login","ed"]],"group":"Otters","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(6,1,'enrolment','{"student":"Canvas user 106 Flo Gil","row":{"id":"106","name":"Flo Gil","ids":[["Canvas user","106"],["login","flo"]],"group":"","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(7,1,'enrolment','{"student":"Canvas user 107 Gus Ito","row":{"id":"107","name":"Gus Ito","ids":[["Canvas user","107"],["login","gus"]],"group":"","submitted":"","extension":null,"is_excused":null,"unfinished":null},"reason":"is new on the roster","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(8,1,'roster','{"source":"/course/earlier.csv","file":"fe85cdb9f8ed2fd7820ef2a32f27641fb8cf97ece0330b812a4c1d7409e9038b","encoding":"Windows-1252","platform":"canvas","students":["Canvas user 101 Ann Berg","Canvas user 102 Bo Chen","Canvas user 103 Cy Díaz","Canvas user 104 Di Eko","Canvas user 105 Ed Fox","Canvas user 106 Flo Gil","Canvas user 107 Gus Ito"]}');
INSERT INTO "entries" VALUES(9,1,'attempt','{"key":"cd9623619d2b080333d674a7","label":"101","sender":{"id":"101","name":"bergann","ids":[["Canvas user","101"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/first/bergann_101_9001_hw.py","files":{"hw.py":"4bb3ec825facc7ae7f91c840938828de71d6c71c35d964d1c566a7c86d124415"},"problem":"","time":null,"unread_time":"","serial":9001,"is_late":false,"feedback_name":"bergann_101_9001_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(10,1,'attempt','{"key":"329c59ca1036a7a81c379256","label":"102","sender":{"id":"102","name":"chenbo","ids":[["Canvas user","102"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/first/chenbo_LATE_102_9002_hw.py","files":{"hw.py":"b61281161e6814cd22ed24780b47555f94fcf7e623bafafde04cf341b5233425"},"problem":"","time":null,"unread_time":"","serial":9002,"is_late":true,"feedback_name":"chenbo_LATE_102_9002_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(11,1,'attempt','{"key":"c5fe4b59112be8df90e6e0d5","label":"555","sender":{"id":"555","name":"guest","ids":[["Canvas user","555"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/first/guest_555_9003_hw.py","files":{"hw.py":"4aa5b01848929f9efa60ac5ed1fb5969e7f2570776822f29d91482d51400ab77"},"problem":"","time":null,"unread_time":"","serial":9003,"is_late":false,"feedback_name":"guest_555_9003_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(12,1,'attempt','{"key":"43f7e425f130c1048bb0144c","label":"104","sender":{"id":"104","name":"otters","ids":[["Canvas user","104"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/first/otters_104_9004_hw.py","files":{"hw.py":"8f3d43ea61e78e1b89eb44a19dc04714162670dd0dc9f00a376fe552f8ac0db8"},"problem":"","time":null,"unread_time":"","serial":9004,"is_late":false,"feedback_name":"otters_104_9004_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(13,1,'attempt','{"key":"f5372cd5b47f1f1e2010533d","label":"556","sender":{"id":"556","name":"stranger","ids":[["Canvas user","556"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/first/stranger_556_9005_hw.py","files":{"hw.py":"0c818e6790494cc11d6f68bb7b6c9469aa452f70635d29c59ef68684413db495"},"problem":"","time":null,"unread_time":"","serial":9005,"is_late":false,"feedback_name":"stranger_556_9005_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(14,1,'match','{"attempt":"cd9623619d2b080333d674a7","students":["Canvas user 101 Ann Berg"],"basis":"id","reason":"the Canvas user 101 agrees","via":["Canvas user","101"],"suggested":[]}');
INSERT INTO "entries" VALUES(15,1,'match','{"attempt":"329c59ca1036a7a81c379256","students":["Canvas user 102 Bo Chen"],"basis":"id","reason":"the Canvas user 102 agrees","via":["Canvas user","102"],"suggested":[]}');
INSERT INTO "entries" VALUES(16,1,'match','{"attempt":"c5fe4b59112be8df90e6e0d5","students":[],"basis":"none","reason":"Nobody on the roster has the Canvas user 555.","via":null,"suggested":[]}');
INSERT INTO "entries" VALUES(17,1,'match','{"attempt":"43f7e425f130c1048bb0144c","students":["Canvas user 104 Di Eko","Canvas user 105 Ed Fox"],"basis":"group","reason":"it is from the group otters","via":null,"suggested":[]}');
INSERT INTO "entries" VALUES(18,1,'match','{"attempt":"f5372cd5b47f1f1e2010533d","students":[],"basis":"none","reason":"Nobody on the roster has the Canvas user 556.","via":null,"suggested":[]}');
INSERT INTO "entries" VALUES(19,2,'enrolment','{"student":"Canvas user 102 Bo Chen","row":{"id":"102","name":"Bo Chen","ids":[["Canvas user","102"],["login","bo"]],"group":"","submitted":"2026-03-06T09:00:00","extension":null,"is_excused":null,"unfinished":null},"reason":"is changed by a new roster, where the Canvas user 102 agrees","doubt":"","timekeeper":""}');
INSERT INTO "entries" VALUES(20,2,'roster','{"source":"/course/roster.csv","file":"aab82f08fc6e20577386daab621aba61060e820e75cc4bde8a2c39ceccb13404","encoding":"Windows-1252","platform":"canvas","students":["Canvas user 101 Ann Berg","Canvas user 102 Bo Chen","Canvas user 103 Cy Díaz","Canvas user 104 Di Eko","Canvas user 105 Ed Fox","Canvas user 106 Flo Gil","Canvas user 107 Gus Ito"]}');
INSERT INTO "entries" VALUES(21,3,'match','{"attempt":"c5fe4b59112be8df90e6e0d5","students":["Canvas user 103 Cy Díaz"],"basis":"hand","reason":"it was matched by hand","via":null,"suggested":[]}');
INSERT INTO "entries" VALUES(22,4,'attempt','{"key":"1e571f34a07c0064fcf1ba06","label":"101","sender":{"id":"101","name":"bergann","ids":[["Canvas user","101"]],"is_known_by_name":false,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"canvas","source":"/course/second/bergann_101_9100_hw.py","files":{"hw.py":"36b957d3e2441183aca5fe109d2e75e9bd096022099e838550990ee67f909b6c"},"problem":"","time":null,"unread_time":"","serial":9100,"is_late":false,"feedback_name":"bergann_101_9100_hw.py","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(23,4,'match','{"attempt":"1e571f34a07c0064fcf1ba06","students":["Canvas user 101 Ann Berg"],"basis":"id","reason":"the Canvas user 101 agrees","via":["Canvas user","101"],"suggested":[]}');
INSERT INTO "entries" VALUES(24,5,'attempt','{"key":"1af01f4f5d17de08f281f203","label":"gus","sender":{"id":"gus","name":"","ids":[["file name","gus"]],"is_known_by_name":true,"may_be_group":true,"needs_name":false,"obstacle":""},"platform":"","source":"/course/mail/gus.py","files":{"gus.py":"a09c19d2e08f716a0107b0e5be7ea1e77c7f10382e363eb0ac8899fc2a3e2767"},"problem":"","time":null,"unread_time":"","serial":0,"is_late":null,"feedback_name":"","partners":[],"notes":[],"came_with_old_roster":false}');
INSERT INTO "entries" VALUES(25,5,'match','{"attempt":"1af01f4f5d17de08f281f203","students":["Canvas user 107 Gus Ito"],"basis":"id","reason":"the login gus agrees","via":["login","gus"],"suggested":[]}');
INSERT INTO "entries" VALUES(26,6,'extension','{"subject":"Canvas user 102 Bo Chen","until":"2026-03-05T12:00:00"}');
INSERT INTO "entries" VALUES(27,7,'excusal','{"subject":"Canvas user 106 Flo Gil","is_excused":true}');
INSERT INTO "entries" VALUES(28,8,'selection','{"subject":"Canvas user 101 Ann Berg","attempt":"cd9623619d2b080333d674a7","file":"","among":["cd9623619d2b080333d674a7","1e571f34a07c0064fcf1ba06"]}');
INSERT INTO "entries" VALUES(29,10,'selection','{"subject":"Canvas user 102 Bo Chen","attempt":"329c59ca1036a7a81c379256","file":"","among":["329c59ca1036a7a81c379256"]}');
INSERT INTO "entries" VALUES(30,11,'timing','{"subject":"329c59ca1036a7a81c379256","time":"2026-03-06T09:00:00"}');
INSERT INTO "entries" VALUES(31,12,'settlement','{"subject":"Canvas user 101 Ann Berg","evidence":"fab2a517390fbb6d","message":"The answer to `why` has changed since it was marked by hand. Look again."}');
CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO "files" VALUES('fe85cdb9f8ed2fd7820ef2a32f27641fb8cf97ece0330b812a4c1d7409e9038b',X'53747564656E742C49442C534953204C6F67696E2049442C53656374696F6E2C4877202837292C67726F75702C7375626D69747465640A22426572672C20416E6E222C3130312C616E6E2C532C2C2C0A224368656E2C20426F222C3130322C626F2C532C2C2C323032362D30332D30392030393A30300A2244ED617A2C204379222C3130332C63792C532C2C2C0A22456B6F2C204469222C3130342C64692C532C2C4F74746572732C0A22466F782C204564222C3130352C65642C532C2C4F74746572732C0A2247696C2C20466C6F222C3130362C666C6F2C532C2C2C0A2249746F2C20477573222C3130372C6775732C532C2C2C0A');
INSERT INTO "files" VALUES('4bb3ec825facc7ae7f91c840938828de71d6c71c35d964d1c566a7c86d124415',X'232053756D730A78203D20300A232041206669727374207472792E');
INSERT INTO "files" VALUES('b61281161e6814cd22ed24780b47555f94fcf7e623bafafde04cf341b5233425',X'232053756D730A78203D20310A23204C6174652E');
INSERT INTO "files" VALUES('4aa5b01848929f9efa60ac5ed1fb5969e7f2570776822f29d91482d51400ab77',X'232053756D730A78203D20310A232046726F6D20616E6F74686572206163636F756E742E');
INSERT INTO "files" VALUES('8f3d43ea61e78e1b89eb44a19dc04714162670dd0dc9f00a376fe552f8ac0db8',X'232053756D730A78203D20310A2320546F6765746865722E');
INSERT INTO "files" VALUES('0c818e6790494cc11d6f68bb7b6c9469aa452f70635d29c59ef68684413db495',X'232053756D730A78203D20310A23204E6F626F647927732E');
INSERT INTO "files" VALUES('2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3',X'7B226964223A226877222C227469746C65223A224877222C226D6F6465223A22677261646564222C22657865726369736573223A5B7B227469746C65223A2253756D73222C2270726F6D7074223A22222C22736F6C7574696F6E223A22222C227175657374696F6E73223A5B7B226964223A2265782E78222C227661726961626C65223A2278222C2270726F6D7074223A22222C2272756C65223A2241206E756D6265722E204769766520612077686F6C65206E756D62657220696E2066756C6C2C20616E6420616E79206F7468657220746F2033207369676E69666963616E7420646967697473206F72206D6F72652E222C22706F696E7473223A312E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5D7D2C7B226964223A2265782E776879222C227661726961626C65223A22776879222C2270726F6D7074223A22222C2272756C65223A22596F7572206F776E20776F7264732C20696E2061204D61726B646F776E2063656C6C2E204120706572736F6E206D61726B7320746869732E222C22706F696E7473223A322E302C2269735F6F70656E223A66616C73652C226372697465726961223A5B5B22412E222C302E355D2C5B22422E222C302E355D5D7D5D7D5D7D');
INSERT INTO "files" VALUES('aab82f08fc6e20577386daab621aba61060e820e75cc4bde8a2c39ceccb13404',X'53747564656E742C49442C534953204C6F67696E2049442C53656374696F6E2C4877202837292C67726F75702C7375626D69747465640A22426572672C20416E6E222C3130312C616E6E2C532C2C2C0A224368656E2C20426F222C3130322C626F2C532C2C2C323032362D30332D30362030393A30300A2244ED617A2C204379222C3130332C63792C532C2C2C0A22456B6F2C204469222C3130342C64692C532C2C4F74746572732C0A22466F782C204564222C3130352C65642C532C2C4F74746572732C0A2247696C2C20466C6F222C3130362C666C6F2C532C2C2C0A2249746F2C20477573222C3130372C6775732C532C2C2C0A');
INSERT INTO "files" VALUES('36b957d3e2441183aca5fe109d2e75e9bd096022099e838550990ee67f909b6c',X'232053756D730A78203D20310A232041207365636F6E64207472792E');
INSERT INTO "files" VALUES('a09c19d2e08f716a0107b0e5be7ea1e77c7f10382e363eb0ac8899fc2a3e2767',X'232053756D730A78203D20300A23204279206D61696C2E');
CREATE TABLE inspections (
        attempt TEXT PRIMARY KEY,
        basis TEXT NOT NULL,
        inspection TEXT NOT NULL  -- JSON
    );
INSERT INTO "inspections" VALUES('cd9623619d2b080333d674a7','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('329c59ca1036a7a81c379256','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('c5fe4b59112be8df90e6e0d5','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('43f7e425f130c1048bb0144c','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('f5372cd5b47f1f1e2010533d','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('1e571f34a07c0064fcf1ba06','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"hw.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
INSERT INTO "inspections" VALUES('1af01f4f5d17de08f281f203','c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21','{"file":"gus.py","problem":"","substance":2,"rivals":[],"spare":[],"notes":[],"is_labelled":false,"handout_owner":null}');
CREATE TABLE scheme_changes (
        id INTEGER PRIMARY KEY,
        variable TEXT NOT NULL,
        sort TEXT NOT NULL,       -- 'weights' or 'comment'
        change TEXT NOT NULL,     -- JSON
        who TEXT NOT NULL,
        request TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
CREATE TABLE remarks (
        id INTEGER PRIMARY KEY,
        attempt TEXT NOT NULL,
        member TEXT NOT NULL,
        source TEXT NOT NULL,     -- a digest of the cell that the marker saw
        cell INTEGER NOT NULL,    -- its position, from 0
        line INTEGER NOT NULL,    -- from 1, or 0 for the whole cell
        text TEXT NOT NULL,       -- empty to remove the comment that was there
        who TEXT NOT NULL,
        request TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
CREATE TABLE manual_marks (
        id INTEGER PRIMARY KEY,
        action INTEGER NOT NULL,  -- shared by the answers that were marked at once
        attempt TEXT NOT NULL,
        member TEXT NOT NULL,     -- the student, if the attempt is a group's
        question TEXT NOT NULL,
        variable TEXT NOT NULL,
        identity TEXT NOT NULL,   -- of the answer that the marker saw
        share REAL,               -- of the question's points, or NULL to leave the automatic mark
        criteria TEXT NOT NULL,   -- JSON: the positions of those that are met
        comment TEXT NOT NULL,
        reason TEXT NOT NULL,
        earlier_points REAL,
        undoes INTEGER,           -- the row that this one takes back
        who TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
        rubric TEXT NOT NULL DEFAULT '[]', -- JSON: a digest of each criterion, if any is met
        bonus REAL NOT NULL DEFAULT 0,     -- points on top
        automatic REAL,                    -- the grader's own share at that time
        request TEXT NOT NULL DEFAULT ''   -- the page's name for it, so that it is saved only once
    );
INSERT INTO "manual_marks" VALUES(1,1,'cd9623619d2b080333d674a7','','ex.why','why','ec63e2326d6dd22f',0.5,'[0]','Half of it.','',NULL,NULL,'tess','2027-01-02T16:41:23Z','["e5365717", "be651d5a"]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(2,2,'c5fe4b59112be8df90e6e0d5','','ex.why','why','6250cdaf675c42e5',1.0,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(3,3,'f5372cd5b47f1f1e2010533d','','ex.why','why','f33335a64ce5d9e1',0.25,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(4,4,'43f7e425f130c1048bb0144c','Canvas user 104 Di Eko','ex.why','why','2dd091aed466022b',1.0,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(5,5,'43f7e425f130c1048bb0144c','Canvas user 105 Ed Fox','ex.why','why','2dd091aed466022b',0.5,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(6,6,'329c59ca1036a7a81c379256','','ex.why','why','d2aa496b83ba3dd4',0.0,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(7,7,'329c59ca1036a7a81c379256','','ex.why','why','d2aa496b83ba3dd4',1.0,'[]','','',0.0,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(8,8,'1af01f4f5d17de08f281f203','','ex.why','why','d9b7cb465b9aaafd',1.0,'[]','','',NULL,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
INSERT INTO "manual_marks" VALUES(9,9,'1af01f4f5d17de08f281f203','','ex.x','x','251d816fd0299a27',0.5,'[]','','Close',0.0,NULL,'tess','2027-01-02T16:41:23Z','[]',0.0,0.0,'');
CREATE TABLE marks (
        work TEXT NOT NULL,
        question TEXT NOT NULL,
        verdict TEXT NOT NULL,
        points REAL NOT NULL,
        gist TEXT NOT NULL,
        tag TEXT NOT NULL,
        identity TEXT NOT NULL,
        held TEXT NOT NULL,
        mark TEXT NOT NULL,       -- JSON
        PRIMARY KEY (work, question)
    );
INSERT INTO "marks" VALUES('49de03767ff23305136cc2c5','ex.x','correct',1.0,'1','','80989a4280673c0c','','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"","expected_png":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('49de03767ff23305136cc2c5','ex.why','pending',0.0,'Sums

Late.','','d2aa496b83ba3dd4','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nLate.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nLate.","expected_png":""},"notes":[],"cell":null,"identity":"d2aa496b83ba3dd4","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('ccca295338802de883b9758b','ex.x','wrong',0.0,'0','off-by-one','251d816fd0299a27','','{"question":"ex.x","points":0.0,"finding":{"verdict":"wrong","credit":0.0,"given":"0","message":"","rows":[],"expected":"1","hint":"Check the ends of what you count. Is the first or the last one in or out?","tag":"off-by-one","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"0","expected_png":""},"notes":[],"cell":1,"identity":"251d816fd0299a27","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('ccca295338802de883b9758b','ex.why','pending',0.0,'Sums

A first try.','','ec63e2326d6dd22f','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nA first try.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nA first try.","expected_png":""},"notes":[],"cell":null,"identity":"ec63e2326d6dd22f","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('a24f34445f27eac919f8295c','ex.x','correct',1.0,'1','','80989a4280673c0c','','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"","expected_png":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('a24f34445f27eac919f8295c','ex.why','pending',0.0,'Sums

Nobody''s.','','f33335a64ce5d9e1','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nNobody''s.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nNobody''s.","expected_png":""},"notes":[],"cell":null,"identity":"f33335a64ce5d9e1","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('3e4e9c63acd74cf222825d30','ex.x','correct',1.0,'1','','80989a4280673c0c','','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"","expected_png":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('3e4e9c63acd74cf222825d30','ex.why','pending',0.0,'Sums

Together.','','2dd091aed466022b','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nTogether.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nTogether.","expected_png":""},"notes":[],"cell":null,"identity":"2dd091aed466022b","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('38c5f3069b1ed203e79348b0','ex.x','correct',1.0,'1','','80989a4280673c0c','','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"","expected_png":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('38c5f3069b1ed203e79348b0','ex.why','pending',0.0,'Sums

From another account.','','6250cdaf675c42e5','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nFrom another account.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nFrom another account.","expected_png":""},"notes":[],"cell":null,"identity":"6250cdaf675c42e5","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('c64b08b4913cba28e6389402','ex.x','correct',1.0,'1','','80989a4280673c0c','','{"question":"ex.x","points":1.0,"finding":{"verdict":"correct","credit":1.0,"given":"1","message":"","rows":[],"expected":"1","hint":"","tag":"","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"","expected_png":""},"notes":[],"cell":1,"identity":"80989a4280673c0c","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('c64b08b4913cba28e6389402','ex.why','pending',0.0,'Sums

A second try.','','b8238c7becef4684','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nA second try.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nA second try.","expected_png":""},"notes":[],"cell":null,"identity":"b8238c7becef4684","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('e51245716e3672f00b762173','ex.x','wrong',0.0,'0','off-by-one','251d816fd0299a27','','{"question":"ex.x","points":0.0,"finding":{"verdict":"wrong","credit":0.0,"given":"0","message":"","rows":[],"expected":"1","hint":"Check the ends of what you count. Is the first or the last one in or out?","tag":"off-by-one","gauges":[],"pictures":[],"prose":"","criteria":[],"met":null,"gist":"0","expected_png":""},"notes":[],"cell":1,"identity":"251d816fd0299a27","held":"","is_manual":false,"comment":""}');
INSERT INTO "marks" VALUES('e51245716e3672f00b762173','ex.why','pending',0.0,'Sums

By mail.','','d9b7cb465b9aaafd','','{"question":"ex.why","points":0.0,"finding":{"verdict":"pending","credit":0.0,"given":"","message":"","rows":[],"expected":"","hint":"","tag":"","gauges":[],"pictures":[],"prose":"Sums\n\nBy mail.","criteria":["A.","B."],"met":null,"gist":"Sums\n\nBy mail.","expected_png":""},"notes":[],"cell":null,"identity":"d9b7cb465b9aaafd","held":"","is_manual":false,"comment":""}');
CREATE TABLE observations (
        fingerprint TEXT PRIMARY KEY,
        observation TEXT NOT NULL, -- JSON
        page_version TEXT,
        page TEXT                 -- the notebook as HTML, which is slow to make again
    );
INSERT INTO "observations" VALUES('e6e160912a21ce37b382d7f2c6b4b64634d6241bf82fe8b5d05538b75d00828a','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
INSERT INTO "observations" VALUES('3aca0d758e5c7d04b82144ff064785c1300ac146fae9eaa59f4a3b059db2e0b7','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":0},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
<span class="c1"># A first try.</span></pre>
  </div></div>
</section>');
INSERT INTO "observations" VALUES('86dd0b77d3635b8d6ade3dd81fcdd6d37d3ed855b9c7a08c64da5302d3f9ef53','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
INSERT INTO "observations" VALUES('f9aa02d340919b0ed95ca52b94d33084f480e94e394ccd95aaf96fa88c0e43ad','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
INSERT INTO "observations" VALUES('067b395bbc251a1694296b1ed1bf1f71751350b74df755859a5a1ac773aa1451','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
INSERT INTO "observations" VALUES('420e293f1ac5b13abb3aebc9c8cdbf640233864b9a96a844ad102e8d4ac6d1f3','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":1},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
INSERT INTO "observations" VALUES('66d744465d262a10fcdfb12278a3af329e805bcbbc3b120a3ec1b3c8ebbc0124','{"cells":{"1":{}},"readings":{"x":{"state":"answered","value":0},"why":{"state":"undefined"}},"names":["x"]}','351892540806d0dd0b45677af51fe7db8159ddc40edc0834f9be1355e4be2d6b','<section class="card script" id="work">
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
CREATE TABLE results (
        work TEXT PRIMARY KEY,
        basis TEXT NOT NULL,      -- a digest of the course and the software
        version TEXT NOT NULL,    -- a digest of the result itself
        status TEXT NOT NULL,
        observation TEXT NOT NULL,
        text TEXT NOT NULL REFERENCES files,
        result TEXT NOT NULL      -- JSON, without the marks
    );
INSERT INTO "results" VALUES('49de03767ff23305136cc2c5','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','e4ff35986a7536f141b246a2','pending','e6e160912a21ce37b382d7f2c6b4b64634d6241bf82fe8b5d05538b75d00828a','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('ccca295338802de883b9758b','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','2b1124a3ef406e602fd91686','pending','3aca0d758e5c7d04b82144ff064785c1300ac146fae9eaa59f4a3b059db2e0b7','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('a24f34445f27eac919f8295c','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','e3e09a613c8d5519a97485c5','pending','86dd0b77d3635b8d6ade3dd81fcdd6d37d3ed855b9c7a08c64da5302d3f9ef53','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('3e4e9c63acd74cf222825d30','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','2b0b418dae9ec3bd25e7e18f','pending','f9aa02d340919b0ed95ca52b94d33084f480e94e394ccd95aaf96fa88c0e43ad','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('38c5f3069b1ed203e79348b0','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','cd339ce424e8abd3c8b852aa','pending','067b395bbc251a1694296b1ed1bf1f71751350b74df755859a5a1ac773aa1451','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('c64b08b4913cba28e6389402','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','9909056e481e8951b50b55c8','pending','420e293f1ac5b13abb3aebc9c8cdbf640233864b9a96a844ad102e8d4ac6d1f3','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
INSERT INTO "results" VALUES('e51245716e3672f00b762173','1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60','cf287845686bfde425bb02b5','pending','66d744465d262a10fcdfb12278a3af329e805bcbbc3b120a3ec1b3c8ebbc0124','2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3','{"status":"pending","marks":[],"problem":"","attention":[],"missing_packages":[],"lateness":{"days":0,"penalty":0.0},"doubts":[]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('rules','{"late_policy": {"due": "2026-03-04T20:00:00", "time_zone": "Europe/Oslo", "grace_minutes": 0.0, "penalty_per_day": 0.25, "max_penalty": 1.0}, "varies": false, "released": null}');
INSERT INTO "settings" VALUES('inspection_basis','"c488b5fb028af6870b0b503944197d9783f33bc02879c861a77de751daeeeb21"');
INSERT INTO "settings" VALUES('assignment','"hw"');
INSERT INTO "settings" VALUES('text','"2ca73ae2ef61e0756e6bc4dff9df33d34f4da6f8c6582b49ecd2e0c0a24fb7f3"');
INSERT INTO "settings" VALUES('basis','"1aaec3533d60606bcb4028b7848df189e674d7921084f2e70dcd128cc0fd0d60"');
INSERT INTO "settings" VALUES('reveal','false');
INSERT INTO "settings" VALUES('last_run','["/course", "warm"]');
INSERT INTO "settings" VALUES('notices','[]');
INSERT INTO "settings" VALUES('is_finished','true');
CREATE INDEX marks_by_question ON marks
        (question, verdict, gist, tag, identity, points, held, work);
COMMIT;
