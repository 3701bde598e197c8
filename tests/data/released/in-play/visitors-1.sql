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
INSERT INTO "decisions" VALUES(1,1,1,1,'H8','7',1,-5.58923281998622911714e+00,1000,'5h 3d','stand','hit','{"hit": 0.083844, "stand": -0.475079, "double": -0.178613}');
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
INSERT INTO "profiles" VALUES(1,'visitor:9de288e37637f1d6a8b2f75ffb53686b1df24c491af16b8bada411dd1f9bedd8','Ann',1.79861322601403450958e+09,5,101500,0,2,0,0,'1000','6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','{"rules": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500", "bankroll": "1025.00", "shoe": "9c 9d 5s 9d 5s Kc 4c 3d Js 9c 4s 5d Ah 5s 6d 3h 2h 4h 2c 4h 3h Qh 9d 9s 5s 9h Kh 4h Kd 2d Ks 9d Jc 6h Jh 2s Ad 2c Qc 7h 3s 5h Ac 2c 2h 5c 9h Ks 6c 6d Js 6h Kh As Ad Qs 6c Kd 5h Js Kc 7c 5c 7s 6d Qd 8h Ad Ac Jd 9c Jd 8s Ah 4h 7c Ts 3c 7s 4s 2h 2h 5d 8s Js Tc Jh 3c 6d 2h Tc Kd 8d 7d 8c Qc 4d 9c 6s 3d 8h 3s 5h 4s Td 2d As Js Jd Ad 2d 3h 4s 4c 3c As Jd As Tc 2c 2s 7h 5s 8d Jh 5c 4d Ts Jc 7d 8c Tc Qs As 3s 6c 4c 2d 3c Kc Qd Ks Qd 5d 4c 6s 5d 7s 8c Th Jc 7c 5s 5c 9s 9h Ad 9d Qh Kh Td 8h 2d Qc 2s Kh 6h Ac Qs 2s 7c 8c 8s 6c Ts Td 3d 7h Jd 9s 3c 6s Ts 3h 4c 9s Td 8d Qs 4d 8c 7s Th 4h 5d 9h 9d 2s 9s Th 2h Js 3s Th 5c 9h 7h 2c 8d 7c Qd Qh 8d 2s 7c Qh 8h Kh 5c 6s 2d Th 3s Jc 6s 8d Kc 3d 4s Ah 9h 6h 7s 8h 7d 6s Ks Ah Qc Qc Kd Qs Kc 6h Tc Jc Jh 4d Kd 9s Ac Qd 8s 8h 4c Ad 7h 5d 6d 4d Ks Ah 6c Qh 6h Kh 8s Qd 2c 3d Ks 7s 3s 6d 8s 5h Jd 7d 4d Tc Ac 4s Jc Kd 3h 5h 9c Ac Ts Td Jh Ts Kc Qs 3h 6c Jh 7d Th Td Qc 4h", "discards": "5h 7d 3d 9c 7h Qh 3c Ah 8c", "stacked": false, "bets": ["10"], "moves": [], "shuffles": []}',NULL,1);
INSERT INTO "profiles" VALUES(2,'visitor:e885b43f0783c5197e284dc4863932c334f2f9bde3b1e2b4937a6b9ddc694d2b','Bob',1.7986132257710487842e+09,0,100000,0,0,0,0,'',NULL,NULL,NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:47:05Z',1,1000,1000,101000,0,NULL,-6.18148808389493847892e-02,-5.58923281998622911714e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','7d 9c 7h','[{"box":0,"cards":"5h 3d","stake":1000,"insurance":0,"outcome":"win","net":1000}]','stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:05Z',1,1000,1500,102500,1,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','3c 8c','[{"box":0,"cards":"Qh Ah","stake":1000,"insurance":0,"outcome":"natural","net":1500}]','');
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 1;
