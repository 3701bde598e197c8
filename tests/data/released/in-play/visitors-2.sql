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
INSERT INTO "decisions" VALUES(1,1,1,1,'H15','3',0,0.0,1000,'9s 6d','stand','stand','{"hit": -0.411794, "stand": -0.245627, "double": -0.823587}');
INSERT INTO "decisions" VALUES(1,2,1,1,'H13','7',1,-2.05342808820338618147e+00,1000,'Js 3h','stand','hit','{"hit": -0.269267, "stand": -0.474609, "double": -0.58665}');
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
INSERT INTO "profiles" VALUES(1,'visitor:0ca8013986bb234ed314dc938d3d111c69116fd3c2d3d222755b2a1c53e48b19','Ann',1.79861323707810831073e+09,6,97000,0,2,0,0,'1000','6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','{"rules": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500", "bankroll": "980.00", "shoe": "9s Qd 8h 7d 3s 7s Qc 4s Th Jc Ks Qs 9d Qc 9c 4h Js As 5d 5h Ah Qs 6s Ks Th Th 4h 4c 9d Kh Jh 9c 3d 6s 8c 4c 4s 5d Jc 2d Ts 8s 3s Ad 4c 3h Td 9s 4h 7d Qh Jh Kh 8d Ks 5h 5d 8c 3c 2d 7c 6h Th 2s 2s 5c 8d 7s 4c 8c 4h 2d Ts As 3d Qh Qs 5s 9c 8h 7d 6d Qh 3s Qc Js 6d 3c 9s Tc Kc 2h 8s Tc 5h 7c Tc 6s 5s 2c 2c 9d 2d 3c 5d Jh 4s Ad 9h 4s 3s 5c Js Ad Qc Jh 6s 6h Ah 9c Kc 8s Ts 5s 8s Jc 4c Qc 9c 9h 7s 6c Ad 4d Qd Jc Kd Jc 6d 2d 4s 7d 6s Ah Ah 5c 9h As Kd 7c Ac Qh 7s 2d Kc 6h Td Jh 9h Ac 5s 9d 5h 5d 5c 3d 8c 9d Kd 6h 2c 8d 8h Qs Qd Qd 9s 2s Js As 8d 8h Qc 3c 9h 4d Ah Tc 3h 2c 2h 7h 3c Jd Td 8h Qs 4d Ts Jd Ks 3d 6c 9s Kh Td Ks 8s Kc 2h Ts 7c Kd Ts 2s 7s As 7d Qd 7h 7c Kc 2h Kc 7h 9h 2h Kh As Ah 6h 3c Qd 7d Ac 3h Ac 8h Tc 6c Qs 7h 6d 5h Js Ad 4h 8d 3s 4d Kd 5d Ad 5h 3s 7s Qh Jd 2c 5c Tc 2s Kh 7c 6c Ac 3h 4s 5s 4c 6s Th Ac 4h Ks Jd 2c Td 7h 2s 9c 3h Jd Jd 8c 8s Kd 6h 9d 4d Td Qh 4d Jc 3d 6d 6c 5c Kh 8d 2h Th", "discards": "9s 3d 6d 8c 6c Js 7h 3h Jh", "stacked": false, "bets": ["10"], "moves": [], "shuffles": []}',NULL,1);
INSERT INTO "profiles" VALUES(2,'visitor:ee0fa5fcbb935d29c4b987ee6802a6c441636204d0b9d80b88247bcd0b12a91b','Bob',1.79861323681432938572e+09,0,100000,0,0,0,0,'',NULL,NULL,NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:47:16Z',1,1000,-1000,99000,0,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','3d 8c 6c','[{"box":0,"cards":"9s 6d","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:17Z',1,1000,-1000,98000,0,NULL,-6.18148808389493847892e-02,-2.05342808820338618147e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500','7h Jh','[{"box":0,"cards":"Js 3h","stake":1000,"insurance":0,"outcome":"loss","net":-1000}]','stand');
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
