BEGIN TRANSACTION;
CREATE TABLE actions (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "actions" VALUES('84367649',2,'{"format":1,"what":{"type":"arrive","seat":0},"at":1798213327.0603008,"node":"1c12e6b39c68","by":null,"root":null}');
INSERT INTO "actions" VALUES('84367649',3,'{"format":1,"what":{"type":"sit","id":"41eb9234","name":"Seat 1"},"at":1798213327.0737188,"node":"1c12e6b39c68","by":{"token":"fd484fc0d735b01e229d61184ec059c9cb9a6ae7a9df042abfd9523edb0f2439","move":"1de7bd5d18cb7db0973ed17d587a7d715160985f641de7986960ae0ccf95de94"},"root":null}');
INSERT INTO "actions" VALUES('84367649',4,'{"format":1,"what":{"type":"sit","id":"0bef512a","name":"Seat 2"},"at":1798213327.0930407,"node":"1c12e6b39c68","by":{"token":"3771cfa6387730d45a48f6d07887b587c0e1dcfbb70977b759804c297d4b75ac","move":"3e200044f364dd52d8c3a25cc1cc6527430b02c7de6ce3bdced5493b6757d259"},"root":null}');
INSERT INTO "actions" VALUES('84367649',5,'{"format":1,"what":{"type":"sit","id":"aa8184fd","name":"Seat 3"},"at":1798213327.1071715,"node":"1c12e6b39c68","by":{"token":"7d015c987e61e707902da36055fae1c678de2dcad0f88517b408467a61408633","move":"603d579232e05403fa8abe0713d8fdaff3da7a8ce3530eb483f24aec66505be2"},"root":null}');
INSERT INTO "actions" VALUES('84367649',6,'{"format":1,"what":{"type":"shuffle","id":"0fa4d2be","commitment":"c06286f5c051bebe3739d55e73476441be59ff078ea3e931077586d0e47fc7d9","randomness":"62c8dad594c0698eadaa120a589b59e15c4e10076ab70e57685b49b0219e5198"},"at":1798213327.1167917,"node":"1c12e6b39c68","by":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"root":null}');
INSERT INTO "actions" VALUES('84367649',7,'{"format":1,"what":{"type":"shuffle","id":"f5cdd482","commitment":"c06286f5c051bebe3739d55e73476441be59ff078ea3e931077586d0e47fc7d9","randomness":"1eb086ef20352213375e104dcedd9439b006501e4c837a77f39d0d946f16e3fd"},"at":1798213327.1244104,"node":"1c12e6b39c68","by":{"token":"fd484fc0d735b01e229d61184ec059c9cb9a6ae7a9df042abfd9523edb0f2439","move":"1de7bd5d18cb7db0973ed17d587a7d715160985f641de7986960ae0ccf95de94"},"root":null}');
INSERT INTO "actions" VALUES('84367649',8,'{"format":1,"what":{"type":"shuffle","id":"8ead2c31","commitment":"c06286f5c051bebe3739d55e73476441be59ff078ea3e931077586d0e47fc7d9","randomness":"fc9c9e3a440fead5aa0c14b82ddffa8e9907aa2941e70ba09abd4ae6196b58e9"},"at":1798213327.1354847,"node":"1c12e6b39c68","by":{"token":"3771cfa6387730d45a48f6d07887b587c0e1dcfbb70977b759804c297d4b75ac","move":"3e200044f364dd52d8c3a25cc1cc6527430b02c7de6ce3bdced5493b6757d259"},"root":null}');
INSERT INTO "actions" VALUES('84367649',9,'{"format":1,"what":{"type":"shuffle","id":"b82716c2","commitment":"c06286f5c051bebe3739d55e73476441be59ff078ea3e931077586d0e47fc7d9","randomness":"85e7a08f81b883aa1138b679a350e563db4a13109bf4a8de9e1460c3a1f452dc"},"at":1798213327.1392243,"node":"1c12e6b39c68","by":{"token":"7d015c987e61e707902da36055fae1c678de2dcad0f88517b408467a61408633","move":"603d579232e05403fa8abe0713d8fdaff3da7a8ce3530eb483f24aec66505be2"},"root":null}');
INSERT INTO "actions" VALUES('84367649',10,'{"format":1,"what":{"type":"start","id":"6a417a5b"},"at":1798213327.1445944,"node":"1c12e6b39c68","by":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"root":null}');
INSERT INTO "actions" VALUES('84367649',11,'{"format":1,"what":{"type":"move","id":"41f9497b","deal":1,"turn":0,"move":1},"at":1798213327.163334,"node":"1c12e6b39c68","by":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"root":null}');
INSERT INTO "actions" VALUES('84367649',12,'{"format":1,"what":{"type":"move","id":"6955ee04","deal":1,"turn":1,"move":1},"at":1798213327.1745448,"node":"1c12e6b39c68","by":{"token":"fd484fc0d735b01e229d61184ec059c9cb9a6ae7a9df042abfd9523edb0f2439","move":"1de7bd5d18cb7db0973ed17d587a7d715160985f641de7986960ae0ccf95de94"},"root":null}');
INSERT INTO "actions" VALUES('84367649',13,'{"format":1,"what":{"type":"move","id":"9aa728ee","deal":1,"turn":2,"move":1},"at":1798213327.187567,"node":"1c12e6b39c68","by":{"token":"3771cfa6387730d45a48f6d07887b587c0e1dcfbb70977b759804c297d4b75ac","move":"3e200044f364dd52d8c3a25cc1cc6527430b02c7de6ce3bdced5493b6757d259"},"root":null}');
INSERT INTO "actions" VALUES('84367649',14,'{"format":1,"what":{"type":"move","id":"211a2cde","deal":1,"turn":3,"move":1},"at":1798213327.198804,"node":"1c12e6b39c68","by":{"token":"7d015c987e61e707902da36055fae1c678de2dcad0f88517b408467a61408633","move":"603d579232e05403fa8abe0713d8fdaff3da7a8ce3530eb483f24aec66505be2"},"root":null}');
INSERT INTO "actions" VALUES('84367649',15,'{"format":1,"what":{"type":"move","id":"9b7bc179","deal":1,"turn":4,"move":"AS"},"at":1798213327.2048154,"node":"1c12e6b39c68","by":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"root":null}');
INSERT INTO "actions" VALUES('84367649',16,'{"format":1,"what":{"type":"move","id":"9f6ab859","deal":1,"turn":5,"move":"TS"},"at":1798213327.214966,"node":"1c12e6b39c68","by":{"token":"fd484fc0d735b01e229d61184ec059c9cb9a6ae7a9df042abfd9523edb0f2439","move":"1de7bd5d18cb7db0973ed17d587a7d715160985f641de7986960ae0ccf95de94"},"root":null}');
INSERT INTO "actions" VALUES('84367649',17,'{"format":1,"what":{"type":"move","id":"9dd71fc2","deal":1,"turn":6,"move":"KS"},"at":1798213327.2270463,"node":"1c12e6b39c68","by":{"token":"3771cfa6387730d45a48f6d07887b587c0e1dcfbb70977b759804c297d4b75ac","move":"3e200044f364dd52d8c3a25cc1cc6527430b02c7de6ce3bdced5493b6757d259"},"root":null}');
INSERT INTO "actions" VALUES('84367649',18,'{"format":1,"what":{"type":"move","id":"5aac466f","deal":1,"turn":7,"move":"8S"},"at":1798213327.2328804,"node":"1c12e6b39c68","by":{"token":"7d015c987e61e707902da36055fae1c678de2dcad0f88517b408467a61408633","move":"603d579232e05403fa8abe0713d8fdaff3da7a8ce3530eb483f24aec66505be2"},"root":null}');
INSERT INTO "actions" VALUES('84367649',19,'{"format":1,"what":{"type":"move","id":"3ec0ed6c","deal":1,"turn":8,"move":"4S"},"at":1798213327.2435024,"node":"1c12e6b39c68","by":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"root":null}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE nodes (
	id VARCHAR(16) NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('1c12e6b39c68',1.79821332705034112931e+09);
CREATE TABLE rooms (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	saved DOUBLE NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('84367649',10,'{"format":1,"code":"84367649","version":10,"rules":"callbreak","options":{"level":"beginner","hints":false,"turn_seconds":null,"listed":false},"shuffle":{"root":"b05f24e726884b8c1dd812ec35bc290f494901d8f6f6d610cbfd42ca72cc2279","commitment":"c06286f5c051bebe3739d55e73476441be59ff078ea3e931077586d0e47fc7d9","randomness":["62c8dad594c0698eadaa120a589b59e15c4e10076ab70e57685b49b0219e5198","1eb086ef20352213375e104dcedd9439b006501e4c837a77f39d0d946f16e3fd","fc9c9e3a440fead5aa0c14b82ddffa8e9907aa2941e70ba09abd4ae6196b58e9","85e7a08f81b883aa1138b679a350e563db4a13109bf4a8de9e1460c3a1f452dc"]},"people":[{"keys":{"token":"9b19f09ccf1d136aab4ea0b1c7b1c2a08a081ce91ec1a593e99c33dd13951121","move":"37837b4bff50535709e71c91b5e53853f61e414dd4f15ce28bd6f100fc627e67"},"name":"Host","node":"1c12e6b39c68","since":1798213327.0603008,"covered":false,"randomness":"62c8dad594c0698eadaa120a589b59e15c4e10076ab70e57685b49b0219e5198","is_founder":true},{"keys":{"token":"fd484fc0d735b01e229d61184ec059c9cb9a6ae7a9df042abfd9523edb0f2439","move":"1de7bd5d18cb7db0973ed17d587a7d715160985f641de7986960ae0ccf95de94"},"name":"Seat 1","node":"1c12e6b39c68","since":1798213327.0737188,"covered":false,"randomness":"1eb086ef20352213375e104dcedd9439b006501e4c837a77f39d0d946f16e3fd","is_founder":false},{"keys":{"token":"3771cfa6387730d45a48f6d07887b587c0e1dcfbb70977b759804c297d4b75ac","move":"3e200044f364dd52d8c3a25cc1cc6527430b02c7de6ce3bdced5493b6757d259"},"name":"Seat 2","node":"1c12e6b39c68","since":1798213327.0930407,"covered":false,"randomness":"fc9c9e3a440fead5aa0c14b82ddffa8e9907aa2941e70ba09abd4ae6196b58e9","is_founder":false},{"keys":{"token":"7d015c987e61e707902da36055fae1c678de2dcad0f88517b408467a61408633","move":"603d579232e05403fa8abe0713d8fdaff3da7a8ce3530eb483f24aec66505be2"},"name":"Seat 3","node":"1c12e6b39c68","since":1798213327.1071715,"covered":false,"randomness":"85e7a08f81b883aa1138b679a350e563db4a13109bf4a8de9e1460c3a1f452dc","is_founder":false}],"host":0,"table":{"format":1,"rules":"callbreak","dealer":3,"deals":[{"hands":["AS 4S 2S KH TH 8H 5H 7C 4C AD JD 6D 3D","TS AH JH 3H 2H JC 8C KD QD TD 7D 5D 2D","KS QS JS 9S 7S 6S AC KC TC 9C 2C 9D 4D","8S 5S 3S QH 9H 7H 6H 4H QC 6C 5C 3C 8D"],"moves":""}],"id":"c06286f5c051bebe3739d55e73476441","started":"2026-12-25T15:42:07.144594+00:00","players":[{"name":"Host","bot":null},{"name":"Seat 1","bot":null},{"name":"Seat 2","bot":null},{"name":"Seat 3","bot":null}],"marks":[],"table":{"version":1,"options":{"undo":false,"hints":false,"turn_seconds":null},"since":1798213327.1445944,"reading":[],"applied":[]}},"starts_at":null,"requests":[],"played":null,"applied":[["fd484fc0d735b01e","41eb9234"],["3771cfa6387730d4","0bef512a"],["7d015c987e61e707","aa8184fd"],["9b19f09ccf1d136a","0fa4d2be"],["fd484fc0d735b01e","f5cdd482"],["3771cfa6387730d4","8ead2c31"],["7d015c987e61e707","b82716c2"],["9b19f09ccf1d136a","6a417a5b"]],"own_bot":null}',1.79821332714459443087e+09,0,NULL);
CREATE INDEX ix_rooms_due ON rooms (due);
CREATE INDEX ix_rooms_is_open ON rooms (is_open);
CREATE INDEX ix_rooms_saved ON rooms (saved);
COMMIT;
