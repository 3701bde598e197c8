BEGIN TRANSACTION;
CREATE TABLE counting_setups (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        used_at REAL NOT NULL,
        setup TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
CREATE TABLE counting_shoes (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        shoe INTEGER NOT NULL,
        at REAL NOT NULL,
        peeks INTEGER NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (profile, name, shoe)
    );
CREATE TABLE decisions (
        profile INTEGER NOT NULL REFERENCES profiles,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        for_money INTEGER NOT NULL,
        row TEXT NOT NULL,
        upcard TEXT NOT NULL,
        mistake INTEGER NOT NULL,
        cost REAL NOT NULL,
        stake INTEGER NOT NULL,
        cards TEXT NOT NULL,
        move TEXT NOT NULL,
        chart_move TEXT NOT NULL,
        move_values TEXT NOT NULL,
        PRIMARY KEY (profile, round, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "decisions" VALUES(1,1,1,0,'PT','9',0,0.0,100,'Ts Ts','stand','stand','{"hit": -0.842055, "stand": 0.74397}');
INSERT INTO "decisions" VALUES(1,2,1,1,'P8','6',0,0.0,1000,'8h 8s','split','split','{"hit": -0.43754, "stand": -0.124862, "double": -0.87508, "split": 0.373707}');
INSERT INTO "decisions" VALUES(1,2,2,1,'H11','6',0,0.0,1000,'8h 3h','double','double','{"hit": 0.334774, "stand": -0.121565, "double": 0.669549}');
INSERT INTO "decisions" VALUES(1,2,3,1,'H18','6',0,0.0,1000,'8s Tc','stand','stand','{"hit": -0.608857, "stand": 0.219266, "double": -1.217714}');
INSERT INTO "decisions" VALUES(1,3,1,1,'H13','5',1,-9.35129211827784301291e-01,1000,'Ts 3s','hit','stand','{"hit": -0.254211, "stand": -0.160698, "double": -0.508423}');
INSERT INTO "decisions" VALUES(1,3,2,1,'H20','5',0,0.0,1000,'Ts 3s 7s','stand','stand','{"hit": -0.852646, "stand": 0.66869}');
CREATE TABLE drills (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles,
        answered INTEGER NOT NULL,
        state TEXT NOT NULL
    );
CREATE TABLE game_rounds (
        game INTEGER NOT NULL REFERENCES games,
        last_step INTEGER NOT NULL,
        saved TEXT NOT NULL,
        PRIMARY KEY (game, last_step)
    );
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES profiles,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        steps INTEGER NOT NULL,
        played_at REAL NOT NULL,
        details TEXT NOT NULL,
        saved TEXT,
        advised TEXT,
        UNIQUE (owner, kind, name)
    );
INSERT INTO "games" VALUES(1,1,'usual','',12,0,1.79817509461592602731e+09,'{"matches": {"1": {"wins": {"You": 1}, "dealer": 0}}, "last_bets": {"You": ["25.00"]}}','{"rules": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500", "shoe": "Th 9c 6d Ts 4c 5s 5s 5s", "discards": "Ts 9s Ts 9s 8h 6d 8s Tc 3h Kd Tc 2c Ts 5s 3s Ts 7s 2s", "stacked": true, "format": 1, "seats": [["You", "1030.00"]], "cards_left": 312, "seen": [0, 2, 2, 0, 1, 1, 1, 2, 2, 7], "bets": [["You", "25"]], "moves": [], "shuffles": [], "seats_after": null, "random_state": null}',NULL);
CREATE TABLE practice (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        at REAL NOT NULL,
        after_round INTEGER NOT NULL,
        drill TEXT NOT NULL,
        row TEXT NOT NULL,
        upcard TEXT NOT NULL,
        code TEXT NOT NULL,
        correct INTEGER NOT NULL
    );
INSERT INTO "practice" VALUES(1,1,1.79817509461962580681e+09,3,'strategy','H13','5','S',0);
INSERT INTO "practice" VALUES(2,1,1.79817509462303137778e+09,3,'strategy','H20','T','S',0);
INSERT INTO "practice" VALUES(3,1,1.79817509462599682806e+09,3,'strategy','H19','T','S',0);
CREATE TABLE "profiles" (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        seen_at REAL NOT NULL,
        bankroll INTEGER NOT NULL,
        fresh_stakes INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        casino_table TEXT,
        coach TEXT,
        animations INTEGER NOT NULL DEFAULT 1
    );
INSERT INTO "profiles" VALUES(1,'josé','José',1.79817509461592602731e+09,100500,0,3,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500',NULL,1);
CREATE TABLE results (
        profile INTEGER NOT NULL REFERENCES profiles,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        score INTEGER NOT NULL,
        PRIMARY KEY (profile, kind, name)
    );
CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        seconds INTEGER NOT NULL,
        due REAL
    );
    CREATE INDEX rooms_by_due ON rooms (due);
CREATE TABLE rounds (
        profile INTEGER NOT NULL REFERENCES profiles,
        number INTEGER NOT NULL,
        at TEXT NOT NULL,
        for_money INTEGER NOT NULL,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        naturals INTEGER NOT NULL,
        match_result TEXT,
        expected REAL NOT NULL,
        mistakes REAL NOT NULL,
        rules TEXT NOT NULL,
        dealer TEXT NOT NULL,
        hands TEXT NOT NULL,
        moves TEXT NOT NULL,
        PRIMARY KEY (profile, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES(1,1,'2026-12-25T05:04:54Z',0,100,100,100000,0,NULL,-4.29513206839826217064e-02,0.0,'1D S17 1:1 ND DAS SPL0 NRSA NHSA NS PEEK NINS CSM NOBET','9s 9s','[{"box":0,"cards":"Ts Ts","stake":100,"insurance":0,"outcome":"win","net":100}]','stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-25T05:04:54Z',1,1000,2000,102000,0,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','6d Tc 2c','[{"box":0,"cards":"8h 3h Kd","stake":2000,"insurance":0,"outcome":"win","net":2000},{"box":0,"cards":"8s Tc","stake":1000,"insurance":0,"outcome":"push","net":0}]','split double stand');
INSERT INTO "rounds" VALUES(1,3,'2026-12-25T05:04:54Z',1,1000,1000,103000,0,NULL,-6.18148808389493847892e-02,-9.35129211827784301291e-01,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','5s Ts 2s','[{"box":0,"cards":"Ts 3s 7s","stake":1000,"insurance":0,"outcome":"win","net":1000}]','hit stand');
ALTER TABLE rounds ADD COLUMN side_bet INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN side_net INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN side_expected REAL NOT NULL DEFAULT 0;
CREATE TABLE summaries (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        up_to INTEGER NOT NULL,
        figures TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (profile, name)
    );
CREATE TABLE tables (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
CREATE INDEX drills_by_profile ON drills (profile);
CREATE INDEX mistakes_by_round ON decisions (profile, mistake, round) WHERE mistake = 1;
CREATE INDEX practice_in_order ON practice (profile, id);
DELETE FROM "sqlite_sequence";
CREATE TABLE pulse (name TEXT PRIMARY KEY, at REAL NOT NULL, ballast TEXT NOT NULL);
CREATE INDEX results_by_name ON results (kind, name, score);
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 4;
