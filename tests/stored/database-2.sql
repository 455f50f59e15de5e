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
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE blocks (
	profile VARCHAR(16) NOT NULL, 
	other VARCHAR(16) NOT NULL, 
	PRIMARY KEY (profile, other), 
	FOREIGN KEY(profile) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "blocks" VALUES('7f3a9c0d51e2b846','0b1c2d3e4f506172');
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	rules TEXT NOT NULL, 
	record TEXT NOT NULL, 
	ended DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('2d7695a887c45cb61a80757127afd676','callbreak','{"format": 1, "rules": "callbreak", "dealer": 2, "deals": [{"hands": ["8S 7S 6S 2S AH KH 8H 4H 7C AD KD 8D 5D", "QS TS 5S 7H 6H 3H QC 8C 3C QD JD 7D 2D", "AS KS JS 4S JH TH 9H AC KC 5C 2C TD 9D", "9S 3S QH 5H 2H JC TC 9C 6C 4C 6D 4D 3D"], "moves": "1 1 1 1 9S 8S QS AS KS 3S 7S TS JS QH 6S 5S 4S 5H 2S 7H JH 2H AH 6H KH 3H TH JC 8H QC 9H TC AC 9C 7C 8C KC 6C 4H 3C 5C 4C AD QD 2C 6D KD JD TD 4D 8D 7D 9D 3D 5D 2D", "scores": [1.1, -1, 2, -1]}, {"hands": ["QS JS TS 7S 5S 2S 8C 4C KD QD JD 8D 4D", "8S QH JH 9H 6H 5H 3H KC 7C AD TD 9D 5D", "KS 4S 3S AH TH 8H 4H AC 9C 5C 2C 6D 2D", "AS 9S 6S KH 7H 2H QC JC TC 6C 3C 7D 3D"], "moves": "1 1 1 1 QS 8S KS AS 9S JS QH 4S TS JH 3S 6S 7S 9H AH KH 5S 6H TH 7H 2S 5H 8H 2H 8C KC AC QC 4H JC 4C 3H 9C TC KD 7C 6C QD AD 5C 3C JD TD 2C 7D 8D 9D 6D 5D 2D 3D 4D", "scores": [2.5, 0.1, 3.1, 0.3]}, {"hands": ["7S 3S AH KH JH 7H 6H 5H 9C 2C 7D 5D 3D", "QS 6S 5S 2S TH 2H AC KC JC 7C KD 6D 2D", "KS TS 9S 4S QH 9H 8H QC TC 3C JD 9D 4D", "AS JS 8S 4H 3H 8C 6C 5C 4C AD QD TD 8D"], "moves": "1 1 1 1 QS KS AS 7S JS 3S 6S TS 8S AH 5S 9S 4S 4H KH 2S QH 3H JH TH 9H 8C 7H 2H 8H 6C 6H AC QC 5C 9C KC JC TC 4C 2C 7C 3C AD 5H KD JD QD 7D 6D 9D TD 5D 8D 3D 2D 4D", "scores": [1.5, 1.4, 4.5, 1.6]}, {"hands": ["QS 5S 9H 5H 2H KC TC 9C 7C 9D 8D 7D 5D", "AS JS 9S 4S AH TH 6H 4H JC 8C KD 4D 3D", "TS 7S 6S 3S 2S QH JH 8H QC 5C 4C 3C 2D", "KS 8S KH 7H 3H AC 6C 2C AD QD JD TD 6D"], "moves": "1 1 1 1 TS KS QS AS JS 7S 8S 5S 9S 6S KH 9H 4S 3S 7H 5H AH QH 3H 2H TH JH AC KC 2S 6C TC 6H 8H 2C 9C 4H QC AD 7C JC 5C QD 9D 8C KD 2D JD 8D 4D 4C TD 7D 6D 5D 3D 3C", "scores": [0.5, 3, 5.8, 2.7]}, {"hands": ["9S 5S 4S QH JH 8H 7H AC JC KD QD JD 7D", "AS QS JS TS 2S 9H 7C 6C 5C 4C 8D 6D 5D", "KS 8S 7S AH TH 6H 4H 2H QC 8C 3C AD 3D", "6S 3S KH 5H 3H KC TC 9C 2C TD 9D 4D 2D"], "moves": "1 1 1 1 6S 9S AS KS QS 8S 3S 5S JS 7S KH 4S TS AH 5H QH 2S TH 3H JH 9H 6H KC 8H 7C QC TC AC 7H 6C 4H 9C JC 5C 8C 2C KD 8D AD TD 2H 9D QD 4C 3C 4D JD 6D 3D 2D 7D 5D", "scores": [1.8, 4.5, 7, 1.7]}], "id": "2d7695a887c45cb61a80757127afd676", "started": "1970-01-01T00:16:40+00:00", "players": [{"name": "", "bot": null}, {"name": "", "bot": null}, {"name": "Hatti", "bot": "beginner"}, {"name": "Habre", "bot": "beginner"}], "marks": [], "shuffle": {"commitment": "2d7695a887c45cb61a80757127afd676bd16341a5e1cf0f8cb6962e5fca42517", "randomness": ["ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb", "3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d", null, null], "links": ["0eb7e08966badba28ebdd53283d9515576a1c2817ca9da208de0cbde2a6c004d", "763704d21d045d6757dd416cad3ade60fb18daf407ff5a7301d27e4664ac2999", "6aab97a8de05c896f2ffc797829439c679548fbe6dcf0a5fe33f0a7a4c346dfe", "530e44397af6840c23b302938f3c5aacfd9393e3945aa927b59d510dfeb3a7a2", "56678c2f4ed34409f1dd59ac8038c12db6bc3531bd1f357bea091fe005e7891a"]}}',1798213327.0);
CREATE TABLE nodes (
	id VARCHAR(16) NOT NULL, 
	seen DOUBLE NOT NULL, people INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE profiles (
	id VARCHAR(16) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	face VARCHAR(24) NOT NULL, 
	seen DOUBLE NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	renamed DOUBLE, 
	moderated DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (digest)
);
INSERT INTO "profiles" VALUES('7f3a9c0d51e2b846','000c9181009419c961193eb8a70e22c738e5a91ab7fef8f1c16bee2658a9723d','"\u0906\u0936\u093e"','owl',1798213327.0,0,NULL,NULL);
INSERT INTO "profiles" VALUES('0b1c2d3e4f506172','a5eb309a8226760bd54014fb2d2b9fe98795ce59b951d38812d059001c94900d','"Renamed"','',1798213327.0,1,1798213327.0,1798213327.0);
CREATE TABLE ratings (
	profile VARCHAR(16) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	played DOUBLE NOT NULL, 
	PRIMARY KEY (profile, game), 
	FOREIGN KEY(profile) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('0b1c2d3e4f506172','callbreak',1.51491088585359898383e+03,9.10247646624840740531e+01,1,1798213327.0);
INSERT INTO "ratings" VALUES('7f3a9c0d51e2b846','callbreak',1.47026528679307807575e+03,9.10247646624840740531e+01,1,1798213327.0);
CREATE TABLE reports (
	profile VARCHAR(16) NOT NULL, 
	other VARCHAR(16) NOT NULL, 
	reason VARCHAR(16) NOT NULL, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	made DOUBLE NOT NULL, 
	PRIMARY KEY (profile, other, reason), 
	FOREIGN KEY(profile) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('7f3a9c0d51e2b846','0b1c2d3e4f506172','name','"Ram"','"A note"',1798213327.0);
CREATE TABLE results (
	profile VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	"match" VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	part VARCHAR(16) NOT NULL, 
	game VARCHAR(32), 
	"before" DOUBLE, 
	"after" DOUBLE, 
	rated INTEGER, 
	PRIMARY KEY (profile, number), 
	FOREIGN KEY(profile) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('0b1c2d3e4f506172',1,'2d7695a887c45cb61a80757127afd676',1,'"Ram"',2,'played','callbreak',1500.0,1.51491088585359898383e+03,1);
INSERT INTO "results" VALUES('7f3a9c0d51e2b846',1,'2d7695a887c45cb61a80757127afd676',0,'"\u0906\u0936\u093e"',3,'played','callbreak',1500.0,1.47026528679307807575e+03,1);
CREATE TABLE rooms (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	saved DOUBLE NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (code)
);
CREATE INDEX ix_rooms_due ON rooms (due);
CREATE INDEX ix_rooms_saved ON rooms (saved);
CREATE INDEX ix_rooms_is_open ON rooms (is_open);
CREATE INDEX ix_profiles_seen ON profiles (seen);
CREATE INDEX ix_profiles_moderated ON profiles (moderated);
CREATE INDEX ix_matches_ended ON matches (ended);
CREATE INDEX ix_results_match ON results ("match");
CREATE INDEX ix_ratings_game_mu ON ratings (game, mu);
CREATE INDEX ix_blocks_other ON blocks (other);
CREATE INDEX ix_reports_other ON reports (other);
CREATE INDEX ix_reports_made ON reports (made);
COMMIT;
