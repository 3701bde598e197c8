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
INSERT INTO "decisions" VALUES(1,1,1,1,'S13','4',0,0.0,1000,'Ad 2c','hit','hit','{"hit": 0.103396, "stand": -0.207834, "double": 0.065642, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,1,2,1,'S15','4',1,-2.66430085461058840934e+00,1000,'Ad 2c 2c','stand','hit','{"hit": 0.058849, "stand": -0.207581}');
INSERT INTO "decisions" VALUES(1,1,3,1,'H18','4',0,0.0,2500,'8c Td','stand','stand','{"hit": -0.615031, "stand": 0.174513, "double": -1.230061, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,1,4,1,'P4','4',1,-3.16220889559336082452e-01,750,'4s 4c','split','hit','{"hit": 0.045695, "stand": -0.204374, "double": -0.053651, "split": 0.003532, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,1,5,1,'H10','4',1,-1.79805483604273330655e+00,750,'4s 6h','hit','double','{"hit": 0.239741, "stand": -0.202057, "double": 0.479481}');
INSERT INTO "decisions" VALUES(1,1,6,1,'H18','4',0,0.0,750,'4s 6h 8h','stand','stand','{"hit": -0.612904, "stand": 0.180639}');
INSERT INTO "decisions" VALUES(1,1,7,1,'P4','4',1,-2.97230662955762225951e-01,750,'4c 4h','split','hit','{"hit": 0.047998, "stand": -0.202, "double": -0.049305, "split": 0.008367}');
INSERT INTO "decisions" VALUES(1,1,8,1,'S15','4',1,-1.98836034158593411014e+00,750,'4c As','stand','double','{"hit": 0.060051, "stand": -0.20104, "double": 0.064074}');
INSERT INTO "decisions" VALUES(1,1,9,1,'H14','4',1,-9.9178189957607720828e-01,750,'4h Kd','hit','stand','{"hit": -0.336571, "stand": -0.204333, "double": -0.673142}');
INSERT INTO "decisions" VALUES(1,1,10,1,'H17','4',0,0.0,750,'4h Kd 3h','stand','stand','{"hit": -0.543306, "stand": -0.072857}');
INSERT INTO "decisions" VALUES(1,2,1,1,'H9','T',0,0.0,1000,'7c 2c','hit','hit','{"hit": -0.153207, "stand": -0.539058, "double": -0.462997, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,2,2,1,'H18','T',0,0.0,1000,'7c 2c 9h','stand','stand','{"hit": -0.64808, "stand": -0.178516}');
INSERT INTO "decisions" VALUES(1,2,3,1,'H9','T',0,0.0,2500,'3h 6d','hit','hit','{"hit": -0.151686, "stand": -0.541703, "double": -0.464339, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,2,4,1,'H12','T',0,0.0,2500,'3h 6d 3s','hit','hit','{"hit": -0.381021, "stand": -0.542427}');
INSERT INTO "decisions" VALUES(1,2,5,1,'H16','T',1,-3.06200521207487252883e-01,750,'Qc 6c','stand','surrender','{"hit": -0.535975, "stand": -0.540827, "double": -1.07195, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,3,1,1,'H18','T',0,0.0,1000,'8d Kh','stand','stand','{"hit": -0.644734, "stand": -0.175488, "double": -1.289468, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,3,2,1,'PT','T',1,-1.26567637759988524945e+01,2500,'Td Kh','split','stand','{"hit": -0.847618, "stand": 0.557987, "double": -1.695235, "split": 0.051717, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(1,3,3,1,'PT','T',1,-1.26782140260558922055e+01,2500,'Td Kh','split','stand','{"hit": -0.847263, "stand": 0.559135, "double": -1.694526, "split": 0.052006}');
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
INSERT INTO "profiles" VALUES(1,'visitor:54d717008ffa1ae731746ec7ce8077ee1492b1d0ae85c069fcbcaf080aa1acd2','Visitor',1.79819614081372594832e+09,22,92250,0,2,0,0,'1000 2500 750','8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','{"rules": "8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500", "bankroll": "1015.00", "shoe": "8d Td Kd Qh Kh Kh 6s 7h Kh 3d 4d 3d Tc 3c 7h 7d 2d Qd 7c Kh Kc 6c 5c 3c 5s Tc 6d 2d 4s 9s Kc Ad Qc 7s 4h 8h Jh Kc Ad Ad 9c Ad 6s Qc 5h 6c 3c 8h 9d 4d 5d 3s 2s Ks 5s 3s Ks 3c 2s 6h Js Js 9s 8h 5c Js 8c 6c 4d 6s Qd 7d 2d 4s 6d 9c 8h Js 7c 3c Jc 4h 2s 4c Ah 7d 6d Ac Ad Tc 7d 3c Jd 9h 8h 4h Jd 8c Ah 8d 9d Ac As 2c Jh Ah Js As Ts 7s 6h 5h 5s 9c 5h Kd Td Qh 4h 8s 2d Th 6d 9d 6s Tc 4h 5c Ac Ah Qs 2s 2h 6s 4c 7h Qh 4c 4c Jh 2s 2s Qd Qh 5s Ad Jc Qs 3c 2h 2h 6h 2h 6s Ac 6h Ts 7c 4h 3s Kc Jd 2d 7s 5h 2s 9d Ac As 8d As 5s Td Kc 5c 3d 2h 7d Td Ks Js Kd 7d Ah 7s 2s 7h 3h 4d 9s 7s Ts 3s Ts Th Ts 6h 9h 2d 8s Jc Th 9c 2c Jc 5c Tc 5s 9h 6h 4h 9c Th Qc 7s Kc Kh 8c 3h 9d 8c Jd Jh Qd Ks 7c Ah Js Qc 2d 8s Th 7h Qh Jc Qs 2h Ts 9h 9h 2d 3h 5d 8c Jd Th 5s Th 5h Qs As 2h Ts 3h 8h 4c Ks Qc Kd Ks Jc 8c Jd 4d Th Kh 6d Qd Kh Jh 9d 8d Qs 2c 5c 6c 7d Ah 4s 5h 5s 9h Ac 5d 9c Qs Qc 3d Qs Kh 3d Jc Ks 9s Ad 7h 5h Jd 9c 4s 5d Kd As 5d 8s 6c 4s 8h Ah 7s 8d Jd 9d 3s 3h 5c Jc 4d 8s 4d 7c 9d 5d 9s Qh 6c 9s Ac Ts 8c Kd 5d Tc Ks As 7h 7d Qc Td Jh 2c 5d 4s 7h 7c 3d Qs 9h Qd 8s Jh 5h 6d 9s 2c 4d 8d 6s Kd 4s Kc Td 7c 5c 8s 3h 2h Tc 6d Qh 9c 3s Td 3c 3d Qd Kc Js Ac 7s 8d 6s 3s 6c 6h Tc 3d", "discards": "Ad 8c 4s 4c 2c Td 4c 4c 2c 6h 8h 4h As Kd 3h 8d 9s 7c 3h Qc Jh 2c 6d 6c Qh 9h 3s Qd", "stacked": false, "bets": ["10", "25", "7.50"], "moves": ["stand", "split", "split"], "shuffles": []}',NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-25T10:55:40Z',1,4250,5750,105750,0,NULL,-1.51530184462821904123e-01,-8.05594948433043,'8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','4c 4c 8d 9s','[{"box":0,"cards":"Ad 2c 2c","stake":1000,"insurance":0,"outcome":"win","net":1000},{"box":1,"cards":"8c Td","stake":2500,"insurance":0,"outcome":"win","net":2500},{"box":2,"cards":"4s 6h 8h","stake":750,"insurance":0,"outcome":"win","net":750},{"box":2,"cards":"4c As","stake":750,"insurance":0,"outcome":"win","net":750},{"box":2,"cards":"4h Kd 3h","stake":750,"insurance":0,"outcome":"win","net":750}]','hit stand stand split hit stand split stand hit stand');
INSERT INTO "rounds" VALUES(1,2,'2026-12-25T10:55:40Z',1,4250,-4250,101500,0,NULL,-1.51530184462821904123e-01,-3.06200521207487252883e-01,'8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','Jh Qh','[{"box":0,"cards":"7c 2c 9h","stake":1000,"insurance":0,"outcome":"loss","net":-1000},{"box":1,"cards":"3h 6d 3s Qd","stake":2500,"insurance":0,"outcome":"bust","net":-2500},{"box":2,"cards":"Qc 6c","stake":750,"insurance":0,"outcome":"loss","net":-750}]','hit stand hit hit stand');
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
