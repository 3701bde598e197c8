BEGIN TRANSACTION;
CREATE TABLE counting_setups (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        used_at REAL NOT NULL,
        setup TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
INSERT INTO "counting_setups" VALUES(1,'Trip',1.79861324509962344168e+09,'{"name": "Trip", "rules": "vegas", "others": "1", "count": "hi-lo", "ramp": "1:1,2:4", "bet": "5", "bankroll": "5000", "indices": "no", "index_file": "", "pace": "", "totals": "yes", "corrections": "at-once", "ask_every": "0"}');
CREATE TABLE counting_shoes (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        shoe INTEGER NOT NULL,
        at REAL NOT NULL,
        peeks INTEGER NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (profile, name, shoe)
    );
INSERT INTO "counting_shoes" VALUES(1,'Trip',0,1.79861324766248774527e+09,0,'{"rounds": 3, "hours": 0.02142857142857143, "net": -5.0, "expected": -0.1126136313142822, "offered": 0.0, "usually_offered": 0.11353584359228372, "usual_win": -0.013483552799310045, "peeks": 0, "tries": {"bets": 4, "chart": 2}, "misses": {"bets": 4, "chart": 0}, "costs": {"bets": 0.0773949038829679, "decks": 0.0}}');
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
INSERT INTO "decisions" VALUES(1,1,1,1,'H17','5',0,0.0,1000,'9s 8d','stand','stand','{"hit": -0.518963, "stand": -0.046138, "double": -1.037926}');
INSERT INTO "decisions" VALUES(1,2,1,1,'P4','T',1,-2.92639422332800558379e+00,1000,'4h 4c','stand','hit','{"hit": -0.248627, "stand": -0.541266, "double": -0.745112, "split": -0.568455}');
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
INSERT INTO "games" VALUES(1,1,'usual','',6,37,1.79861324503015184402e+09,'{"matches": {}, "last_bets": {"You": ["10"]}, "placed": {}, "top_ups": {}, "progress": {"dealt": 0, "missed": [], "par": 0.0, "is_scored": false}, "room": {}, "next_table": null, "side_bets": {"You": {"PP": "5"}}, "counting": {}}','{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6","seats":[["You","1025.00"]],"shoe":"7d Kd 4d 9c Jh Jh 2h 2s Js Th 3c 7h Kd Kc 3h Js 3s 8c Jd 5s Qh 3c 8c 4c 8s 3d 3h 5h Qs Kd 8d Qh Qc 9s Qh 2c 5c 9d Ts 5s Ac 5h 2d Th 7h 6d 6s 6c Ts Qs 4c Tc Ks 6h 8s 9c Ac 6d Jd 6s 5c 9d 3h 5c Jd Tc 4d Qd 2d Ad Js 5d 9c 5h As 7d As 4h 7d Kh 4h Kc 3s 2h 5c 6h 4c 5h 5h 6c Th Qs 4d 4h 4s Ks Kd 6c Tc 2s 5s 8d Ah 3c 2c 7d Td 5h 7h Qd 4d 8s 8h 8h 3c Th Ad 8h Jc 4d Ac 9c 6c Td Ad 7s 9c 9h 8h 7s 8s Ad 9h Td Ts Td Kd Ac Jc 4s 6h 4s 8h 9d 8c 9h 7c 8s 7c Th 7c 4s Ah 7h 3s 9s 3h 7h 7d Qd 3s 3d Ah Kh Ac 9s 6h 9h 6s 7s Js Ks 6d Qd Kh 8s Qc 3d 8c 2d Jd Jc 7s Qh 2c 9s 4s 5c 3c Qc 3d 7s Td 5d 9h 3s 8h Qc 7c 4d 2c Qs Ac Qh Kc 8c Ts Jd 2s 3h 9s 6d 5s Th 5d 5d Ah 5c 8d Kc Kc Qc Js Kh Qd Jh 7c Qs 5d Kh Jc Jc Jd 3s 7d Jc Ts 4c Ad 2d 2h 2h 3d As Kh Jh Kd 3h 6h Jh 9d 6s 2h 4c Ks 2s 2c 4s Tc 2s 5s Qh Js Jh Qs Ah 4h 2d 9c 5d 3d As Td 6s Ah 9h 7h 8d 2c 7s Qd 8d 6c 7c 9d Ad Kc Tc Ts 6h 2s 8c 6d As 6d Ks 6c 3c 2h Qc","discards":"9s 5s 8d 2d 4h Ks 4h Tc 4c 6s 9d","stacked":false,"cards_left":300,"seen":[0,1,0,3,1,1,0,1,2,2],"bets":[["You","10"]],"moves":[],"shuffles":[],"seats_after":null,"random_state":null,"side":[["You",[["PP","5"]]]]}',NULL);
INSERT INTO "games" VALUES(2,1,'counting','Trip',6,64,1.79861324766241669655e+09,'{"matches": {}, "last_bets": {"You": ["10"]}, "placed": {}, "top_ups": {}, "progress": {"dealt": 0, "missed": [], "par": 0.0, "is_scored": false}, "room": {}, "next_table": null, "side_bets": {"You": {}}, "counting": {"shoe": 0, "tally": {"rounds": 3, "hours": 0.02142857142857143, "net": -5.0, "expected": -0.1126136313142822, "offered": 0.0, "usually_offered": 0.11353584359228372, "usual_win": -0.013483552799310045, "peeks": 0, "tries": {"bets": 4, "chart": 2}, "misses": {"bets": 4, "chart": 0}, "costs": {"bets": 0.0773949038829679, "decks": 0.0}}, "round": {"rounds": 1, "hours": 0.007142857142857143, "net": 0, "expected": -0.04217617645165358, "offered": 0.0, "usually_offered": 0.03784528119742791, "usual_win": -0.004494517599770015, "peeks": 0, "tries": {}, "misses": {}, "costs": {}}, "remarks": [], "errors": [], "cards": "9s 6h 5h Ad 9d 6s 4c 2s 8c Kh 6c 7s As 2d 9c Ac 9c Qc 4d 9s Qc 2c Tc 3d Qd 7c 8c Qh Qd", "question": null, "questions_asked": 0, "rounds_unasked": 3}}','{"format":1,"rules":"6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500","seats":[["Mabel","995.00"],["You","4995.0"]],"shoe":"3d Qd 7c 8c Qh Kh Qd Ks 4s 8h 3h Kh 8d 9h 6h 6s Kc 4s Ah Kd Js 8d Ac 4c Ah 7s 9c Ks 6c Jc 7c 9d Kc 5c Ks Qs 3h As Kd 4h 2c 5s Jd Kd 3s 3h 4d Kh 3c 9h 5s 3c Jc Tc 8c 9s 9d Qs 9s 7d 6c Jd Kd 4s Qh 8h 2d 7h Jh 6d Kc 6c Tc 5h Qs 7d 2h Qc Qc 6h 3c 3d Qs 2h 2d Kc 2h 4h 5h Jc Jc Ks Ts 8d 8d Js Tc Qs 3d Th Td Jh Kh 7s Ad 5d Ts Kc Td Jd Jh 5c 5d 2c 2s 9d Ad 8s 6c 9d 7s 5c 5h Td Qs 3c Th 9h 6h Jc 3h Jh 5c Kd 6d 4s 6h 8h Ad 4h 8h 2d 2d 5s 7d 6d Tc 3h Qh 7h Js 3h Jh 5c 5h 3s 2s Ac 3s 8h Ts 4c 5d 8s 7d 5s 2d 4d 2s Ts 9c 8s Ks Jh Kd 5h Jd Jc Th 3c Ah Ts 5d 3s Kc 2h Js 8h Th 4c 4d Td 9d 3d 4h Ac 2s 6h Qc 8d 3c 4d 8c 9c Js Qc 6s As Ah 8d 7h 6c Th 2s Ac Qh Qd 6s 9s 8s 7d 6s 6d 9s 3s 5c 2h Ah Js 2c 8s 8s 6d 4c As 4h As Ad 7h 9h 2c 9h Td 4s 7h Qd Qh Ts 4c Td Ad Qh 6d Ac 2c Jd 5d 7d 4d Tc Qd 5d Th As 2h Kh 8c 3d 7s 7s 3d Qd 8c 6s 5s Ks 5s 9h 7c Ah 7c 3s 4h Jd 9c 7c 7c 7h","discards":"9s 6h 5h Ad 9d 6s 4c 2s 8c Kh 6c 7s As 2d 9c Ac 9c Qc 4d 9s Tc Qc 2c","stacked":false,"cards_left":288,"seen":[3,3,0,2,1,3,1,1,5,4],"bets":[["Mabel","5.00"],["You","10"]],"moves":["double"],"shuffles":[],"seats_after":null,"random_state":null}',NULL);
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
INSERT INTO "profiles" VALUES(1,'ann','Ann',1.79861324503023266795e+09,101000,0,2,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6',NULL,1);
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
INSERT INTO "rounds" VALUES(1,1,'2026-12-30T06:47:24Z',1,1000,-1000,98500,0,NULL,-6.18148808389493847892e-02,0.0,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6','5s 2d 4h Ks','[{"box":0,"cards":"9s 8d","stake":1000,"insurance":0,"outcome":"loss","net":-1000,"side":[["PP",500,-500]]}]','stand',500,-500,-3.05466237942122187387e-01);
INSERT INTO "rounds" VALUES(1,2,'2026-12-30T06:47:24Z',1,1000,1000,102500,0,NULL,-6.18148808389493847892e-02,-2.92639422332800558379e+00,'6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500 PP=25-12-6','Tc 6s 9d','[{"box":0,"cards":"4h 4c","stake":1000,"insurance":0,"outcome":"win","net":1000,"side":[["PP",500,3000]]}]','stand',500,3000,-3.05466237942122187387e-01);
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
