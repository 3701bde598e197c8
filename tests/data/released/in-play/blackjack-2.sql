BEGIN TRANSACTION;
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
INSERT INTO "decisions" VALUES(1,1,1,1,'H11','8',1,-8.63726017320321837189e+00,1000,'4d 7h','stand','double','{"hit": 0.228786, "stand": -0.514626, "double": 0.3491}');
INSERT INTO "decisions" VALUES(1,2,1,1,'S17','2',1,-1.52465741316521907755e+00,1000,'6c Ac','stand','hit','{"hit": -0.000274, "stand": -0.152739, "double": -0.004882}');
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
CREATE TABLE profiles (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        seen_at REAL NOT NULL,
        revision INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        fresh_stakes INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        match_wins INTEGER NOT NULL,
        match_losses INTEGER NOT NULL,
        last_bets TEXT NOT NULL,
        casino_table TEXT,
        seat TEXT,
        coach TEXT,
        animations INTEGER NOT NULL DEFAULT 1
    );
INSERT INTO "profiles" VALUES(1,'ann','Ann',1.79861323153924107555e+09,6,97000,0,2,0,0,'1000','6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','{"rules": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500", "bankroll": "980.00", "shoe": "7c 9d Th 6d Qd Jc 8s 2h 5s 3s 4h Ah 9d Tc 2d Jh 6s Kd 9s Td 5s 4c 2h Ac 9s Qc 6d Jd 7d 8c 8h 2c 2h Js 7d Ah 7s Js 3c 5s 3d Qc 7h Qd Tc 7s 4h 4s 9h 7h 3d Td 6s 6c 2s Tc Td Qc 7c Ks 4c Js Qh 3c 5h 8h 7s 5c 8d 9h 5h 8d Kc 8s As Kc Jh 6h 8s 6d Ts Ah 8h Ah Qc 6h 5c 6s 2c 6s 4d 5s 6c 4d 9c 8h 4d Kh Qc 9h Kc Js Ad 6h Kh Qs Ts 2s 3d 2d 2d 4d Qd 4c 8d Th Kc 3d 6d Qh 5d Th 8c As 3s 3s Ah 2c 9c Jc 7h 7h Qh 5c 4h 9d 7c 9d 2s Kh Ac 9c 3c As 5d 5h Ts Ah 5h Jd 2s 8c Tc Jc Qh 5h Ac Ks 5c Ks 7d 7d 8s Ad 2d Ts 6h Jd 5d Js Jh 5c Jh 5s 2s Ks 3d 7d 4s 8c 3h 5h 4s Td 4c Qh 3h 7s 3c 5c 8s 9s 4s 8s Qs 3h 6s 7c 9s Tc 8d 7c As 2d Jc Td 7s 2h 2c 8h 6c Kd 3h Qc 2h 5d Ts Kc 3h Kh Kd Jh 9h Th 9c 9h 3s Qs Js Jd Kd 9s Kh Jc Ad 5d Tc 4h 5s Qd Kd Qd 4h 7h 6d 8h 9d 3c Ad 6c Th 6h 8d Jh 2c 7s 4s Jd 7d Qs Ks As Ts Qs Kh 5d 3h Qd 9c Kd 6s 2d 4h 4c Kc 6h Ac 3d Qh Th 9c 9d Ac 4s 3s 6d Qs Td 4c 6c 4d 9h As 7c 2h Ad Ad 8c Ks Jd 3c 3s", "discards": "4d 8c 7h Jc 6c 2c Ac 8d 9s", "stacked": false, "bets": ["10"], "moves": [], "shuffles": []}',NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:47:11Z',1,1000,-1000,99000,0,NULL,-6.18148808389493847892e-02,-8.63726017320321837189e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','8c Jc','[{"box":0,"cards":"4d 7h","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:11Z',1,1000,-1000,98000,0,NULL,-6.18148808389493847892e-02,-1.52465741316521907755e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','2c 8d 9s','[{"box":0,"cards":"6c Ac","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','stand');
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
