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
INSERT INTO "decisions" VALUES(1,1,1,1,'H17','2',0,0.0,1000,'7s Js','stand','stand','{"hit": -0.538482, "stand": -0.157192, "double": -1.076963}');
INSERT INTO "decisions" VALUES(1,2,1,1,'INS','A',0,0.0,1000,'9d 8s','decline','decline','{"insure": -0.033981, "decline": 0.0}');
INSERT INTO "decisions" VALUES(1,2,2,1,'H17','A',0,0.0,1000,'9d 8s','stand','stand','{"hit": -0.577117, "stand": -0.511699, "double": -1.154234}');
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
INSERT INTO "profiles" VALUES(1,'ann','Ann',1.7986132205083055496e+09,8,98500,0,3,0,0,'1000','6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','{"rules": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500", "bankroll": "995.00", "shoe": "7d 2h 9h 3s 7c 6s 3d Qd 5h 9s 3h 9s 5s Jd 8d As Ks 6h 8s 4s 4s Ah Jc 4h 7d 8h 8h Ah 2s Kc Ah 6s 7s Jd 9d 8h Td 3c 8d 4s 8c 7s Jh Ac Ks Th Ac 7h Kc Qh Qd 3d Qs 2d Qh 5h 8d 3s 5h Ts 9h 6s 5c 5h Jd Tc Td 6h 5c Kd Qc Jd 7d Jh Kd 2c 7s 8d 8c 5c 9s 5h 3c 6c 2h 4h 2s Qd 7s 5c 6c 9c Kh Ad Qd Qh 3c 8d Th 3d 4c 7h 8s 4h Jc 6h 5h 7d 2s 6d 4d 6s 2h Jh Ad 2h 2d Kh 9c 8c 6h Tc Qs Qs 3h Tc Qc 4s 2s Ac Qs 6d 7h Jh Ac 6d Tc 9h 9d 5s Qc 5d 3s Jh 3s Jd Kh 7c Ks Ad 8h Qd Tc 6c 3h Qs 4d 6h Ts Ks Ah Qs 5s 9h Td Qh Ts 6h Qh 2c 5c Ac Ks 2h Ts Kd 4d Qc As 6c Kc 9h 3c 9c 9d 2c 7d Jh 9d Jc 2h Ts Jc Kd 7c 4h 7h Qc 9d Kd Jd 2c 9s 3d Jc 7h 4c 4s 9h 9s 4c Kc Kc 5c 6d 4c 4c 3d 3c Kh 5s 6s 8c 7h 2d 4d 7d 8s 3s 8h Tc Td 7c 2d 3d As 3s Th 4d 7c 9c 2s Ah Kc 3h Js Td Qh Td 2d 4c 6c Kd 4h 4s Js As Th 5s 8s Kh Jc 8s 5d 6c 6s 3h 5d Ad 8c 3c 5d 6d 5d 2c Ah 2c Th Js 7c 8h 4h 8d Ks 6d Qd 5d Kh 9c Th As As Ts 8c 9c 2d Js", "discards": "7s 2s Js Ad 4d 3h 9d Ad 8s 9s Js 5s Ac Qc", "stacked": false, "bets": ["10"], "moves": [], "shuffles": []}',NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:46:59Z',1,1000,-1000,99000,0,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','2s Ad 4d 3h','[{"box":0,"cards":"7s Js","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:00Z',1,1000,-1000,98000,0,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','Ad 9s','[{"box":0,"cards":"9d 8s","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','decline stand');
INSERT INTO "rounds" VALUES(1,3,'2026-12-30T06:47:00Z',1,1000,1500,99500,1,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','5s Qc','[{"box":0,"cards":"Js Ac","stake":1000,"insurance":0,"outcome":"natural","net":1500}]','');
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 1;
