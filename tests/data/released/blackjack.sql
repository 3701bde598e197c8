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
INSERT INTO "decisions" VALUES(2,1,1,1,'INS','A',1,-2.47524752475247744598e-01,1000,'6h Ac','insure','decline','{"insure": -0.024752, "decline": 0.0}');
INSERT INTO "decisions" VALUES(2,1,2,1,'INS','A',1,-4.95049504950495489197e-01,2000,'Ac 7c','insure','decline','{"insure": -0.024752, "decline": 0.0}');
INSERT INTO "decisions" VALUES(2,1,3,1,'S17','A',1,-2.90378374167991815113e+00,1000,'6h Ac','stand','hit','{"hit": -0.190002, "stand": -0.480381, "double": -0.533008, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,1,4,1,'S18','A',0,0.0,2000,'Ac 7c','stand','stand','{"hit": -0.100359, "stand": -0.100502, "double": -0.360929, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,2,1,1,'H19','7',0,0.0,1000,'Kc 9s','stand','stand','{"hit": -0.707224, "stand": 0.613132, "double": -1.414448, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,2,2,1,'S13','7',0,0.0,2000,'2d Ah','hit','hit','{"hit": 0.11542, "stand": -0.468732, "double": -0.170646, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,2,3,1,'H12','7',0,0.0,2000,'2d Ah 9c','hit','hit','{"hit": -0.228864, "stand": -0.477623}');
INSERT INTO "decisions" VALUES(2,3,1,1,'H12','T',0,0.0,1000,'Td 2c','hit','hit','{"hit": -0.36457, "stand": -0.540092, "double": -0.769083, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,3,2,1,'H17','T',0,0.0,1000,'Td 2c 5c','stand','stand','{"hit": -0.576928, "stand": -0.418862}');
INSERT INTO "decisions" VALUES(2,3,3,1,'H17','T',0,0.0,2000,'Kd 7h','stand','stand','{"hit": -0.571003, "stand": -0.415965, "double": -1.142007, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,4,1,1,'H18','5',0,0.0,1000,'8d Ks','stand','stand','{"hit": -0.603364, "stand": 0.20102, "double": -1.206727, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,4,2,1,'H19','5',0,0.0,2000,'9d Kh','stand','stand','{"hit": -0.717644, "stand": 0.443429, "double": -1.435288, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,5,1,1,'H13','6',1,-7.68622350850324265181e-01,1000,'Ts 3s','hit','stand','{"hit": -0.232503, "stand": -0.155641, "double": -0.465006, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,5,2,1,'H12','6',1,-1.66111532608819167933e-01,2000,'2s Jd','hit','stand','{"hit": -0.165123, "stand": -0.156818, "double": -0.330246, "surrender": -0.5}');
INSERT INTO "decisions" VALUES(2,5,3,1,'H17','6',0,0.0,2000,'2s Jd 5d','stand','stand','{"hit": -0.503244, "stand": 0.022833}');
INSERT INTO "decisions" VALUES(2,6,1,1,'INS','A',1,-3.96039603960395836246e-01,1000,'As Qc','insure','decline','{"insure": -0.039604, "decline": 0.0}');
INSERT INTO "decisions" VALUES(3,1,1,1,'H13','T',0,0.0,500,'6h 7h','hit','hit','{"hit": -0.450337, "stand": -0.530953, "double": -0.90827}');
INSERT INTO "decisions" VALUES(3,1,2,1,'H18','T',0,0.0,500,'6h 7h 5c','stand','stand','{"hit": -0.617697, "stand": -0.195857}');
INSERT INTO "decisions" VALUES(3,1,3,1,'S20','T',0,0.0,500,'Ah 9c','stand','stand','{"hit": 0.00822, "stand": 0.554551, "double": -0.052039}');
INSERT INTO "decisions" VALUES(3,1,4,1,'S13','T',0,0.0,500,'Ac 2c','hit','hit','{"hit": -0.089645, "stand": -0.538705, "double": -0.478997}');
INSERT INTO "decisions" VALUES(3,1,5,1,'S19','T',0,0.0,500,'Ac 2c 6c','stand','stand','{"hit": -0.113221, "stand": 0.065878}');
INSERT INTO "decisions" VALUES(3,2,1,1,'PT','8',1,-2.14699148378631488043e+00,500,'Ks Th','split','stand','{"hit": -0.842727, "stand": 0.783251, "double": -1.685455, "split": 0.353853}');
INSERT INTO "decisions" VALUES(3,2,2,1,'H19','8',0,0.0,500,'Ks 9s','stand','stand','{"hit": -0.691562, "stand": 0.566225, "double": -1.383123}');
INSERT INTO "decisions" VALUES(3,2,3,1,'H15','8',1,-5.83625195241991301386e-01,500,'Th 5d','stand','hit','{"hit": -0.405814, "stand": -0.522539, "double": -0.821412}');
INSERT INTO "decisions" VALUES(3,2,4,1,'S13','8',0,0.0,500,'2s As','hit','hit','{"hit": 0.039113, "stand": -0.507685, "double": -0.312387}');
INSERT INTO "decisions" VALUES(3,2,5,1,'H13','8',0,0.0,500,'2s As Qs','hit','hit','{"hit": -0.325085, "stand": -0.505682}');
INSERT INTO "decisions" VALUES(3,2,6,1,'PT','8',1,-2.14699148378631488043e+00,500,'Jd Ts','split','stand','{"hit": -0.842727, "stand": 0.783251, "double": -1.685455, "split": 0.353853}');
INSERT INTO "decisions" VALUES(3,2,7,1,'H14','8',0,0.0,500,'Jd 4h','hit','hit','{"hit": -0.342946, "stand": -0.522074, "double": -0.714051}');
INSERT INTO "decisions" VALUES(3,2,8,1,'H14','8',0,0.0,500,'Ts 4c','hit','hit','{"hit": -0.342946, "stand": -0.522074, "double": -0.714051}');
INSERT INTO "decisions" VALUES(3,2,9,1,'H17','8',0,0.0,500,'Ts 4c 3s','stand','stand','{"hit": -0.529897, "stand": -0.378278}');
INSERT INTO "decisions" VALUES(3,3,1,1,'INS','A',1,-2.0408163265306117351e-01,500,'4d Qd','insure','decline','{"insure": -0.040816, "decline": 0.0}');
INSERT INTO "decisions" VALUES(3,3,2,1,'INS','A',1,-2.0408163265306117351e-01,500,'2d Jh','insure','decline','{"insure": -0.040816, "decline": 0.0}');
INSERT INTO "decisions" VALUES(3,3,3,1,'INS','A',1,-5.10204081632653627664e-02,500,'4s 8h','insure','decline','{"insure": -0.010204, "decline": 0.0}');
INSERT INTO "decisions" VALUES(3,4,1,1,'PT','2',1,-1.57328530488716777924e+00,500,'Kh Qh','split','stand','{"hit": -0.846767, "stand": 0.62194, "double": -1.693533, "split": 0.307283}');
INSERT INTO "decisions" VALUES(3,4,2,1,'H17','2',0,0.0,500,'Kh 7d','stand','stand','{"hit": -0.53268, "stand": -0.178446, "double": -1.06536}');
INSERT INTO "decisions" VALUES(3,4,3,1,'PT','2',1,-1.75454335377997105993e+00,500,'Qh Kd','split','stand','{"hit": -0.843668, "stand": 0.617699, "double": -1.687336, "split": 0.26679}');
INSERT INTO "decisions" VALUES(3,4,4,1,'H15','2',0,0.0,500,'Qh 5s','stand','stand','{"hit": -0.423516, "stand": -0.325989, "double": -0.847032}');
INSERT INTO "decisions" VALUES(3,4,5,1,'H15','2',0,0.0,500,'Kd 5h','stand','stand','{"hit": -0.423516, "stand": -0.325989, "double": -0.847032}');
INSERT INTO "decisions" VALUES(3,4,6,1,'H16','2',0,0.0,500,'Tc 6d','stand','stand','{"hit": -0.467345, "stand": -0.290383, "double": -0.934691}');
INSERT INTO "decisions" VALUES(3,4,7,1,'H16','2',0,0.0,500,'7c 9h','stand','stand','{"hit": -0.457901, "stand": -0.269723, "double": -0.915802}');
INSERT INTO "decisions" VALUES(3,5,1,1,'H16','2',0,0.0,500,'7c 9s','stand','stand','{"hit": -0.457901, "stand": -0.269723, "double": -0.915802}');
INSERT INTO "decisions" VALUES(3,5,2,1,'PA','2',0,0.0,500,'As Ah','split','split','{"hit": 0.093896, "stand": -0.270691, "double": -0.017397, "split": 0.845512}');
INSERT INTO "decisions" VALUES(3,5,3,1,'H18','2',0,0.0,500,'8c Jc','stand','stand','{"hit": -0.63354, "stand": 0.107288, "double": -1.267079}');
INSERT INTO "decisions" VALUES(3,6,1,1,'H16','T',1,-3.01270205193288065359e-02,500,'7h 9d','stand','hit','{"hit": -0.512009, "stand": -0.518034, "double": -1.024017}');
INSERT INTO "decisions" VALUES(3,6,2,1,'H18','T',0,0.0,500,'8d Qs','stand','stand','{"hit": -0.622794, "stand": -0.155192, "double": -1.245589}');
INSERT INTO "decisions" VALUES(3,6,3,1,'H15','T',1,-0.18103977753264,500,'5c Ts','stand','hit','{"hit": -0.502225, "stand": -0.538433, "double": -1.002183}');
INSERT INTO "decisions" VALUES(3,7,1,1,'H11','6',1,-1.77665928211615531395e+00,500,'3h 8s','hit','double','{"hit": 0.355332, "stand": -0.114577, "double": 0.710664}');
INSERT INTO "decisions" VALUES(3,7,2,1,'H13','6',1,-8.62319669672398370074e-01,500,'3h 8s 2h','hit','stand','{"hit": -0.267246, "stand": -0.094782}');
INSERT INTO "decisions" VALUES(3,7,3,1,'P5','6',1,-2.35755660553280321778e+00,500,'5d 5s','split','double','{"hit": 0.354212, "stand": -0.076807, "double": 0.708425, "split": 0.236913}');
INSERT INTO "decisions" VALUES(3,7,4,1,'H12','6',1,-4.06806900359660827959e-01,500,'5d 7d','hit','stand','{"hit": -0.16666, "stand": -0.085299, "double": -0.33332}');
INSERT INTO "decisions" VALUES(3,7,5,1,'H8','6',1,-2.75016324380604748611e-01,500,'5s 3d','hit','double','{"hit": 0.184441, "stand": -0.05237, "double": 0.239444}');
INSERT INTO "decisions" VALUES(3,7,6,1,'H18','6',0,0.0,500,'5s 3d Th','stand','stand','{"hit": -0.604621, "stand": 0.281422}');
INSERT INTO "decisions" VALUES(3,7,7,1,'S17','6',1,-1.32535375123987053669e+00,500,'Ad 6h','stand','double','{"hit": 0.131582, "stand": -0.001906, "double": 0.263165}');
INSERT INTO "decisions" VALUES(3,8,1,1,'P4','T',1,-1.60562602985726599058e+00,500,'4c 4d','split','hit','{"hit": -0.245255, "stand": -0.547191, "double": -0.738996, "split": -0.56638}');
INSERT INTO "decisions" VALUES(3,8,2,1,'P4','T',1,-1.66673410473143102095e+00,500,'4c 4s','split','hit','{"hit": -0.250313, "stand": -0.555132, "double": -0.747246, "split": -0.58366}');
INSERT INTO "decisions" VALUES(3,8,3,1,'H14','T',0,0.0,500,'4c Qc','hit','hit','{"hit": -0.468929, "stand": -0.553131, "double": -0.935478}');
INSERT INTO "decisions" VALUES(3,8,4,1,'H19','T',0,0.0,500,'4c Qc 5h','stand','stand','{"hit": -0.690572, "stand": 0.075004}');
INSERT INTO "decisions" VALUES(3,8,5,1,'H11','T',1,-4.22482284509164196517e-01,500,'4s 7s','hit','double','{"hit": 0.11723, "stand": -0.543018, "double": 0.201727}');
INSERT INTO "decisions" VALUES(3,8,6,1,'H19','T',0,0.0,500,'4s 7s 8h','stand','stand','{"hit": -0.693085, "stand": 0.02604}');
INSERT INTO "decisions" VALUES(3,8,7,1,'H7','T',0,0.0,500,'4d 3c','hit','hit','{"hit": -0.373218, "stand": -0.564579, "double": -0.984034}');
INSERT INTO "decisions" VALUES(3,8,8,1,'H9','T',0,0.0,500,'4d 3c 2s','hit','hit','{"hit": -0.159138, "stand": -0.571168}');
INSERT INTO "decisions" VALUES(3,8,9,1,'H15','T',0,0.0,500,'4d 3c 2s 6s','stand','hit','{"hit": -0.58925, "stand": -0.586665}');
INSERT INTO "decisions" VALUES(3,8,10,1,'P9','T',1,-6.36292986106123725775e-01,500,'9c 9h','split','stand','{"hit": -0.624465, "stand": -0.133285, "double": -1.248929, "split": -0.260544}');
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
INSERT INTO "profiles" VALUES(1,'split','Split',1.79819614078747701648e+09,22,92250,0,2,0,0,'1000 2500 750','8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','{"rules": "8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500", "bankroll": "1015.00", "shoe": "8d Td Kd Qh Kh Kh 6s 7h Kh 3d 4d 3d Tc 3c 7h 7d 2d Qd 7c Kh Kc 6c 5c 3c 5s Tc 6d 2d 4s 9s Kc Ad Qc 7s 4h 8h Jh Kc Ad Ad 9c Ad 6s Qc 5h 6c 3c 8h 9d 4d 5d 3s 2s Ks 5s 3s Ks 3c 2s 6h Js Js 9s 8h 5c Js 8c 6c 4d 6s Qd 7d 2d 4s 6d 9c 8h Js 7c 3c Jc 4h 2s 4c Ah 7d 6d Ac Ad Tc 7d 3c Jd 9h 8h 4h Jd 8c Ah 8d 9d Ac As 2c Jh Ah Js As Ts 7s 6h 5h 5s 9c 5h Kd Td Qh 4h 8s 2d Th 6d 9d 6s Tc 4h 5c Ac Ah Qs 2s 2h 6s 4c 7h Qh 4c 4c Jh 2s 2s Qd Qh 5s Ad Jc Qs 3c 2h 2h 6h 2h 6s Ac 6h Ts 7c 4h 3s Kc Jd 2d 7s 5h 2s 9d Ac As 8d As 5s Td Kc 5c 3d 2h 7d Td Ks Js Kd 7d Ah 7s 2s 7h 3h 4d 9s 7s Ts 3s Ts Th Ts 6h 9h 2d 8s Jc Th 9c 2c Jc 5c Tc 5s 9h 6h 4h 9c Th Qc 7s Kc Kh 8c 3h 9d 8c Jd Jh Qd Ks 7c Ah Js Qc 2d 8s Th 7h Qh Jc Qs 2h Ts 9h 9h 2d 3h 5d 8c Jd Th 5s Th 5h Qs As 2h Ts 3h 8h 4c Ks Qc Kd Ks Jc 8c Jd 4d Th Kh 6d Qd Kh Jh 9d 8d Qs 2c 5c 6c 7d Ah 4s 5h 5s 9h Ac 5d 9c Qs Qc 3d Qs Kh 3d Jc Ks 9s Ad 7h 5h Jd 9c 4s 5d Kd As 5d 8s 6c 4s 8h Ah 7s 8d Jd 9d 3s 3h 5c Jc 4d 8s 4d 7c 9d 5d 9s Qh 6c 9s Ac Ts 8c Kd 5d Tc Ks As 7h 7d Qc Td Jh 2c 5d 4s 7h 7c 3d Qs 9h Qd 8s Jh 5h 6d 9s 2c 4d 8d 6s Kd 4s Kc Td 7c 5c 8s 3h 2h Tc 6d Qh 9c 3s Td 3c 3d Qd Kc Js Ac 7s 8d 6s 3s 6c 6h Tc 3d", "discards": "Ad 8c 4s 4c 2c Td 4c 4c 2c 6h 8h 4h As Kd 3h 8d 9s 7c 3h Qc Jh 2c 6d 6c Qh 9h 3s Qd", "stacked": false, "bets": ["10", "25", "7.50"], "moves": ["stand", "split", "split"], "shuffles": []}',NULL,1);
INSERT INTO "profiles" VALUES(2,'insured','Insured',1.79819614136472415927e+09,23,96000,0,5,0,0,'1000 2000','2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','{"rules": "2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500", "bankroll": "995.00", "shoe": "As Ts Ad Qc 6c 9s 8s 5d 5s Qs 6h Jc Jh 2h 4h Js 8s 4c 7d Qh 3d Th 3s 4d 2c 2d 4s 4c Ad 9c Qd Ks Jh 8h Td Tc Kh 4d 9h Tc 7c 2h 4h Qd Qh 6d 9h Js 7d Kd 4s Qc 5s 5h 3c 3h 5h 7s 8h 7s 8c 3c 2s 6s", "discards": "6h Ac Ah Ac 7c As 8c Kc 2d 7h 9s Ah Jc 9c Kc Td Kd Jd 2c 7h 6s 5c 6c 8d 9d 5c Ks Kh 9d Qs Ts 2s 6d 3s Jd 3h 8d 5d Th", "stacked": false, "bets": ["10", "20"], "moves": ["insure"], "shuffles": []}',NULL,1);
INSERT INTO "profiles" VALUES(3,'shuffled','Shuffled',1.79819614216326427455e+09,56,93500,0,7,0,0,'500 500 500','1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','{"rules": "1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500", "bankroll": "965.00", "shoe": "4c 9c Ks Tc 4d 9h 4h Qd 4s Qc 5h 7s 8h 3c 2s 6s", "discards": "7c As 8c 2d 9s Ah Jc Kc Td Kd Jd 7h 8d 5c Kh 9d Qs Ts 6d 3s 3h 5d Ad 6c 8s 5s 6h Jh 2h Js 7d Qh 3d Th 2c", "stacked": false, "bets": ["5", "5", "5"], "moves": ["split", "split", "hit", "stand", "hit", "stand", "hit", "hit", "stand", "split"], "shuffles": ["As 2d 3s Ts Jh Kh Jd 5s 2h Js 9d 5c Td 6h Ad Qh 7d 5d Kd Ah Th 8d Qs 6c Kc 7h 8c 6d 3h 9s 2c Jc 7c 8s 3d"]}',NULL,1);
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
INSERT INTO "rounds" VALUES(2,1,'2026-12-25T10:55:41Z',1,3000,-4500,95500,0,NULL,-4.32137941477989118155e-02,-3.64635799910566138493e+00,'2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','Ah As 8c','[{"box":0,"cards":"6h Ac","stake":1000,"insurance":500,"outcome":"loss","net":-1000},{"box":1,"cards":"Ac 7c","stake":2000,"insurance":1000,"outcome":"loss","net":-2000}]','insure insure stand stand');
INSERT INTO "rounds" VALUES(2,2,'2026-12-25T10:55:41Z',1,3000,-1000,94500,0,NULL,-4.32137941477989118155e-02,0.0,'2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','7h Jc','[{"box":0,"cards":"Kc 9s","stake":1000,"insurance":0,"outcome":"win","net":1000},{"box":1,"cards":"2d Ah 9c Kc","stake":2000,"insurance":0,"outcome":"bust","net":-2000}]','stand hit hit');
INSERT INTO "rounds" VALUES(2,3,'2026-12-25T10:55:41Z',1,3000,3000,97500,0,NULL,-4.32137941477989118155e-02,0.0,'2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','Jd 6s 6c','[{"box":0,"cards":"Td 2c 5c","stake":1000,"insurance":0,"outcome":"win","net":1000},{"box":1,"cards":"Kd 7h","stake":2000,"insurance":0,"outcome":"win","net":2000}]','hit stand stand');
INSERT INTO "rounds" VALUES(2,4,'2026-12-25T10:55:41Z',1,3000,3000,100500,0,NULL,-4.32137941477989118155e-02,0.0,'2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','5c 9d Qs','[{"box":0,"cards":"8d Ks","stake":1000,"insurance":0,"outcome":"win","net":1000},{"box":1,"cards":"9d Kh","stake":2000,"insurance":0,"outcome":"win","net":2000}]','stand stand');
INSERT INTO "rounds" VALUES(2,5,'2026-12-25T10:55:41Z',1,3000,-1000,99500,0,NULL,-4.32137941477989118155e-02,-9.34733883459143433114e-01,'2D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500','6d 3h Th','[{"box":0,"cards":"Ts 3s 8d","stake":1000,"insurance":0,"outcome":"win","net":1000},{"box":1,"cards":"2s Jd 5d","stake":2000,"insurance":0,"outcome":"loss","net":-2000}]','hit hit stand');
INSERT INTO "rounds" VALUES(3,1,'2026-12-25T10:55:42Z',1,1500,1500,101500,0,NULL,0.0166855124900938,0.0,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','Kc 6s 9d','[{"box":0,"cards":"6h 7h 5c","stake":500,"insurance":0,"outcome":"win","net":500},{"box":1,"cards":"Ah 9c","stake":500,"insurance":0,"outcome":"win","net":500},{"box":2,"cards":"Ac 2c 6c","stake":500,"insurance":0,"outcome":"win","net":500}]','hit stand stand hit stand');
INSERT INTO "rounds" VALUES(3,2,'2026-12-25T10:55:42Z',1,1500,-1500,100000,0,NULL,0.0166855124900938,-4.8776081628146208402e+00,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','8d Qc','[{"box":0,"cards":"Ks 9s","stake":500,"insurance":0,"outcome":"win","net":500},{"box":0,"cards":"Th 5d","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":1,"cards":"2s As Qs Jc","stake":500,"insurance":0,"outcome":"bust","net":-500},{"box":2,"cards":"Jd 4h 8s","stake":500,"insurance":0,"outcome":"bust","net":-500},{"box":2,"cards":"Ts 4c 3s","stake":500,"insurance":0,"outcome":"loss","net":-500}]','split stand stand hit hit split hit hit stand');
INSERT INTO "rounds" VALUES(3,3,'2026-12-25T10:55:42Z',1,1500,0,100000,0,NULL,0.0166855124900938,-4.59183673469387709786e-01,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','Ad Td','[{"box":0,"cards":"4d Qd","stake":500,"insurance":250,"outcome":"loss","net":-500},{"box":1,"cards":"2d Jh","stake":500,"insurance":250,"outcome":"loss","net":-500},{"box":2,"cards":"4s 8h","stake":500,"insurance":250,"outcome":"loss","net":-500}]','insure insure insure');
INSERT INTO "rounds" VALUES(3,4,'2026-12-25T10:55:42Z',1,1500,-2500,97500,0,NULL,0.0166855124900938,-3.32782865866713883917e+00,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','2h Js 3c 3h','[{"box":0,"cards":"Kh 7d","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":0,"cards":"Qh 5s","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":0,"cards":"Kd 5h","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":1,"cards":"Tc 6d","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":2,"cards":"7c 9h","stake":500,"insurance":0,"outcome":"loss","net":-500}]','split stand split stand stand stand stand');
INSERT INTO "rounds" VALUES(3,5,'2026-12-25T10:55:42Z',1,1500,2000,99500,0,NULL,0.0166855124900938,0.0,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','2d Kc Jd','[{"box":0,"cards":"7c 9s","stake":500,"insurance":0,"outcome":"win","net":500},{"box":1,"cards":"As Td","stake":500,"insurance":0,"outcome":"win","net":500},{"box":1,"cards":"Ah Kd","stake":500,"insurance":0,"outcome":"win","net":500},{"box":2,"cards":"8c Jc","stake":500,"insurance":0,"outcome":"win","net":500}]','stand split stand');
INSERT INTO "rounds" VALUES(3,6,'2026-12-25T10:55:42Z',1,1500,-1500,98000,0,NULL,0.0166855124900938,-2.11166798051968807037e-01,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','Kh 6d 3s','[{"box":0,"cards":"7h 9d","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":1,"cards":"8d Qs","stake":500,"insurance":0,"outcome":"loss","net":-500},{"box":2,"cards":"5c Ts","stake":500,"insurance":0,"outcome":"loss","net":-500}]','stand stand stand');
INSERT INTO "rounds" VALUES(3,7,'2026-12-25T10:55:42Z',1,1500,-1500,96500,0,NULL,0.0166855124900938,-7.00371253330149379223e+00,'1D H17 3:2 DA2 DAS SPL3 RSA HSA NS PEEK INS 95% 5-500','6c Jh 2c','[{"box":0,"cards":"3h 8s 2h Js","stake":500,"insurance":0,"outcome":"bust","net":-500},{"box":1,"cards":"5d 7d Qh","stake":500,"insurance":0,"outcome":"bust","net":-500},{"box":1,"cards":"5s 3d Th","stake":500,"insurance":0,"outcome":"push","net":0},{"box":2,"cards":"Ad 6h","stake":500,"insurance":0,"outcome":"loss","net":-500}]','hit hit split hit hit stand stand');
CREATE INDEX practice_by_drill ON practice (profile, drill)
    ;
COMMIT;
PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
