<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="countryside" tilewidth="16" tileheight="16" tilecount="2112" columns="32">
 <properties>
  <property name="pieces of countryside" value="{&quot;version&quot;:1,&quot;tileset&quot;:&quot;countryside&quot;,&quot;patches&quot;:{&quot;road&quot;:[{&quot;0&quot;:[416],&quot;1&quot;:[417],&quot;4&quot;:[418],&quot;5&quot;:[419],&quot;7&quot;:[420],&quot;16&quot;:[421],&quot;17&quot;:[422,423,424,425],&quot;20&quot;:[426],&quot;21&quot;:[427],&quot;23&quot;:[428],&quot;28&quot;:[429],&quot;29&quot;:[430],&quot;31&quot;:[431,432,433,434],&quot;64&quot;:[435],&quot;65&quot;:[436],&quot;68&quot;:[437,438,439,440],&quot;69&quot;:[441],&quot;71&quot;:[442],&quot;80&quot;:[443],&quot;81&quot;:[444],&quot;84&quot;:[445],&quot;85&quot;:[446],&quot;87&quot;:[447,448,449,450],&quot;92&quot;:[451],&quot;93&quot;:[452,453,454,455],&quot;95&quot;:[456],&quot;112&quot;:[457],&quot;113&quot;:[458],&quot;116&quot;:[459],&quot;117&quot;:[460,461,462,463],&quot;119&quot;:[464],&quot;124&quot;:[465,466,467,468],&quot;125&quot;:[469],&quot;127&quot;:[470],&quot;193&quot;:[471],&quot;197&quot;:[472],&quot;199&quot;:[473,474,475,476],&quot;209&quot;:[477],&quot;213&quot;:[478,479,480,481],&quot;215&quot;:[482],&quot;221&quot;:[483],&quot;223&quot;:[484],&quot;241&quot;:[485,486,487,488],&quot;245&quot;:[489],&quot;247&quot;:[490],&quot;253&quot;:[491],&quot;255&quot;:[492,493,494,495]},[[[1,0,1409],[1,1,1441],[0,1,1440],[0,0,1408]],[[1,0,1411],[1,1,1443],[0,1,1442],[0,0,1410]],[[1,0,1413],[1,1,1445],[0,1,1444],[0,0,1412]],[[1,0,1415],[1,1,1447],[0,1,1446],[0,0,1414]]],false],&quot;river&quot;:[{&quot;0&quot;:[512],&quot;1&quot;:[513],&quot;4&quot;:[514],&quot;5&quot;:[515],&quot;7&quot;:[516],&quot;16&quot;:[517],&quot;17&quot;:[518,519,520,521],&quot;20&quot;:[522],&quot;21&quot;:[523],&quot;23&quot;:[524],&quot;28&quot;:[525],&quot;29&quot;:[526],&quot;31&quot;:[527,528,529,530],&quot;64&quot;:[531],&quot;65&quot;:[532],&quot;68&quot;:[533,534,535,536],&quot;69&quot;:[537],&quot;71&quot;:[538],&quot;80&quot;:[539],&quot;81&quot;:[540],&quot;84&quot;:[541],&quot;85&quot;:[542],&quot;87&quot;:[543,544,545,546],&quot;92&quot;:[547],&quot;93&quot;:[548,549,550,551],&quot;95&quot;:[552],&quot;112&quot;:[553],&quot;113&quot;:[554],&quot;116&quot;:[555],&quot;117&quot;:[556,557,558,559],&quot;119&quot;:[560],&quot;124&quot;:[561,562,563,564],&quot;125&quot;:[565],&quot;127&quot;:[566],&quot;193&quot;:[567],&quot;197&quot;:[568],&quot;199&quot;:[569,570,571,572],&quot;209&quot;:[573],&quot;213&quot;:[574,575,576,577],&quot;215&quot;:[578],&quot;221&quot;:[579],&quot;223&quot;:[580],&quot;241&quot;:[581,582,583,584],&quot;245&quot;:[585],&quot;247&quot;:[586],&quot;253&quot;:[587],&quot;255&quot;:[588,589,590,591,592,593,594,595]},[[[1,0,1417],[1,1,1449],[0,1,1448],[0,0,1416]],[[1,0,1419],[1,1,1451],[0,1,1450],[0,0,1418]],[[1,0,1421],[1,1,1453],[0,1,1452],[0,0,1420]],[[1,0,1423],[1,1,1455],[0,1,1454],[0,0,1422]]],false],&quot;sea&quot;:[{&quot;0&quot;:[608],&quot;1&quot;:[609],&quot;4&quot;:[610],&quot;5&quot;:[611],&quot;7&quot;:[612],&quot;16&quot;:[613],&quot;17&quot;:[614],&quot;20&quot;:[615],&quot;21&quot;:[616],&quot;23&quot;:[617],&quot;28&quot;:[618],&quot;29&quot;:[619],&quot;31&quot;:[620],&quot;64&quot;:[621],&quot;65&quot;:[622],&quot;68&quot;:[623],&quot;69&quot;:[624],&quot;71&quot;:[625],&quot;80&quot;:[626],&quot;81&quot;:[627],&quot;84&quot;:[628],&quot;85&quot;:[629],&quot;87&quot;:[630],&quot;92&quot;:[631],&quot;93&quot;:[632],&quot;95&quot;:[633],&quot;112&quot;:[634],&quot;113&quot;:[635],&quot;116&quot;:[636],&quot;117&quot;:[637],&quot;119&quot;:[638],&quot;124&quot;:[639],&quot;125&quot;:[640],&quot;127&quot;:[641],&quot;193&quot;:[642],&quot;197&quot;:[643],&quot;199&quot;:[644],&quot;209&quot;:[645],&quot;213&quot;:[646],&quot;215&quot;:[647],&quot;221&quot;:[648],&quot;223&quot;:[649],&quot;241&quot;:[650],&quot;245&quot;:[651],&quot;247&quot;:[652],&quot;253&quot;:[653],&quot;255&quot;:[654]},[[[1,0,1425],[1,1,1457],[0,1,1456],[0,0,1424]],[[1,0,1427],[1,1,1459],[0,1,1458],[0,0,1426]],[[1,0,1429],[1,1,1461],[0,1,1460],[0,0,1428]],[[1,0,1431],[1,1,1463],[0,1,1462],[0,0,1430]]],false],&quot;depths&quot;:[{&quot;0&quot;:[672],&quot;1&quot;:[673],&quot;4&quot;:[674],&quot;5&quot;:[675],&quot;7&quot;:[676],&quot;16&quot;:[677],&quot;17&quot;:[678,679,680,681],&quot;20&quot;:[682],&quot;21&quot;:[683],&quot;23&quot;:[684],&quot;28&quot;:[685],&quot;29&quot;:[686],&quot;31&quot;:[687,688,689,690],&quot;64&quot;:[691],&quot;65&quot;:[692],&quot;68&quot;:[693,694,695,696],&quot;69&quot;:[697],&quot;71&quot;:[698],&quot;80&quot;:[699],&quot;81&quot;:[700],&quot;84&quot;:[701],&quot;85&quot;:[702],&quot;87&quot;:[703,704,705,706],&quot;92&quot;:[707],&quot;93&quot;:[708,709,710,711],&quot;95&quot;:[712],&quot;112&quot;:[713],&quot;113&quot;:[714],&quot;116&quot;:[715],&quot;117&quot;:[716,717,718,719],&quot;119&quot;:[720],&quot;124&quot;:[721,722,723,724],&quot;125&quot;:[725],&quot;127&quot;:[726],&quot;193&quot;:[727],&quot;197&quot;:[728],&quot;199&quot;:[729,730,731,732],&quot;209&quot;:[733],&quot;213&quot;:[734,735,736,737],&quot;215&quot;:[738],&quot;221&quot;:[739],&quot;223&quot;:[740],&quot;241&quot;:[741,742,743,744],&quot;245&quot;:[745],&quot;247&quot;:[746],&quot;253&quot;:[747],&quot;255&quot;:[748,749,750,751,752,753]},[[[1,0,1433],[1,1,1465],[0,1,1464],[0,0,1432]],[[1,0,1435],[1,1,1467],[0,1,1466],[0,0,1434]],[[1,0,1437],[1,1,1469],[0,1,1468],[0,0,1436]],[[1,0,1439],[1,1,1471],[0,1,1470],[0,0,1438]]],false],&quot;cliff&quot;:[{&quot;0&quot;:[768],&quot;1&quot;:[769],&quot;4&quot;:[770],&quot;5&quot;:[771],&quot;7&quot;:[772],&quot;16&quot;:[773],&quot;17&quot;:[774,775,776],&quot;20&quot;:[777],&quot;21&quot;:[778],&quot;23&quot;:[779],&quot;28&quot;:[780],&quot;29&quot;:[781],&quot;31&quot;:[782,783,784],&quot;64&quot;:[785],&quot;65&quot;:[786],&quot;68&quot;:[787,788,789],&quot;69&quot;:[790],&quot;71&quot;:[791],&quot;80&quot;:[792],&quot;81&quot;:[793],&quot;84&quot;:[794],&quot;85&quot;:[795],&quot;87&quot;:[796,797,798],&quot;92&quot;:[799],&quot;93&quot;:[800,801,802],&quot;95&quot;:[803],&quot;112&quot;:[804],&quot;113&quot;:[805],&quot;116&quot;:[806],&quot;117&quot;:[807,808,809],&quot;119&quot;:[810],&quot;124&quot;:[811,812,813],&quot;125&quot;:[814],&quot;127&quot;:[815],&quot;193&quot;:[816],&quot;197&quot;:[817],&quot;199&quot;:[818,819,820],&quot;209&quot;:[821],&quot;213&quot;:[822,823,824],&quot;215&quot;:[825],&quot;221&quot;:[826],&quot;223&quot;:[827],&quot;241&quot;:[828,829,830],&quot;245&quot;:[831],&quot;247&quot;:[832],&quot;253&quot;:[833],&quot;255&quot;:[834,835,836]},[[[1,0,1473],[1,1,1505],[0,1,1504],[0,0,1472]],[[1,0,1475],[1,1,1507],[0,1,1506],[0,0,1474]],[[1,0,1477],[1,1,1509],[0,1,1508],[0,0,1476]],[[1,0,1479],[1,1,1511],[0,1,1510],[0,0,1478]]],false],&quot;shade&quot;:[{&quot;0&quot;:[864],&quot;1&quot;:[865],&quot;4&quot;:[866],&quot;5&quot;:[867],&quot;7&quot;:[868],&quot;16&quot;:[869],&quot;17&quot;:[870],&quot;20&quot;:[871],&quot;21&quot;:[872],&quot;23&quot;:[873],&quot;28&quot;:[874],&quot;29&quot;:[875],&quot;31&quot;:[876],&quot;64&quot;:[877],&quot;65&quot;:[878],&quot;68&quot;:[879],&quot;69&quot;:[880],&quot;71&quot;:[881],&quot;80&quot;:[882],&quot;81&quot;:[883],&quot;84&quot;:[884],&quot;85&quot;:[885],&quot;87&quot;:[886],&quot;92&quot;:[887],&quot;93&quot;:[888],&quot;95&quot;:[889],&quot;112&quot;:[890],&quot;113&quot;:[891],&quot;116&quot;:[892],&quot;117&quot;:[893],&quot;119&quot;:[894],&quot;124&quot;:[895],&quot;125&quot;:[896],&quot;127&quot;:[897],&quot;193&quot;:[898],&quot;197&quot;:[899],&quot;199&quot;:[900],&quot;209&quot;:[901],&quot;213&quot;:[902],&quot;215&quot;:[903],&quot;221&quot;:[904],&quot;223&quot;:[905],&quot;241&quot;:[906],&quot;245&quot;:[907],&quot;247&quot;:[908],&quot;253&quot;:[909],&quot;255&quot;:[910]},[[[1,0,1481],[1,1,1513],[0,1,1512],[0,0,1480]],[[1,0,1483],[1,1,1515],[0,1,1514],[0,0,1482]],[[1,0,1485],[1,1,1517],[0,1,1516],[0,0,1484]],[[1,0,1487],[1,1,1519],[0,1,1518],[0,0,1486]]],false],&quot;floor&quot;:[{&quot;0&quot;:[928,929,930,931],&quot;1&quot;:[932,933,934,935],&quot;4&quot;:[936,937,938,939],&quot;5&quot;:[940,941,942,943],&quot;7&quot;:[944,945,946,947],&quot;16&quot;:[948,949,950,951],&quot;17&quot;:[952,953,954,955],&quot;20&quot;:[956,957,958,959],&quot;21&quot;:[960,961,962,963],&quot;23&quot;:[964,965,966,967],&quot;28&quot;:[968,969,970,971],&quot;29&quot;:[972,973,974,975],&quot;31&quot;:[976,977,978,979],&quot;64&quot;:[980,981,982,983],&quot;65&quot;:[984,985,986,987],&quot;68&quot;:[988,989,990,991],&quot;69&quot;:[992,993,994,995],&quot;71&quot;:[996,997,998,999],&quot;80&quot;:[1000,1001,1002,1003],&quot;81&quot;:[1004,1005,1006,1007],&quot;84&quot;:[1008,1009,1010,1011],&quot;85&quot;:[1012,1013,1014,1015],&quot;87&quot;:[1016,1017,1018,1019],&quot;92&quot;:[1020,1021,1022,1023],&quot;93&quot;:[1024,1025,1026,1027],&quot;95&quot;:[1028,1029,1030,1031],&quot;112&quot;:[1032,1033,1034,1035],&quot;113&quot;:[1036,1037,1038,1039],&quot;116&quot;:[1040,1041,1042,1043],&quot;117&quot;:[1044,1045,1046,1047],&quot;119&quot;:[1048,1049,1050,1051],&quot;124&quot;:[1052,1053,1054,1055],&quot;125&quot;:[1056,1057,1058,1059],&quot;127&quot;:[1060,1061,1062,1063],&quot;193&quot;:[1064,1065,1066,1067],&quot;197&quot;:[1068,1069,1070,1071],&quot;199&quot;:[1072,1073,1074,1075],&quot;209&quot;:[1076,1077,1078,1079],&quot;213&quot;:[1080,1081,1082,1083],&quot;215&quot;:[1084,1085,1086,1087],&quot;221&quot;:[1088,1089,1090,1091],&quot;223&quot;:[1092,1093,1094,1095],&quot;241&quot;:[1096,1097,1098,1099],&quot;245&quot;:[1100,1101,1102,1103],&quot;247&quot;:[1104,1105,1106,1107],&quot;253&quot;:[1108,1109,1110,1111],&quot;255&quot;:[1112,1113,1114,1115]},[],true],&quot;wall&quot;:[{&quot;0&quot;:[1120],&quot;1&quot;:[1121],&quot;4&quot;:[1122],&quot;5&quot;:[1123],&quot;7&quot;:[1124],&quot;16&quot;:[1125],&quot;17&quot;:[1126],&quot;20&quot;:[1127],&quot;21&quot;:[1128],&quot;23&quot;:[1129],&quot;28&quot;:[1130],&quot;29&quot;:[1131],&quot;31&quot;:[1132],&quot;64&quot;:[1133],&quot;65&quot;:[1134],&quot;68&quot;:[1135],&quot;69&quot;:[1136],&quot;71&quot;:[1137],&quot;80&quot;:[1138],&quot;81&quot;:[1139],&quot;84&quot;:[1140],&quot;85&quot;:[1141],&quot;87&quot;:[1142],&quot;92&quot;:[1143],&quot;93&quot;:[1144],&quot;95&quot;:[1145],&quot;112&quot;:[1146],&quot;113&quot;:[1147],&quot;116&quot;:[1148],&quot;117&quot;:[1149],&quot;119&quot;:[1150],&quot;124&quot;:[1151],&quot;125&quot;:[1152],&quot;127&quot;:[1153],&quot;193&quot;:[1154],&quot;197&quot;:[1155],&quot;199&quot;:[1156],&quot;209&quot;:[1157],&quot;213&quot;:[1158],&quot;215&quot;:[1159],&quot;221&quot;:[1160],&quot;223&quot;:[1161],&quot;241&quot;:[1162],&quot;245&quot;:[1163],&quot;247&quot;:[1164],&quot;253&quot;:[1165],&quot;255&quot;:[1166]},[],true],&quot;sunlight&quot;:[{&quot;0&quot;:[1184],&quot;1&quot;:[1185],&quot;4&quot;:[1186],&quot;5&quot;:[1187],&quot;7&quot;:[1188],&quot;16&quot;:[1189],&quot;17&quot;:[1190],&quot;20&quot;:[1191],&quot;21&quot;:[1192],&quot;23&quot;:[1193],&quot;28&quot;:[1194],&quot;29&quot;:[1195],&quot;31&quot;:[1196],&quot;64&quot;:[1197],&quot;65&quot;:[1198],&quot;68&quot;:[1199],&quot;69&quot;:[1200],&quot;71&quot;:[1201],&quot;80&quot;:[1202],&quot;81&quot;:[1203],&quot;84&quot;:[1204],&quot;85&quot;:[1205],&quot;87&quot;:[1206],&quot;92&quot;:[1207],&quot;93&quot;:[1208],&quot;95&quot;:[1209],&quot;112&quot;:[1210],&quot;113&quot;:[1211],&quot;116&quot;:[1212],&quot;117&quot;:[1213],&quot;119&quot;:[1214],&quot;124&quot;:[1215],&quot;125&quot;:[1216],&quot;127&quot;:[1217],&quot;193&quot;:[1218],&quot;197&quot;:[1219],&quot;199&quot;:[1220],&quot;209&quot;:[1221],&quot;213&quot;:[1222],&quot;215&quot;:[1223],&quot;221&quot;:[1224],&quot;223&quot;:[1225],&quot;241&quot;:[1226],&quot;245&quot;:[1227],&quot;247&quot;:[1228],&quot;253&quot;:[1229],&quot;255&quot;:[1230]},[[[1,0,1489],[1,1,1521],[0,1,1520],[0,0,1488]],[[1,0,1491],[1,1,1523],[0,1,1522],[0,0,1490]],[[1,0,1493],[1,1,1525],[0,1,1524],[0,0,1492]],[[1,0,1495],[1,1,1527],[0,1,1526],[0,0,1494]]],false],&quot;wheat&quot;:[{&quot;0&quot;:[1248],&quot;1&quot;:[1249],&quot;4&quot;:[1250],&quot;5&quot;:[1251],&quot;7&quot;:[1252],&quot;16&quot;:[1253],&quot;17&quot;:[1254,1255],&quot;20&quot;:[1256],&quot;21&quot;:[1257],&quot;23&quot;:[1258],&quot;28&quot;:[1259],&quot;29&quot;:[1260],&quot;31&quot;:[1261,1262],&quot;64&quot;:[1263],&quot;65&quot;:[1264],&quot;68&quot;:[1265,1266],&quot;69&quot;:[1267],&quot;71&quot;:[1268],&quot;80&quot;:[1269],&quot;81&quot;:[1270],&quot;84&quot;:[1271],&quot;85&quot;:[1272],&quot;87&quot;:[1273,1274],&quot;92&quot;:[1275],&quot;93&quot;:[1276,1277],&quot;95&quot;:[1278],&quot;112&quot;:[1279],&quot;113&quot;:[1280],&quot;116&quot;:[1281],&quot;117&quot;:[1282,1283],&quot;119&quot;:[1284],&quot;124&quot;:[1285,1286],&quot;125&quot;:[1287],&quot;127&quot;:[1288],&quot;193&quot;:[1289],&quot;197&quot;:[1290],&quot;199&quot;:[1291,1292],&quot;209&quot;:[1293],&quot;213&quot;:[1294,1295],&quot;215&quot;:[1296],&quot;221&quot;:[1297],&quot;223&quot;:[1298],&quot;241&quot;:[1299,1300],&quot;245&quot;:[1301],&quot;247&quot;:[1302],&quot;253&quot;:[1303],&quot;255&quot;:[1304,1305]},[[[1,0,1497],[1,1,1529],[0,1,1528],[0,0,1496]],[[1,0,1499],[1,1,1531],[0,1,1530],[0,0,1498]],[[1,0,1501],[1,1,1533],[0,1,1532],[0,0,1500]],[[1,0,1503],[1,1,1535],[0,1,1534],[0,0,1502]]],false],&quot;swamp&quot;:[{&quot;0&quot;:[1312],&quot;1&quot;:[1313],&quot;4&quot;:[1314],&quot;5&quot;:[1315],&quot;7&quot;:[1316],&quot;16&quot;:[1317],&quot;17&quot;:[1318,1319,1320,1321],&quot;20&quot;:[1322],&quot;21&quot;:[1323],&quot;23&quot;:[1324],&quot;28&quot;:[1325],&quot;29&quot;:[1326],&quot;31&quot;:[1327,1328,1329,1330],&quot;64&quot;:[1331],&quot;65&quot;:[1332],&quot;68&quot;:[1333,1334,1335,1336],&quot;69&quot;:[1337],&quot;71&quot;:[1338],&quot;80&quot;:[1339],&quot;81&quot;:[1340],&quot;84&quot;:[1341],&quot;85&quot;:[1342],&quot;87&quot;:[1343,1344,1345,1346],&quot;92&quot;:[1347],&quot;93&quot;:[1348,1349,1350,1351],&quot;95&quot;:[1352],&quot;112&quot;:[1353],&quot;113&quot;:[1354],&quot;116&quot;:[1355],&quot;117&quot;:[1356,1357,1358,1359],&quot;119&quot;:[1360],&quot;124&quot;:[1361,1362,1363,1364],&quot;125&quot;:[1365],&quot;127&quot;:[1366],&quot;193&quot;:[1367],&quot;197&quot;:[1368],&quot;199&quot;:[1369,1370,1371,1372],&quot;209&quot;:[1373],&quot;213&quot;:[1374,1375,1376,1377],&quot;215&quot;:[1378],&quot;221&quot;:[1379],&quot;223&quot;:[1380],&quot;241&quot;:[1381,1382,1383,1384],&quot;245&quot;:[1385],&quot;247&quot;:[1386],&quot;253&quot;:[1387],&quot;255&quot;:[1388,1389,1390,1391,1392,1393]},[[[1,0,1537],[1,1,1569],[0,1,1568],[0,0,1536]],[[1,0,1539],[1,1,1571],[0,1,1570],[0,0,1538]],[[1,0,1541],[1,1,1573],[0,1,1572],[0,0,1540]],[[1,0,1543],[1,1,1575],[0,1,1574],[0,0,1542]]],false]},&quot;props&quot;:{&quot;ground&quot;:[[[[0,0,&quot;.&quot;]],[[0,0,0]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,1]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,2]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,3]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,4]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,5]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,6]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,7]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,8]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,9]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,10]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,11]],&quot;&quot;]],&quot;singles&quot;:[[[[0,0,&quot;F&quot;]],[[0,0,12]],&quot;&quot;],[[[0,0,&quot;m&quot;]],[[0,0,13]],&quot;&quot;],[[[0,0,&quot;M&quot;]],[[0,0,14]],&quot;&quot;]],&quot;plants&quot;:[[[],[[0,0,15]],&quot;open ground&quot;],[[],[[0,0,16]],&quot;open ground&quot;],[[],[[0,0,17]],&quot;open ground&quot;],[[],[[0,0,18]],&quot;open ground&quot;],[[],[[0,0,19]],&quot;open ground&quot;],[[],[[0,0,20]],&quot;open ground&quot;],[[],[[0,0,21]],&quot;open ground&quot;],[[],[[0,0,22]],&quot;open ground&quot;]],&quot;nature&quot;:[[[[0,0,&quot;F&quot;]],[[-1,-1,23],[0,-1,24],[-1,0,55],[0,0,56],[1,0,57]],&quot;wood ends&quot;],[[[0,0,&quot;F&quot;]],[[0,-1,27],[1,-1,28],[-1,0,58],[0,0,59],[1,0,60]],&quot;wood ends&quot;],[[[0,0,&quot;F&quot;]],[[-1,-1,29],[0,-1,30],[-1,0,61],[0,0,62],[1,0,63]],&quot;wood ends&quot;],[[[0,0,&quot;F&quot;]],[[0,-1,65],[-1,0,96],[0,0,97],[1,0,98]],&quot;wood ends&quot;],[[[0,0,&quot;F&quot;]],[[-1,-1,67],[0,-1,68],[1,-1,69],[-1,0,99],[0,0,100],[1,0,101]],&quot;wood goes on&quot;],[[[0,0,&quot;F&quot;]],[[0,-1,71],[1,-1,72],[-1,0,102],[0,0,103],[1,0,104]],&quot;wood goes on&quot;],[[[0,0,&quot;F&quot;]],[[-1,-1,73],[0,-1,74],[1,-1,75],[-1,0,105],[0,0,106],[1,0,107]],&quot;wood goes on&quot;],[[[0,0,&quot;F&quot;]],[[0,-1,77],[1,-1,78],[-1,0,108],[0,0,109],[1,0,110]],&quot;wood goes on&quot;],[[[0,0,&quot;m&quot;],[1,0,&quot;m&quot;],[0,1,&quot;m&quot;],[1,1,&quot;m&quot;]],[[1,-1,81],[-1,0,111],[0,0,112],[1,0,113],[2,0,114],[-1,1,143],[0,1,144],[1,1,145],[2,1,146]],&quot;&quot;],[[[0,0,&quot;m&quot;],[1,0,&quot;m&quot;],[0,1,&quot;m&quot;],[1,1,&quot;m&quot;]],[[-1,0,83],[0,0,84],[1,0,85],[2,0,86],[-1,1,115],[0,1,116],[1,1,117],[2,1,118]],&quot;&quot;],[[[0,0,&quot;m&quot;],[1,0,&quot;m&quot;]],[[0,-1,88],[1,-1,89],[-1,0,119],[0,0,120],[1,0,121],[2,0,122]],&quot;&quot;],[[[0,0,&quot;m&quot;],[1,0,&quot;m&quot;]],[[0,-1,92],[1,-1,93],[-1,0,123],[0,0,124],[1,0,125],[2,0,126]],&quot;&quot;],[[[0,0,&quot;m&quot;]],[[0,-1,161],[-1,0,192],[0,0,193],[1,0,194]],&quot;&quot;],[[[0,0,&quot;m&quot;]],[[0,-1,164],[-1,0,195],[0,0,196],[1,0,197]],&quot;&quot;],[[[0,0,&quot;m&quot;]],[[0,-1,167],[-1,0,198],[0,0,199],[1,0,200]],&quot;&quot;],[[[0,0,&quot;m&quot;]],[[0,-1,170],[-1,0,201],[0,0,202],[1,0,203]],&quot;&quot;],[[[0,0,&quot;M&quot;],[1,0,&quot;M&quot;],[0,1,&quot;M&quot;],[1,1,&quot;M&quot;]],[[0,-1,173],[1,-1,174],[-1,0,204],[0,0,205],[1,0,206],[2,0,207],[-1,1,236],[0,1,237],[1,1,238],[2,1,239]],&quot;&quot;],[[[0,0,&quot;M&quot;],[1,0,&quot;M&quot;],[0,1,&quot;M&quot;],[1,1,&quot;M&quot;]],[[0,-1,177],[1,-1,178],[-1,0,208],[0,0,209],[1,0,210],[2,0,211],[-1,1,240],[0,1,241],[1,1,242],[2,1,243]],&quot;&quot;],[[[0,0,&quot;M&quot;],[1,0,&quot;M&quot;]],[[0,-1,181],[1,-1,182],[-1,0,212],[0,0,213],[1,0,214],[2,0,215]],&quot;&quot;],[[[0,0,&quot;M&quot;],[1,0,&quot;M&quot;]],[[0,-1,185],[1,-1,186],[-1,0,216],[0,0,217],[1,0,218],[2,0,219]],&quot;&quot;],[[[0,0,&quot;M&quot;]],[[0,-1,189],[-1,0,220],[0,0,221],[1,0,222]],&quot;&quot;],[[[0,0,&quot;M&quot;]],[[0,-1,257],[-1,0,288],[0,0,289],[1,0,290]],&quot;&quot;],[[[0,0,&quot;M&quot;]],[[0,-1,260],[-1,0,291],[0,0,292],[1,0,293]],&quot;&quot;],[[[0,0,&quot;M&quot;]],[[0,-1,263],[-1,0,294],[0,0,295],[1,0,296]],&quot;&quot;]],&quot;buildings&quot;:[[[[0,0,&quot;V&quot;]],[[-1,0,265],[0,0,266],[1,0,267]],&quot;&quot;],[[[0,0,&quot;H&quot;]],[[-1,0,268],[0,0,269]],&quot;&quot;],[[[0,0,&quot;O&quot;]],[[0,-1,271],[-1,0,302],[0,0,303]],&quot;&quot;],[[[0,0,&quot;K&quot;],[1,0,&quot;K&quot;],[2,0,&quot;K&quot;],[0,1,&quot;K&quot;],[1,1,&quot;G&quot;],[2,1,&quot;K&quot;]],[[0,-1,273],[1,-1,274],[2,-1,275],[0,0,305],[1,0,306],[2,0,307],[-1,1,336],[0,1,337],[1,1,338],[2,1,339]],&quot;&quot;],[[[0,0,&quot;K&quot;]],[[-1,-1,276],[0,-1,277],[1,-1,278],[-1,0,308],[0,0,309],[1,0,310]],&quot;&quot;],[[[0,0,&quot;K&quot;],[1,0,&quot;G&quot;],[2,0,&quot;K&quot;],[0,1,&quot;K&quot;],[1,1,&quot;K&quot;],[2,1,&quot;K&quot;]],[[0,-1,1599],[1,-1,1598],[2,-1,1597],[0,0,1596],[1,0,1595],[2,0,1594],[-1,1,1593],[0,1,1592],[1,1,1591],[2,1,1590]],&quot;&quot;],[[[0,0,&quot;K&quot;],[1,0,&quot;K&quot;],[0,1,&quot;G&quot;],[1,1,&quot;K&quot;],[0,2,&quot;K&quot;],[1,2,&quot;K&quot;]],[[-1,-1,1589],[0,-1,1588],[1,-1,1587],[2,-1,1586],[-1,0,1585],[0,0,1584],[1,0,1583],[2,0,1582],[-1,1,1581],[0,1,1580],[1,1,1579],[2,1,1578],[-1,2,1577],[0,2,1576],[1,2,1567],[2,2,1566]],&quot;&quot;],[[[0,0,&quot;K&quot;],[1,0,&quot;K&quot;],[0,1,&quot;K&quot;],[1,1,&quot;G&quot;],[0,2,&quot;K&quot;],[1,2,&quot;K&quot;]],[[-1,-1,1565],[0,-1,1564],[1,-1,1563],[2,-1,1562],[-1,0,1561],[0,0,1560],[1,0,1559],[2,0,1558],[-1,1,1557],[0,1,1556],[1,1,1555],[2,1,1554],[-1,2,1553],[0,2,1552],[1,2,1551],[2,2,1550]],&quot;&quot;]],&quot;gates&quot;:[[[[0,0,&quot;G&quot;]],[[-1,-1,279],[0,-1,280],[1,-1,281],[-1,0,311],[0,0,312],[1,0,313]],&quot;between walls&quot;],[[[0,0,&quot;G&quot;]],[[0,0,282]],&quot;standing alone&quot;],[[[0,0,&quot;G&quot;]],[[0,0,283]],&quot;in a side wall&quot;],[[[0,0,&quot;#&quot;]],[[-1,-1,284],[0,-1,285],[1,-1,286],[-1,0,316],[0,0,317],[1,0,318]],&quot;beside a side gate&quot;]],&quot;furniture&quot;:[[[[0,0,&quot;I&quot;]],[[0,-1,287],[0,0,319]],&quot;&quot;],[[[0,0,&quot;T&quot;]],[[0,-1,352],[0,0,384]],&quot;&quot;],[[[0,0,&quot;D&quot;]],[[0,0,353]],&quot;&quot;],[[[0,0,&quot;x&quot;]],[[0,0,354]],&quot;&quot;],[[[0,0,&quot;b&quot;]],[[0,0,355]],&quot;&quot;],[[[0,0,&quot;s&quot;]],[[0,0,356]],&quot;&quot;]],&quot;hangings&quot;:[[[],[[0,0,357]],&quot;bare face&quot;],[[],[[0,0,358]],&quot;bare face&quot;],[[],[[0,0,359]],&quot;bare face&quot;]],&quot;bridges&quot;:[[[[0,0,&quot;B&quot;]],[[0,-1,360],[0,0,392]],&quot;span across, first rail, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,-1,361],[0,0,393]],&quot;span across, first rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,362]],&quot;span across, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,363]],&quot;span across&quot;],[[[0,0,&quot;B&quot;]],[[0,0,364]],&quot;span down, first rail, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,365]],&quot;span down, first rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,366]],&quot;span down, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,367]],&quot;span down&quot;]],&quot;shadows&quot;:[[[],[[0,0,368]],&quot;wall to the north&quot;],[[],[[0,0,369]],&quot;wall to the east&quot;],[[],[[0,0,370]],&quot;wall to the northeast&quot;],[[],[[0,0,371]],&quot;south of a bridge&quot;],[[],[[0,0,372]],&quot;west of a bridge&quot;]]}}" />
 </properties>
 <image source="countryside.png" width="512" height="1056" />
 <tile id="0">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="355" duration="240" />
   <frame tileid="1600" duration="240" />
   <frame tileid="1601" duration="240" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="240" />
   <frame tileid="1602" duration="240" />
   <frame tileid="1603" duration="240" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="512" duration="240" />
   <frame tileid="1604" duration="240" />
   <frame tileid="1605" duration="240" />
   <frame tileid="1606" duration="240" />
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="513" duration="240" />
   <frame tileid="1607" duration="240" />
   <frame tileid="1608" duration="240" />
   <frame tileid="1609" duration="240" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="514" duration="240" />
   <frame tileid="1610" duration="240" />
   <frame tileid="1611" duration="240" />
   <frame tileid="1612" duration="240" />
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="515" duration="240" />
   <frame tileid="1613" duration="240" />
   <frame tileid="1614" duration="240" />
   <frame tileid="1615" duration="240" />
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="516" duration="240" />
   <frame tileid="1616" duration="240" />
   <frame tileid="1617" duration="240" />
   <frame tileid="1618" duration="240" />
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="517" duration="240" />
   <frame tileid="1619" duration="240" />
   <frame tileid="1620" duration="240" />
   <frame tileid="1621" duration="240" />
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="518" duration="240" />
   <frame tileid="1622" duration="240" />
   <frame tileid="1623" duration="240" />
   <frame tileid="1624" duration="240" />
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="519" duration="240" />
   <frame tileid="1625" duration="240" />
   <frame tileid="1626" duration="240" />
   <frame tileid="1627" duration="240" />
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="520" duration="240" />
   <frame tileid="1628" duration="240" />
   <frame tileid="1629" duration="240" />
   <frame tileid="1630" duration="240" />
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="521" duration="240" />
   <frame tileid="1631" duration="240" />
   <frame tileid="1632" duration="240" />
   <frame tileid="1633" duration="240" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="522" duration="240" />
   <frame tileid="1634" duration="240" />
   <frame tileid="1635" duration="240" />
   <frame tileid="1636" duration="240" />
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="523" duration="240" />
   <frame tileid="1637" duration="240" />
   <frame tileid="1638" duration="240" />
   <frame tileid="1639" duration="240" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="524" duration="240" />
   <frame tileid="1640" duration="240" />
   <frame tileid="1641" duration="240" />
   <frame tileid="1642" duration="240" />
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="525" duration="240" />
   <frame tileid="1643" duration="240" />
   <frame tileid="1644" duration="240" />
   <frame tileid="1645" duration="240" />
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="526" duration="240" />
   <frame tileid="1646" duration="240" />
   <frame tileid="1647" duration="240" />
   <frame tileid="1648" duration="240" />
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="527" duration="240" />
   <frame tileid="1649" duration="240" />
   <frame tileid="1650" duration="240" />
   <frame tileid="1651" duration="240" />
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="528" duration="240" />
   <frame tileid="1652" duration="240" />
   <frame tileid="1653" duration="240" />
   <frame tileid="1654" duration="240" />
  </animation>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="529" duration="240" />
   <frame tileid="1655" duration="240" />
   <frame tileid="1656" duration="240" />
   <frame tileid="1657" duration="240" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="530" duration="240" />
   <frame tileid="1658" duration="240" />
   <frame tileid="1659" duration="240" />
   <frame tileid="1660" duration="240" />
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="531" duration="240" />
   <frame tileid="1661" duration="240" />
   <frame tileid="1662" duration="240" />
   <frame tileid="1663" duration="240" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="532" duration="240" />
   <frame tileid="1664" duration="240" />
   <frame tileid="1665" duration="240" />
   <frame tileid="1666" duration="240" />
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="533" duration="240" />
   <frame tileid="1667" duration="240" />
   <frame tileid="1668" duration="240" />
   <frame tileid="1669" duration="240" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="534" duration="240" />
   <frame tileid="1670" duration="240" />
   <frame tileid="1671" duration="240" />
   <frame tileid="1672" duration="240" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="535" duration="240" />
   <frame tileid="1673" duration="240" />
   <frame tileid="1674" duration="240" />
   <frame tileid="1675" duration="240" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="536" duration="240" />
   <frame tileid="1676" duration="240" />
   <frame tileid="1677" duration="240" />
   <frame tileid="1678" duration="240" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="537" duration="240" />
   <frame tileid="1679" duration="240" />
   <frame tileid="1680" duration="240" />
   <frame tileid="1681" duration="240" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="538" duration="240" />
   <frame tileid="1682" duration="240" />
   <frame tileid="1683" duration="240" />
   <frame tileid="1684" duration="240" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="539" duration="240" />
   <frame tileid="1685" duration="240" />
   <frame tileid="1686" duration="240" />
   <frame tileid="1687" duration="240" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="540" duration="240" />
   <frame tileid="1688" duration="240" />
   <frame tileid="1689" duration="240" />
   <frame tileid="1690" duration="240" />
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="541" duration="240" />
   <frame tileid="1691" duration="240" />
   <frame tileid="1692" duration="240" />
   <frame tileid="1693" duration="240" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="542" duration="240" />
   <frame tileid="1694" duration="240" />
   <frame tileid="1695" duration="240" />
   <frame tileid="1696" duration="240" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="543" duration="240" />
   <frame tileid="1697" duration="240" />
   <frame tileid="1698" duration="240" />
   <frame tileid="1699" duration="240" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="544" duration="240" />
   <frame tileid="1700" duration="240" />
   <frame tileid="1701" duration="240" />
   <frame tileid="1702" duration="240" />
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="545" duration="240" />
   <frame tileid="1703" duration="240" />
   <frame tileid="1704" duration="240" />
   <frame tileid="1705" duration="240" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="546" duration="240" />
   <frame tileid="1706" duration="240" />
   <frame tileid="1707" duration="240" />
   <frame tileid="1708" duration="240" />
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="547" duration="240" />
   <frame tileid="1709" duration="240" />
   <frame tileid="1710" duration="240" />
   <frame tileid="1711" duration="240" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="548" duration="240" />
   <frame tileid="1712" duration="240" />
   <frame tileid="1713" duration="240" />
   <frame tileid="1714" duration="240" />
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="549" duration="240" />
   <frame tileid="1715" duration="240" />
   <frame tileid="1716" duration="240" />
   <frame tileid="1717" duration="240" />
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="550" duration="240" />
   <frame tileid="1718" duration="240" />
   <frame tileid="1719" duration="240" />
   <frame tileid="1720" duration="240" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="551" duration="240" />
   <frame tileid="1721" duration="240" />
   <frame tileid="1722" duration="240" />
   <frame tileid="1723" duration="240" />
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="552" duration="240" />
   <frame tileid="1724" duration="240" />
   <frame tileid="1725" duration="240" />
   <frame tileid="1726" duration="240" />
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="553" duration="240" />
   <frame tileid="1727" duration="240" />
   <frame tileid="1728" duration="240" />
   <frame tileid="1729" duration="240" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="554" duration="240" />
   <frame tileid="1730" duration="240" />
   <frame tileid="1731" duration="240" />
   <frame tileid="1732" duration="240" />
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="555" duration="240" />
   <frame tileid="1733" duration="240" />
   <frame tileid="1734" duration="240" />
   <frame tileid="1735" duration="240" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="556" duration="240" />
   <frame tileid="1736" duration="240" />
   <frame tileid="1737" duration="240" />
   <frame tileid="1738" duration="240" />
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="557" duration="240" />
   <frame tileid="1739" duration="240" />
   <frame tileid="1740" duration="240" />
   <frame tileid="1741" duration="240" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="558" duration="240" />
   <frame tileid="1742" duration="240" />
   <frame tileid="1743" duration="240" />
   <frame tileid="1744" duration="240" />
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="559" duration="240" />
   <frame tileid="1745" duration="240" />
   <frame tileid="1746" duration="240" />
   <frame tileid="1747" duration="240" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="560" duration="240" />
   <frame tileid="1748" duration="240" />
   <frame tileid="1749" duration="240" />
   <frame tileid="1750" duration="240" />
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="561" duration="240" />
   <frame tileid="1751" duration="240" />
   <frame tileid="1752" duration="240" />
   <frame tileid="1753" duration="240" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="562" duration="240" />
   <frame tileid="1754" duration="240" />
   <frame tileid="1755" duration="240" />
   <frame tileid="1756" duration="240" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="563" duration="240" />
   <frame tileid="1757" duration="240" />
   <frame tileid="1758" duration="240" />
   <frame tileid="1759" duration="240" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="564" duration="240" />
   <frame tileid="1760" duration="240" />
   <frame tileid="1761" duration="240" />
   <frame tileid="1762" duration="240" />
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="565" duration="240" />
   <frame tileid="1763" duration="240" />
   <frame tileid="1764" duration="240" />
   <frame tileid="1765" duration="240" />
  </animation>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="566" duration="240" />
   <frame tileid="1766" duration="240" />
   <frame tileid="1767" duration="240" />
   <frame tileid="1768" duration="240" />
  </animation>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="567" duration="240" />
   <frame tileid="1769" duration="240" />
   <frame tileid="1770" duration="240" />
   <frame tileid="1771" duration="240" />
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="568" duration="240" />
   <frame tileid="1772" duration="240" />
   <frame tileid="1773" duration="240" />
   <frame tileid="1774" duration="240" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="569" duration="240" />
   <frame tileid="1775" duration="240" />
   <frame tileid="1776" duration="240" />
   <frame tileid="1777" duration="240" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="570" duration="240" />
   <frame tileid="1778" duration="240" />
   <frame tileid="1779" duration="240" />
   <frame tileid="1780" duration="240" />
  </animation>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="571" duration="240" />
   <frame tileid="1781" duration="240" />
   <frame tileid="1782" duration="240" />
   <frame tileid="1783" duration="240" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="572" duration="240" />
   <frame tileid="1784" duration="240" />
   <frame tileid="1785" duration="240" />
   <frame tileid="1786" duration="240" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="573" duration="240" />
   <frame tileid="1787" duration="240" />
   <frame tileid="1788" duration="240" />
   <frame tileid="1789" duration="240" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="574" duration="240" />
   <frame tileid="1790" duration="240" />
   <frame tileid="1791" duration="240" />
   <frame tileid="1792" duration="240" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="575" duration="240" />
   <frame tileid="1793" duration="240" />
   <frame tileid="1794" duration="240" />
   <frame tileid="1795" duration="240" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="576" duration="240" />
   <frame tileid="1796" duration="240" />
   <frame tileid="1797" duration="240" />
   <frame tileid="1798" duration="240" />
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="577" duration="240" />
   <frame tileid="1799" duration="240" />
   <frame tileid="1800" duration="240" />
   <frame tileid="1801" duration="240" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="578" duration="240" />
   <frame tileid="1802" duration="240" />
   <frame tileid="1803" duration="240" />
   <frame tileid="1804" duration="240" />
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="579" duration="240" />
   <frame tileid="1805" duration="240" />
   <frame tileid="1806" duration="240" />
   <frame tileid="1807" duration="240" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="580" duration="240" />
   <frame tileid="1808" duration="240" />
   <frame tileid="1809" duration="240" />
   <frame tileid="1810" duration="240" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="581" duration="240" />
   <frame tileid="1811" duration="240" />
   <frame tileid="1812" duration="240" />
   <frame tileid="1813" duration="240" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="582" duration="240" />
   <frame tileid="1814" duration="240" />
   <frame tileid="1815" duration="240" />
   <frame tileid="1816" duration="240" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="583" duration="240" />
   <frame tileid="1817" duration="240" />
   <frame tileid="1818" duration="240" />
   <frame tileid="1819" duration="240" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="584" duration="240" />
   <frame tileid="1820" duration="240" />
   <frame tileid="1821" duration="240" />
   <frame tileid="1822" duration="240" />
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="585" duration="240" />
   <frame tileid="1823" duration="240" />
   <frame tileid="1824" duration="240" />
   <frame tileid="1825" duration="240" />
  </animation>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="586" duration="240" />
   <frame tileid="1826" duration="240" />
   <frame tileid="1827" duration="240" />
   <frame tileid="1828" duration="240" />
  </animation>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="587" duration="240" />
   <frame tileid="1829" duration="240" />
   <frame tileid="1830" duration="240" />
   <frame tileid="1831" duration="240" />
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="588" duration="240" />
   <frame tileid="1832" duration="240" />
   <frame tileid="1833" duration="240" />
   <frame tileid="1834" duration="240" />
  </animation>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="589" duration="240" />
   <frame tileid="1835" duration="240" />
   <frame tileid="1836" duration="240" />
   <frame tileid="1837" duration="240" />
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="590" duration="240" />
   <frame tileid="1838" duration="240" />
   <frame tileid="1839" duration="240" />
   <frame tileid="1840" duration="240" />
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="591" duration="240" />
   <frame tileid="1841" duration="240" />
   <frame tileid="1842" duration="240" />
   <frame tileid="1843" duration="240" />
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="592" duration="240" />
   <frame tileid="1844" duration="240" />
   <frame tileid="1845" duration="240" />
   <frame tileid="1846" duration="240" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="593" duration="240" />
   <frame tileid="1847" duration="240" />
   <frame tileid="1848" duration="240" />
   <frame tileid="1849" duration="240" />
  </animation>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="594" duration="240" />
   <frame tileid="1850" duration="240" />
   <frame tileid="1851" duration="240" />
   <frame tileid="1852" duration="240" />
  </animation>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="595" duration="240" />
   <frame tileid="1853" duration="240" />
   <frame tileid="1854" duration="240" />
   <frame tileid="1855" duration="240" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="608" duration="240" />
   <frame tileid="1856" duration="240" />
   <frame tileid="1857" duration="240" />
   <frame tileid="1858" duration="240" />
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="609" duration="240" />
   <frame tileid="1859" duration="240" />
   <frame tileid="1860" duration="240" />
   <frame tileid="1861" duration="240" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="610" duration="240" />
   <frame tileid="1862" duration="240" />
   <frame tileid="1863" duration="240" />
   <frame tileid="1864" duration="240" />
  </animation>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="611" duration="240" />
   <frame tileid="1865" duration="240" />
   <frame tileid="1866" duration="240" />
   <frame tileid="1867" duration="240" />
  </animation>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="612" duration="240" />
   <frame tileid="1868" duration="240" />
   <frame tileid="1869" duration="240" />
   <frame tileid="1870" duration="240" />
  </animation>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="613" duration="240" />
   <frame tileid="1871" duration="240" />
   <frame tileid="1872" duration="240" />
   <frame tileid="1873" duration="240" />
  </animation>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="614" duration="240" />
   <frame tileid="1874" duration="240" />
   <frame tileid="1875" duration="240" />
   <frame tileid="1876" duration="240" />
  </animation>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="615" duration="240" />
   <frame tileid="1877" duration="240" />
   <frame tileid="1878" duration="240" />
   <frame tileid="1879" duration="240" />
  </animation>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="616" duration="240" />
   <frame tileid="1880" duration="240" />
   <frame tileid="1881" duration="240" />
   <frame tileid="1882" duration="240" />
  </animation>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="617" duration="240" />
   <frame tileid="1883" duration="240" />
   <frame tileid="1884" duration="240" />
   <frame tileid="1885" duration="240" />
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="618" duration="240" />
   <frame tileid="1886" duration="240" />
   <frame tileid="1887" duration="240" />
   <frame tileid="1888" duration="240" />
  </animation>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="619" duration="240" />
   <frame tileid="1889" duration="240" />
   <frame tileid="1890" duration="240" />
   <frame tileid="1891" duration="240" />
  </animation>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="620" duration="240" />
   <frame tileid="1892" duration="240" />
   <frame tileid="1893" duration="240" />
   <frame tileid="1894" duration="240" />
  </animation>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="621" duration="240" />
   <frame tileid="1895" duration="240" />
   <frame tileid="1896" duration="240" />
   <frame tileid="1897" duration="240" />
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="622" duration="240" />
   <frame tileid="1898" duration="240" />
   <frame tileid="1899" duration="240" />
   <frame tileid="1900" duration="240" />
  </animation>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="623" duration="240" />
   <frame tileid="1901" duration="240" />
   <frame tileid="1902" duration="240" />
   <frame tileid="1903" duration="240" />
  </animation>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="624" duration="240" />
   <frame tileid="1904" duration="240" />
   <frame tileid="1905" duration="240" />
   <frame tileid="1906" duration="240" />
  </animation>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="625" duration="240" />
   <frame tileid="1907" duration="240" />
   <frame tileid="1908" duration="240" />
   <frame tileid="1909" duration="240" />
  </animation>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="626" duration="240" />
   <frame tileid="1910" duration="240" />
   <frame tileid="1911" duration="240" />
   <frame tileid="1912" duration="240" />
  </animation>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="627" duration="240" />
   <frame tileid="1913" duration="240" />
   <frame tileid="1914" duration="240" />
   <frame tileid="1915" duration="240" />
  </animation>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="628" duration="240" />
   <frame tileid="1916" duration="240" />
   <frame tileid="1917" duration="240" />
   <frame tileid="1918" duration="240" />
  </animation>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="629" duration="240" />
   <frame tileid="1919" duration="240" />
   <frame tileid="1920" duration="240" />
   <frame tileid="1921" duration="240" />
  </animation>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="630" duration="240" />
   <frame tileid="1922" duration="240" />
   <frame tileid="1923" duration="240" />
   <frame tileid="1924" duration="240" />
  </animation>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="631" duration="240" />
   <frame tileid="1925" duration="240" />
   <frame tileid="1926" duration="240" />
   <frame tileid="1927" duration="240" />
  </animation>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="632" duration="240" />
   <frame tileid="1928" duration="240" />
   <frame tileid="1929" duration="240" />
   <frame tileid="1930" duration="240" />
  </animation>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="633" duration="240" />
   <frame tileid="1931" duration="240" />
   <frame tileid="1932" duration="240" />
   <frame tileid="1933" duration="240" />
  </animation>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="634" duration="240" />
   <frame tileid="1934" duration="240" />
   <frame tileid="1935" duration="240" />
   <frame tileid="1936" duration="240" />
  </animation>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="635" duration="240" />
   <frame tileid="1937" duration="240" />
   <frame tileid="1938" duration="240" />
   <frame tileid="1939" duration="240" />
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="636" duration="240" />
   <frame tileid="1940" duration="240" />
   <frame tileid="1941" duration="240" />
   <frame tileid="1942" duration="240" />
  </animation>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="637" duration="240" />
   <frame tileid="1943" duration="240" />
   <frame tileid="1944" duration="240" />
   <frame tileid="1945" duration="240" />
  </animation>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="638" duration="240" />
   <frame tileid="1946" duration="240" />
   <frame tileid="1947" duration="240" />
   <frame tileid="1948" duration="240" />
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="639" duration="240" />
   <frame tileid="1949" duration="240" />
   <frame tileid="1950" duration="240" />
   <frame tileid="1951" duration="240" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="640" duration="240" />
   <frame tileid="1952" duration="240" />
   <frame tileid="1953" duration="240" />
   <frame tileid="1954" duration="240" />
  </animation>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="641" duration="240" />
   <frame tileid="1955" duration="240" />
   <frame tileid="1956" duration="240" />
   <frame tileid="1957" duration="240" />
  </animation>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="642" duration="240" />
   <frame tileid="1958" duration="240" />
   <frame tileid="1959" duration="240" />
   <frame tileid="1960" duration="240" />
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="643" duration="240" />
   <frame tileid="1961" duration="240" />
   <frame tileid="1962" duration="240" />
   <frame tileid="1963" duration="240" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="644" duration="240" />
   <frame tileid="1964" duration="240" />
   <frame tileid="1965" duration="240" />
   <frame tileid="1966" duration="240" />
  </animation>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="645" duration="240" />
   <frame tileid="1967" duration="240" />
   <frame tileid="1968" duration="240" />
   <frame tileid="1969" duration="240" />
  </animation>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="646" duration="240" />
   <frame tileid="1970" duration="240" />
   <frame tileid="1971" duration="240" />
   <frame tileid="1972" duration="240" />
  </animation>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="647" duration="240" />
   <frame tileid="1973" duration="240" />
   <frame tileid="1974" duration="240" />
   <frame tileid="1975" duration="240" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="648" duration="240" />
   <frame tileid="1976" duration="240" />
   <frame tileid="1977" duration="240" />
   <frame tileid="1978" duration="240" />
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="649" duration="240" />
   <frame tileid="1979" duration="240" />
   <frame tileid="1980" duration="240" />
   <frame tileid="1981" duration="240" />
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="650" duration="240" />
   <frame tileid="1982" duration="240" />
   <frame tileid="1983" duration="240" />
   <frame tileid="1984" duration="240" />
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="651" duration="240" />
   <frame tileid="1985" duration="240" />
   <frame tileid="1986" duration="240" />
   <frame tileid="1987" duration="240" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="652" duration="240" />
   <frame tileid="1988" duration="240" />
   <frame tileid="1989" duration="240" />
   <frame tileid="1990" duration="240" />
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="653" duration="240" />
   <frame tileid="1991" duration="240" />
   <frame tileid="1992" duration="240" />
   <frame tileid="1993" duration="240" />
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="654" duration="240" />
   <frame tileid="1994" duration="240" />
   <frame tileid="1995" duration="240" />
   <frame tileid="1996" duration="240" />
  </animation>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="748" duration="240" />
   <frame tileid="1997" duration="240" />
   <frame tileid="1998" duration="240" />
   <frame tileid="1999" duration="240" />
  </animation>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="749" duration="240" />
   <frame tileid="2000" duration="240" />
   <frame tileid="2001" duration="240" />
   <frame tileid="2002" duration="240" />
  </animation>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="750" duration="240" />
   <frame tileid="2003" duration="240" />
   <frame tileid="2004" duration="240" />
   <frame tileid="2005" duration="240" />
  </animation>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="751" duration="240" />
   <frame tileid="2006" duration="240" />
   <frame tileid="2007" duration="240" />
   <frame tileid="2008" duration="240" />
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="752" duration="240" />
   <frame tileid="2009" duration="240" />
   <frame tileid="2010" duration="240" />
   <frame tileid="2011" duration="240" />
  </animation>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="753" duration="240" />
   <frame tileid="2012" duration="240" />
   <frame tileid="2013" duration="240" />
   <frame tileid="2014" duration="240" />
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1416">
  <animation>
   <frame tileid="1416" duration="240" />
   <frame tileid="2024" duration="240" />
   <frame tileid="2025" duration="240" />
   <frame tileid="2026" duration="240" />
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1417" duration="240" />
   <frame tileid="2015" duration="240" />
   <frame tileid="2016" duration="240" />
   <frame tileid="2017" duration="240" />
  </animation>
 </tile>
 <tile id="1418">
  <animation>
   <frame tileid="1418" duration="240" />
   <frame tileid="2036" duration="240" />
   <frame tileid="2037" duration="240" />
   <frame tileid="2038" duration="240" />
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="240" />
   <frame tileid="2027" duration="240" />
   <frame tileid="2028" duration="240" />
   <frame tileid="2029" duration="240" />
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="240" />
   <frame tileid="2048" duration="240" />
   <frame tileid="2049" duration="240" />
   <frame tileid="2050" duration="240" />
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="240" />
   <frame tileid="2039" duration="240" />
   <frame tileid="2040" duration="240" />
   <frame tileid="2041" duration="240" />
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="240" />
   <frame tileid="2060" duration="240" />
   <frame tileid="2061" duration="240" />
   <frame tileid="2062" duration="240" />
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="240" />
   <frame tileid="2051" duration="240" />
   <frame tileid="2052" duration="240" />
   <frame tileid="2053" duration="240" />
  </animation>
 </tile>
 <tile id="1424">
  <animation>
   <frame tileid="1424" duration="240" />
   <frame tileid="2072" duration="240" />
   <frame tileid="2073" duration="240" />
   <frame tileid="2074" duration="240" />
  </animation>
 </tile>
 <tile id="1425">
  <animation>
   <frame tileid="1425" duration="240" />
   <frame tileid="2063" duration="240" />
   <frame tileid="2064" duration="240" />
   <frame tileid="2065" duration="240" />
  </animation>
 </tile>
 <tile id="1426">
  <animation>
   <frame tileid="1426" duration="240" />
   <frame tileid="2084" duration="240" />
   <frame tileid="2085" duration="240" />
   <frame tileid="2086" duration="240" />
  </animation>
 </tile>
 <tile id="1427">
  <animation>
   <frame tileid="1427" duration="240" />
   <frame tileid="2075" duration="240" />
   <frame tileid="2076" duration="240" />
   <frame tileid="2077" duration="240" />
  </animation>
 </tile>
 <tile id="1428">
  <animation>
   <frame tileid="1428" duration="240" />
   <frame tileid="2096" duration="240" />
   <frame tileid="2097" duration="240" />
   <frame tileid="2098" duration="240" />
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1429" duration="240" />
   <frame tileid="2087" duration="240" />
   <frame tileid="2088" duration="240" />
   <frame tileid="2089" duration="240" />
  </animation>
 </tile>
 <tile id="1430">
  <animation>
   <frame tileid="1430" duration="240" />
   <frame tileid="2108" duration="240" />
   <frame tileid="2109" duration="240" />
   <frame tileid="2110" duration="240" />
  </animation>
 </tile>
 <tile id="1431">
  <animation>
   <frame tileid="1431" duration="240" />
   <frame tileid="2099" duration="240" />
   <frame tileid="2100" duration="240" />
   <frame tileid="2101" duration="240" />
  </animation>
 </tile>
 <tile id="1448">
  <animation>
   <frame tileid="1448" duration="240" />
   <frame tileid="2021" duration="240" />
   <frame tileid="2022" duration="240" />
   <frame tileid="2023" duration="240" />
  </animation>
 </tile>
 <tile id="1449">
  <animation>
   <frame tileid="1449" duration="240" />
   <frame tileid="2018" duration="240" />
   <frame tileid="2019" duration="240" />
   <frame tileid="2020" duration="240" />
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="240" />
   <frame tileid="2033" duration="240" />
   <frame tileid="2034" duration="240" />
   <frame tileid="2035" duration="240" />
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="240" />
   <frame tileid="2030" duration="240" />
   <frame tileid="2031" duration="240" />
   <frame tileid="2032" duration="240" />
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="240" />
   <frame tileid="2045" duration="240" />
   <frame tileid="2046" duration="240" />
   <frame tileid="2047" duration="240" />
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="240" />
   <frame tileid="2042" duration="240" />
   <frame tileid="2043" duration="240" />
   <frame tileid="2044" duration="240" />
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="240" />
   <frame tileid="2057" duration="240" />
   <frame tileid="2058" duration="240" />
   <frame tileid="2059" duration="240" />
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="240" />
   <frame tileid="2054" duration="240" />
   <frame tileid="2055" duration="240" />
   <frame tileid="2056" duration="240" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="240" />
   <frame tileid="2069" duration="240" />
   <frame tileid="2070" duration="240" />
   <frame tileid="2071" duration="240" />
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="240" />
   <frame tileid="2066" duration="240" />
   <frame tileid="2067" duration="240" />
   <frame tileid="2068" duration="240" />
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="240" />
   <frame tileid="2081" duration="240" />
   <frame tileid="2082" duration="240" />
   <frame tileid="2083" duration="240" />
  </animation>
 </tile>
 <tile id="1459">
  <animation>
   <frame tileid="1459" duration="240" />
   <frame tileid="2078" duration="240" />
   <frame tileid="2079" duration="240" />
   <frame tileid="2080" duration="240" />
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1460" duration="240" />
   <frame tileid="2093" duration="240" />
   <frame tileid="2094" duration="240" />
   <frame tileid="2095" duration="240" />
  </animation>
 </tile>
 <tile id="1461">
  <animation>
   <frame tileid="1461" duration="240" />
   <frame tileid="2090" duration="240" />
   <frame tileid="2091" duration="240" />
   <frame tileid="2092" duration="240" />
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1462" duration="240" />
   <frame tileid="2105" duration="240" />
   <frame tileid="2106" duration="240" />
   <frame tileid="2107" duration="240" />
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="240" />
   <frame tileid="2102" duration="240" />
   <frame tileid="2103" duration="240" />
   <frame tileid="2104" duration="240" />
  </animation>
 </tile>
 <tile id="1551">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1559">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1560">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1567">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1584">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1590">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1591">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1592">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1594">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1595">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1623">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1626">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1661">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1662">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1673">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1689">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1691">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1693">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1701">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1705">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1718">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1719">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1724">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1725">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1734">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1736">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1737">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1739">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1740">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1741">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1742">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1743">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1744">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1745">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1748">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1749">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1750">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1751">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1752">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1753">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1755">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1756">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1757">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1758">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1759">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1763">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1764">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1765">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1771">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1772">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1775">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1776">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1777">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1778">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1779">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1780">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1781">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1782">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1783">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1784">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1785">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1786">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1787">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1788">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1789">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1790">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1791">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1792">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1794">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1795">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1796">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1802">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1803">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1804">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1807">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1808">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1809">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1811">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1812">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1813">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1814">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1815">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1816">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1817">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1818">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1819">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1820">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1821">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1822">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1823">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1829">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1830">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1832">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1844">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1845">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1848">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1849">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1851">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1852">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1854">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1855">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1860">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1861">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1862">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1863">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1864">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1865">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1867">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1868">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1869">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1870">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1871">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1872">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1873">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1874">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1875">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1876">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1877">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1878">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1879">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1880">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1881">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1882">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1883">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1884">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1885">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1886">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1887">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1889">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1890">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1891">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1892">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1893">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1894">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1896">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1897">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1898">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1899">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1900">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1901">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1902">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1903">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1904">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1905">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1906">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1907">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1908">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1910">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1912">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1913">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1914">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1915">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1916">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1917">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1920">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1922">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1924">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1925">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1926">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1927">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1928">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1929">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1930">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1931">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1932">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1933">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1934">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1935">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1937">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1938">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1939">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1940">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1941">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1942">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1943">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1944">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1945">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1946">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1947">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1948">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1949">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1950">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1951">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1952">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1953">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1954">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1955">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1956">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1957">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1958">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1959">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1960">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1961">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1962">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1963">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1964">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1965">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1966">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1967">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1969">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1970">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1971">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1972">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1973">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1974">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1975">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1976">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1977">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1978">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1979">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1980">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1981">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1982">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1983">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1985">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1986">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1987">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1988">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1990">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1992">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1993">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1994">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1995">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1996">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1997">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1998">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1999">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2000">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2001">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2002">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2003">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2006">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2007">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2008">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2009">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2012">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2013">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2014">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="road, one cell wide" type="edge" tile="492">
   <wangcolor name="road" color="#d8be85" tile="492" probability="1" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="424" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="427" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="440" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="441" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="443" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="445" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="446" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="road" type="mixed" tile="492">
   <wangcolor name="road" color="#d8be85" tile="492" probability="1" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="420" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="424" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="427" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="428" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="429" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="430" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="431" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="432" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="433" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="434" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="440" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="441" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="442" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="443" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="445" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="446" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="447" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="448" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="449" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="450" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="451" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="452" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="453" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="454" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="455" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="456" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="457" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="458" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="459" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="460" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="461" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="462" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="463" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="464" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="465" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="466" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="467" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="468" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="469" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="470" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="471" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="472" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="473" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="474" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="476" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="477" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="478" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="479" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="480" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="481" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="482" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="483" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="484" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="485" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="486" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="487" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="488" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="489" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="490" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="491" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="492" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="495" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="river, one cell wide" type="edge" tile="588">
   <wangcolor name="river" color="#4d9dd8" tile="588" probability="1" />
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="522" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="531" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="532" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="537" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="539" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="540" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="541" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="river" type="mixed" tile="588">
   <wangcolor name="river" color="#4d9dd8" tile="588" probability="1" />
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="522" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="524" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="525" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="526" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="527" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="528" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="529" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="530" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="531" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="532" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="537" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="538" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="539" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="540" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="541" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="543" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="544" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="545" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="546" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="547" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="548" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="549" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="550" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="551" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="552" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="553" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="554" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="555" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="556" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="557" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="558" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="559" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="560" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="561" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="562" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="563" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="564" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="565" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="566" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="567" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="568" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="569" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="570" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="571" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="572" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="573" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="574" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="575" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="576" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="577" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="578" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="579" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="580" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="581" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="582" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="583" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="584" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="585" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="586" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="587" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="588" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="589" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="590" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="591" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="592" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="594" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="595" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sea" type="mixed" tile="654">
   <wangcolor name="sea" color="#2c63a8" tile="654" probability="1" />
   <wangtile tileid="609" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="610" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="611" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="612" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="613" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="614" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="615" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="616" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="617" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="618" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="619" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="620" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="621" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="622" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="623" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="624" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="625" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="626" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="627" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="628" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="629" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="630" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="631" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="632" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="633" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="634" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="635" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="636" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="637" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="638" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="639" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="640" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="641" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="642" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="643" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="644" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="645" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="646" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="647" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="648" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="649" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="650" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="651" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="652" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="653" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="654" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="depths" type="mixed" tile="748">
   <wangcolor name="depths" color="#2c63a8" tile="748" probability="1" />
   <wangtile tileid="673" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="675" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="676" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="677" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="678" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="679" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="680" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="681" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="682" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="683" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="684" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="685" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="686" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="687" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="688" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="689" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="690" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="691" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="692" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="693" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="694" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="695" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="696" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="697" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="698" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="699" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="700" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="701" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="702" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="703" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="704" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="705" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="706" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="707" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="708" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="709" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="710" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="711" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="712" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="713" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="714" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="715" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="716" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="717" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="718" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="719" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="720" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="721" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="722" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="723" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="724" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="725" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="726" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="727" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="728" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="729" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="730" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="731" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="732" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="733" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="734" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="735" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="736" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="737" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="738" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="739" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="740" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="741" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="742" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="743" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="744" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="745" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="746" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="747" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="748" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="749" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="750" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="751" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="752" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="753" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="cliff, one cell wide" type="edge" tile="834">
   <wangcolor name="cliff" color="#8a6e56" tile="834" probability="1" />
   <wangtile tileid="769" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="771" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="774" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="775" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="776" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="778" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="785" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="787" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="788" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="789" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="790" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="792" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="793" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="794" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="795" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="cliff" type="mixed" tile="834">
   <wangcolor name="cliff" color="#8a6e56" tile="834" probability="1" />
   <wangtile tileid="769" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="771" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="772" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="774" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="775" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="776" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="778" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="779" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="780" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="781" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="782" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="783" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="784" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="785" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="787" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="788" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="789" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="790" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="791" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="792" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="793" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="794" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="795" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="796" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="797" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="798" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="799" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="800" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="801" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="802" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="803" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="804" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="805" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="806" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="807" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="808" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="809" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="810" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="811" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="812" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="813" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="814" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="815" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="816" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="817" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="818" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="819" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="820" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="821" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="822" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="823" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="824" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="825" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="826" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="827" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="828" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="829" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="830" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="831" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="832" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="833" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="834" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="835" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="836" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shade" type="mixed" tile="910">
   <wangcolor name="shade" color="#3f7a44" tile="910" probability="1" />
   <wangtile tileid="865" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="866" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="867" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="868" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="869" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="870" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="871" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="872" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="873" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="874" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="875" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="876" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="877" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="878" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="879" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="880" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="881" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="882" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="883" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="884" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="885" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="886" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="887" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="888" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="889" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="890" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="891" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="892" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="893" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="894" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="895" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="896" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="897" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="898" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="899" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="900" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="901" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="902" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="903" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="904" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="905" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="906" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="907" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="908" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="909" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="910" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="floor" type="mixed" tile="1112">
   <wangcolor name="floor" color="#afa998" tile="1112" probability="1" />
   <wangtile tileid="932" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="933" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="934" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="935" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="936" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="937" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="938" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="939" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="940" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="941" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="942" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="943" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="944" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="945" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="946" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="947" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="948" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="949" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="950" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="951" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="952" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="953" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="954" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="955" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="956" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="957" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="958" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="959" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="960" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="961" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="962" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="963" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="964" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="965" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="966" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="967" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="968" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="969" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="970" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="971" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="972" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="973" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="974" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="975" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="976" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="977" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="978" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="979" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="980" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="981" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="982" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="983" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="984" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="985" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="986" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="987" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="988" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="989" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="990" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="991" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="992" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="993" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="994" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="995" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="996" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="997" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="998" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="999" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1000" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1001" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1002" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1003" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1004" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1005" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1006" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1007" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1008" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1009" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1010" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1011" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1012" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1013" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1014" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1015" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1016" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1017" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1018" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1019" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1020" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1021" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1022" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1023" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1024" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1025" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1026" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1027" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1028" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1029" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1030" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1031" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1032" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1033" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1034" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1035" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1036" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1037" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1038" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1039" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1040" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1041" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1042" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1043" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1044" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1045" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1046" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1047" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1048" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1049" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1050" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1051" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1052" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1053" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1054" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1055" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1056" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1057" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1058" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1059" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1060" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1061" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1062" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1063" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1064" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1065" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1066" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1067" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1068" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1069" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1070" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1071" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1072" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1073" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1074" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1075" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1076" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1077" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1078" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1079" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1080" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1081" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1082" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1083" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1084" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1085" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1086" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1087" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1088" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1089" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1090" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1091" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1092" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1093" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1094" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1095" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1096" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1097" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1098" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1099" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1100" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1101" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1102" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1103" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1104" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1105" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1106" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1107" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1108" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1109" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1110" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1111" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1115" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall, one cell wide" type="edge" tile="1166">
   <wangcolor name="wall" color="#858799" tile="1166" probability="1" />
   <wangtile tileid="1121" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1122" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1123" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1125" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1126" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1127" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1128" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1133" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1134" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1138" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1139" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1140" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1141" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="wall" type="mixed" tile="1166">
   <wangcolor name="wall" color="#858799" tile="1166" probability="1" />
   <wangtile tileid="1121" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1122" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1123" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1124" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1125" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1126" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1127" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1128" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1129" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1130" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1131" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1132" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1133" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1134" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1137" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1138" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1139" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1140" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1141" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1142" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1143" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1144" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1145" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1146" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1147" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1148" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1149" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1150" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1151" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1152" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1153" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1154" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1155" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1156" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1157" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1158" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1159" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1160" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1161" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1162" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1163" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1164" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1165" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1166" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sunlight" type="mixed" tile="1230">
   <wangcolor name="sunlight" color="#ffee99" tile="1230" probability="1" />
   <wangtile tileid="1185" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1186" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1188" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1189" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1190" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1191" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1192" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1193" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1194" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1195" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1196" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1197" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1198" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1199" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1200" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1201" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1202" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1203" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1204" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1205" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1206" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1207" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1208" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1209" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1210" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1211" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1212" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1213" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1214" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1215" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1216" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1217" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1218" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1219" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1220" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1221" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1222" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1223" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1224" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1225" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1226" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1227" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1228" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1229" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1230" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wheat" type="mixed" tile="1304">
   <wangcolor name="wheat" color="#d5b555" tile="1304" probability="1" />
   <wangtile tileid="1249" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1250" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1251" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1252" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1253" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1254" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1255" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1256" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1257" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1258" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1259" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1260" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1261" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1262" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1263" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1264" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1265" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1266" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1267" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1268" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1269" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1270" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1271" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1272" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1273" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1274" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1275" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1276" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1277" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1278" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1279" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1280" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1281" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1282" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1283" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1284" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1285" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1286" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1287" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1288" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1289" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1290" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1291" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1292" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1293" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1294" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1295" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1296" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1297" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1298" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1299" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1300" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1301" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1302" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1303" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1304" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1305" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="swamp" type="mixed" tile="1388">
   <wangcolor name="swamp" color="#4d7c62" tile="1388" probability="1" />
   <wangtile tileid="1313" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1314" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1315" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1316" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1317" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1318" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1319" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1320" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1321" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1322" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1323" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1324" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1325" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1326" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1328" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1329" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1331" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1332" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1333" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1334" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1335" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1336" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1337" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1338" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1339" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1340" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1341" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1342" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1343" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1344" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1345" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1346" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1347" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1348" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1349" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1350" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1351" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1352" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1353" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1354" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1355" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1356" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1357" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1358" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1359" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1360" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1361" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1362" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1363" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1364" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1365" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1366" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1367" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1368" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1369" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1370" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1371" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1372" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1373" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1374" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1375" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1376" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1377" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1378" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1379" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1380" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1381" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1382" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1383" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1384" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1386" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1387" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1389" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1390" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1392" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1393" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
