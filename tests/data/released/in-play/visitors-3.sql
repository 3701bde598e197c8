BEGIN TRANSACTION;
CREATE TABLE counting_setups (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        used_at REAL NOT NULL,
        setup TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
INSERT INTO "counting_setups" VALUES(1,'Trip',1.79861325551096200943e+09,'{"name": "Trip", "rules": "vegas", "others": "1", "count": "hi-lo", "ramp": "1:1,2:4", "bet": "5", "bankroll": "5000", "indices": "no", "index_file": "", "pace": "", "totals": "yes", "corrections": "at-once", "ask_every": "0"}');
CREATE TABLE counting_shoes (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        shoe INTEGER NOT NULL,
        at REAL NOT NULL,
        peeks INTEGER NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (profile, name, shoe)
    );
INSERT INTO "counting_shoes" VALUES(1,'Trip',0,1.79861325770268821715e+09,0,'{"rounds": 3, "hours": 0.02142857142857143, "net": 30.0, "expected": -0.13915192260295728, "offered": 0.0, "usually_offered": 0.11353584359228372, "usual_win": -0.013483552799310045, "peeks": 0, "tries": {"bets": 4, "chart": 3}, "misses": {"bets": 4, "chart": 0}, "costs": {"bets": 0.10011781525417765, "decks": 0.0}}');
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
INSERT INTO "decisions" VALUES(1,1,1,1,'P5','8',1,-8.06358331157972,1000,'5h 5c','stand','double','{"hit": 0.199537, "stand": -0.513325, "double": 0.293033, "split": -0.353518}');
INSERT INTO "decisions" VALUES(1,2,1,1,'H10','5',1,-6.91427664279053111329e+00,1000,'4c 6h','stand','double','{"hit": 0.26864, "stand": -0.154149, "double": 0.537279}');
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
INSERT INTO "game_rounds" VALUES(4,22,'{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500","seats":[["Ann","1000"],["Mabel","1000"],["Bob","1000"]],"shoe":"8h 8d 5c 2d 7d 4d Ac Ac Qh 6d Tc 7c 6s 8d 8c 6c Ks 6s Ad 3d 9h Tc 6d Th Ad Qh 7c Kd Kc Qc 8c Jd Ks 4h 2d Kd Td 3h 7s Qh 5h Tc 5s 7s 7h 8d 7s 2s 3c 6s 3s 2c 2d Kc 5c Jh 4c Qs Kc 5c 2s 7h 2d 8c Kh Ad 8h 9d 2c 6c 3d 6s Qd Kh 3d Ts 8s Jc 8d 3h 4h 7d 3h 5c Td Js 4c Td 6d Ks 3d Jc 6c Ks 2c 4c Ad Qs Qh As 9s 3c 6d 9s Qd Td 3h 6h Ah Ah 2s Th 8d 7c 7h 9c Qh Jc Kh 4d 6d Th Jh Kd 4s 5h 2c 7d Qd 5d 4h Tc 2h 8d 9d 9s Qs 5h Th Th Ac Jh 5d 3s 9h Jd 6d 6h Qc Js 7d Kd Qh 6h Ac Kc 8s 2h 4d 5c 8h Jc As Ts Ac 3h 3s 9c 3d 3s 4s 9s 4d Jd 4h Qd Ah 4c 2h Js Ts 2d 3c 4s 9h 2d 3c 9h As 5h Qc 5s Ts Jh 2h 3c Ks 8s 2s Kh 3c Jd 6c Js Js Kh 7h Qc 7s 9d 6h Tc Ks 5d Kd 8s Jc 4d 6c 6h 9d 5d 3d As Qd Jh 9c 7c 4c Qd 9s 7c 7s As 6h 7s 5h 9d 4d Qs 2c 9h 8c Jc 2s 8c 5s Jd Qc 5d Js 4h 2h Qc Ad 7d Ts 7c Th Ah 5d 8s 9c Td 5c Kh Jh 5h 6c 9c 4s 3h Jd 3s 3s 4s Tc 8c 9c 9s 5s 2h Ah 2c 8h Qs 5s 8s 5s Kc Ad 7h 4c 4h 6s Ah 2s Ts 7d Ac 6s 8h Qs 9d Kd 7h 8h 4s 9h Td Kc","discards":"","stacked":false,"cards_left":311,"seen":[0,0,0,0,0,0,0,0,0,0],"bets":[["Ann","25"],["Mabel","5.00"],["Bob","25"]],"moves":["stand","hit","stand"],"shuffles":[],"seats_after":[["Ann","975"],["Mabel","995.00"],["Bob","975"]],"random_state":null}');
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
INSERT INTO "games" VALUES(1,1,'usual','',6,36,1.79861325539725852009e+09,'{"matches": {}, "last_bets": {"You": ["10"]}, "placed": {}, "top_ups": {}, "progress": {"dealt": 0, "missed": [], "par": 0.0, "is_scored": false}, "room": {}, "next_table": null, "side_bets": {"You": {"PP": "5"}}, "counting": {}}','{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6","seats":[["You","1025.00"]],"shoe":"7c 8c As 4h 7s 7d 9c 4h 9h 7h Jc Jd 3c 6s Qh Ah Jh 3h 6h 2c Qc 6c Ts 7h 5h Kd Jd Js Kc Jd Ac Qh 7s 8h 8h 4h Kd 5h 4c Kh 3h 3h Qd 8s 6h 2d Td 9c 3d Ad Qc 4c Ts Qd 2d Ac 2s 4d 9h Ah 8h 7d Kd Qs 2s 6c 3h 4s Js 9c 5d 6d Ad 7s Qd 2s 8c Qs Td Tc 8c As Ac 3d 6h Jh Kc 7c Js Th 6h Qs Ts 5s 7d 8h Qs 4s 6s 2d Ac Kh Tc 4s 7h 5d Ks Jc Ks 5s 7s Ah 9d 5s 9h 9h 3d Ad 7c Td 2c 2d 4h Qd 2c Jc 8c 4d Qc 3s 7d Ks Ah Ks As 5h 9s Kh Tc 6s 7s 3s 7h Jh Jd 4d Jd Ac 9d 5s 4h 5h 8d Js 6s 4c 4s Ac Qh Td 3d As 4h Kh 3d 7h 5d Th 9h 3s 6c As Tc 6s 9s 8s 7c Kh 4d 2c 9s 2h 6d Kd Ah 3s 4d Js Jh 8s Kc Ts 6d 5d 5h Kd Jc 8c 2s 7h 5c 6c 6s 5c 2s 4s Kh Qd 2h 7c Td Th 6d Qd 5d Js 6d 5c 7d Ad 9s 8s Ks 9d Qh Ah 8d Kc Td 8s 6h 7d 9s Jh 3d 3c As Qc 4d Qc 9s 3h Th 5c 2c 5c Ks 2d 3c Tc 3c 5s 4s Jc 7s Qh 8s Jh Jd 5d 9c Kc 3s 8c 9d 2c Ts Th Qh 6c Qs 3h 9c 3c Jc Ad 2h 2d Qc 9h 2h 6d 8d 3c 9d Ad 7c Ts 9c Tc 6c Qs 4c 8h 9d 8d Th 2s 8h","discards":"5h 8d 5c 2h 2h Kc 4c 5s 6h 8d 3s 4c","stacked":false,"cards_left":299,"seen":[0,2,1,2,3,1,0,2,0,1],"bets":[["You","10"]],"moves":[],"shuffles":[],"seats_after":null,"random_state":null,"side":[["You",[["PP","5"]]]]}',NULL);
INSERT INTO "games" VALUES(2,2,'usual','',0,0,1.79861325503288769717e+09,'{}',NULL,NULL);
INSERT INTO "games" VALUES(3,1,'counting','Trip',7,60,1.79861325770263671876e+09,'{"matches": {}, "last_bets": {"You": ["10"]}, "placed": {}, "top_ups": {}, "progress": {"dealt": 0, "missed": [], "par": 0.0, "is_scored": false}, "room": {}, "next_table": null, "side_bets": {"You": {}}, "counting": {"shoe": 0, "tally": {"rounds": 3, "hours": 0.02142857142857143, "net": 30.0, "expected": -0.13915192260295728, "offered": 0.0, "usually_offered": 0.11353584359228372, "usual_win": -0.013483552799310045, "peeks": 0, "tries": {"bets": 4, "chart": 3}, "misses": {"bets": 4, "chart": 0}, "costs": {"bets": 0.10011781525417765, "decks": 0.0}}, "round": {"rounds": 1, "hours": 0.007142857142857143, "net": 0, "expected": -0.06108370790539802, "offered": 0.0, "usually_offered": 0.03784528119742791, "usual_win": -0.004494517599770015, "peeks": 0, "tries": {}, "misses": {}, "costs": {}}, "remarks": [], "errors": [], "cards": "9d 8h 6h 6h Js 6c 4d Ah 8d Js 4c 9d 8h 2c 8s 9c Kd Qd 3s Qc Jc Qc 5c 9d Th 6s 5d 7h", "question": null, "questions_asked": 0, "rounds_unasked": 3}}','{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500","seats":[["Mabel","1005.00"],["You","5030"]],"shoe":"9d Th 6s 5d 7h 2d Ad 5d Tc Ac 8d 6d 3s 5h 6h 9c 3c Qd Ks Qd 2d 4d Qd Ad Ts 3h 7c 9h 6d 4c 8h 5s 3h 5h 7s 3d 7s 8h 9c Ts 4s 8c Ks 9c Qc Tc Kc 7h Jd 5s Jh Kc Qh Ts 9d 3s 6s Kh Qh Jh 9h 4s 2h Ks 9s 4s 7s Ah 3h Jc 2c 4s 7d 4d As Jc Kd Ad Kh 2h Jh Td 6c Kc 7c 5s 5c As Qs 2d 2h 9d 6c 8d 7s Kd 8s 4s 7d 8c Ah 9h 3c Th Td Qc 8s 8s 5d 2s 6d 2c 6s Jd Qs Qd Jh 2c 7c 8d Jh Td Ac Jh 6h Qh 7s 9s 7d 5h 7c Kc Ks 8c Ts 3c 8d 6s 5c Qs Kd 8h Ah 3s 5d 9h 3d 2c 3h 5c 5d Qc 9s Js 5s 4s 9d Ad Ac Kd Ac 4h 4d 4h 9s 6s Jd 7c 6d 2d As 9s 7d Jc 2h 2d 2s Qc 6s Kh Kh Jc Ad 3c 6d Kh Js 9h As Ac 3c 6c 9h Jd Tc 3d Jd Kc 2d 3c 3d 4c Th Qh Js 4d 9c 4h 2s 4h 8c Th 9s Kd Tc Tc 4c 5h Jc 3h Td 5c 2c Ac 4c Js Td 8d 2s 7h 2s Ks 2h Qh Ah 5c 4d As 4c 3s 3d 7d 6c Kh 5s 7d 8c 2s 7h 6h Ts 7s 9c 8h Qh 6c Ah Qs 6h Tc Jd 5d Kc 5h 5h Qs Ad Th 8s Qs Ks 3h 7h Ts As 4h 7h 2h 3d 3s Td 8c 4h Qd 7c Th 8s 6d","discards":"9d 8h 6h 6h Js 6c 4d Ah 8d Js 4c 9d 8h 2c 8s 9c Kd Qd 3s Qc Jc Qc 5c","stacked":false,"cards_left":288,"seen":[1,1,1,2,1,3,0,4,3,7],"bets":[["Mabel","5.00"],["You","10"]],"moves":["stand"],"shuffles":[],"seats_after":null,"random_state":null}',NULL);
INSERT INTO "games" VALUES(4,1,'room','YH537B',9,32,1.79861325780568885807e+09,'{"matches": {}, "last_bets": {"Ann": ["25"], "Bob": ["25"]}, "placed": {}, "top_ups": {}, "progress": {"dealt": 0, "missed": [], "par": 0.0, "is_scored": false}, "room": {"settings": [null, 300, 1, true], "members": [{"profile": 1, "name": "Ann", "status": "seated", "misses": 0, "chips": null, "tally": {"decisions": 1, "right": 1, "par": -0.15453720209737346}}, {"profile": 2, "name": "Bob", "status": "seated", "misses": 0, "chips": null, "tally": {"decisions": 1, "right": 0, "par": -6.678131879580043}}], "rounds": 1, "reactions": []}, "next_table": null, "side_bets": {"Ann": {}, "Bob": {}}, "counting": {}}','{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500","seats":[["Ann","975"],["Mabel","995.00"],["Bob","975"]],"shoe":"Tc 7c 6s 8d 8c 6c Ks 6s Ad 3d 9h Tc 6d Th Ad Qh 7c Kd Kc Qc 8c Jd Ks 4h 2d Kd Td 3h 7s Qh 5h Tc 5s 7s 7h 8d 7s 2s 3c 6s 3s 2c 2d Kc 5c Jh 4c Qs Kc 5c 2s 7h 2d 8c Kh Ad 8h 9d 2c 6c 3d 6s Qd Kh 3d Ts 8s Jc 8d 3h 4h 7d 3h 5c Td Js 4c Td 6d Ks 3d Jc 6c Ks 2c 4c Ad Qs Qh As 9s 3c 6d 9s Qd Td 3h 6h Ah Ah 2s Th 8d 7c 7h 9c Qh Jc Kh 4d 6d Th Jh Kd 4s 5h 2c 7d Qd 5d 4h Tc 2h 8d 9d 9s Qs 5h Th Th Ac Jh 5d 3s 9h Jd 6d 6h Qc Js 7d Kd Qh 6h Ac Kc 8s 2h 4d 5c 8h Jc As Ts Ac 3h 3s 9c 3d 3s 4s 9s 4d Jd 4h Qd Ah 4c 2h Js Ts 2d 3c 4s 9h 2d 3c 9h As 5h Qc 5s Ts Jh 2h 3c Ks 8s 2s Kh 3c Jd 6c Js Js Kh 7h Qc 7s 9d 6h Tc Ks 5d Kd 8s Jc 4d 6c 6h 9d 5d 3d As Qd Jh 9c 7c 4c Qd 9s 7c 7s As 6h 7s 5h 9d 4d Qs 2c 9h 8c Jc 2s 8c 5s Jd Qc 5d Js 4h 2h Qc Ad 7d Ts 7c Th Ah 5d 8s 9c Td 5c Kh Jh 5h 6c 9c 4s 3h Jd 3s 3s 4s Tc 8c 9c 9s 5s 2h Ah 2c 8h Qs 5s 8s 5s Kc Ad 7h 4c 4h 6s Ah 2s Ts 7d Ac 6s 8h Qs 9d Kd 7h 8h 4s 9h Td Kc","discards":"8h 8d 5c 2d 7d 4d Ac Ac Qh 6d","stacked":false,"cards_left":301,"seen":[2,1,0,1,1,1,1,2,0,1],"bets":[["Ann","25"],["Mabel","5.00"],["Bob","25"]],"moves":[],"shuffles":[],"seats_after":null,"random_state":null}',NULL);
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
INSERT INTO "profiles" VALUES(1,'visitor:f78313a417cfebfed00df14811394f305542735ae6b73c9b613b70fc1c865487','Ann',1.79861325539738440516e+09,101000,0,2,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6',NULL,1);
INSERT INTO "profiles" VALUES(2,'visitor:d9273703dd6ae850e26659775d774bd7982ca88f4ad90c4398518944aaab6308','Bob',1.79861325503280162813e+09,100000,0,0,NULL,NULL,1);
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
INSERT INTO "rooms" VALUES('YH537B',4,300,1.79861355780573129651e+09);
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
        moves TEXT NOT NULL, side_bet INTEGER NOT NULL DEFAULT 0, side_net INTEGER NOT NULL DEFAULT 0, side_expected REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (profile, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:47:35Z',1,1000,1000,104000,0,NULL,-6.18148808389493847892e-02,-8.06358331157972,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6','8d 2h 2h Kc','[{"box":0,"cards":"5h 5c","stake":1000,"insurance":0,"outcome":"win","net":1000,"side":[["PP",500,3000]]}]','stand',500,3000,-3.05466237942122187387e-01);
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:35Z',1,1000,-1000,102500,0,NULL,-6.18148808389493847892e-02,-6.91427664279053111329e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6','5s 8d 3s 4c','[{"box":0,"cards":"4c 6h","stake":1000,"insurance":0,"outcome":"loss","net":-1000,"side":[["PP",500,-500]]}]','stand',500,-500,-3.05466237942122187387e-01);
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
INSERT INTO "tables" VALUES(1,'','6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6');
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
CREATE INDEX rooms_by_due ON rooms (due);
CREATE INDEX drills_by_profile ON drills (profile);
CREATE INDEX mistakes_by_round ON decisions (profile, mistake, round) WHERE mistake = 1;
CREATE INDEX practice_in_order ON practice (profile, id);
DELETE FROM "sqlite_sequence";
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 3;
