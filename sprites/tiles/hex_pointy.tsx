<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hex_pointy" tilewidth="40" tileheight="40" tilecount="1216" columns="32">
 <tileoffset x="-10" y="2" />
 <properties>
  <property name="pieces of pointy" value="{&quot;version&quot;:1,&quot;tileset&quot;:&quot;hex_pointy&quot;,&quot;patches&quot;:{&quot;road&quot;:[{&quot;0&quot;:[64],&quot;2&quot;:[65],&quot;1&quot;:[66],&quot;3&quot;:[67],&quot;64&quot;:[68],&quot;66&quot;:[69],&quot;65&quot;:[70],&quot;67&quot;:[71],&quot;32&quot;:[72],&quot;34&quot;:[73],&quot;33&quot;:[74],&quot;35&quot;:[75],&quot;96&quot;:[76],&quot;98&quot;:[77],&quot;97&quot;:[78],&quot;99&quot;:[79],&quot;16&quot;:[80],&quot;18&quot;:[81],&quot;17&quot;:[82],&quot;19&quot;:[83],&quot;80&quot;:[84],&quot;82&quot;:[85],&quot;81&quot;:[86],&quot;83&quot;:[87],&quot;48&quot;:[88],&quot;50&quot;:[89],&quot;49&quot;:[90],&quot;51&quot;:[91],&quot;112&quot;:[92],&quot;114&quot;:[93],&quot;113&quot;:[94],&quot;115&quot;:[95],&quot;4&quot;:[96],&quot;6&quot;:[97],&quot;5&quot;:[98],&quot;7&quot;:[99],&quot;68&quot;:[100],&quot;70&quot;:[101],&quot;69&quot;:[102],&quot;71&quot;:[103],&quot;36&quot;:[104],&quot;38&quot;:[105],&quot;37&quot;:[106],&quot;39&quot;:[107],&quot;100&quot;:[108],&quot;102&quot;:[109],&quot;101&quot;:[110],&quot;103&quot;:[111],&quot;20&quot;:[112],&quot;22&quot;:[113],&quot;21&quot;:[114],&quot;23&quot;:[115],&quot;84&quot;:[116],&quot;86&quot;:[117],&quot;85&quot;:[118],&quot;87&quot;:[119],&quot;52&quot;:[120],&quot;54&quot;:[121],&quot;53&quot;:[122],&quot;55&quot;:[123],&quot;116&quot;:[124],&quot;118&quot;:[125],&quot;117&quot;:[126],&quot;119&quot;:[127,128]},[],false],&quot;river&quot;:[{&quot;0&quot;:[160],&quot;2&quot;:[161],&quot;1&quot;:[162],&quot;3&quot;:[163],&quot;64&quot;:[164],&quot;66&quot;:[165],&quot;65&quot;:[166],&quot;67&quot;:[167],&quot;32&quot;:[168],&quot;34&quot;:[169],&quot;33&quot;:[170],&quot;35&quot;:[171],&quot;96&quot;:[172],&quot;98&quot;:[173],&quot;97&quot;:[174],&quot;99&quot;:[175],&quot;16&quot;:[176],&quot;18&quot;:[177],&quot;17&quot;:[178],&quot;19&quot;:[179],&quot;80&quot;:[180],&quot;82&quot;:[181],&quot;81&quot;:[182],&quot;83&quot;:[183],&quot;48&quot;:[184],&quot;50&quot;:[185],&quot;49&quot;:[186],&quot;51&quot;:[187],&quot;112&quot;:[188],&quot;114&quot;:[189],&quot;113&quot;:[190],&quot;115&quot;:[191],&quot;4&quot;:[192],&quot;6&quot;:[193],&quot;5&quot;:[194],&quot;7&quot;:[195],&quot;68&quot;:[196],&quot;70&quot;:[197],&quot;69&quot;:[198],&quot;71&quot;:[199],&quot;36&quot;:[200],&quot;38&quot;:[201],&quot;37&quot;:[202],&quot;39&quot;:[203],&quot;100&quot;:[204],&quot;102&quot;:[205],&quot;101&quot;:[206],&quot;103&quot;:[207],&quot;20&quot;:[208],&quot;22&quot;:[209],&quot;21&quot;:[210],&quot;23&quot;:[211],&quot;84&quot;:[212],&quot;86&quot;:[213],&quot;85&quot;:[214],&quot;87&quot;:[215],&quot;52&quot;:[216],&quot;54&quot;:[217],&quot;53&quot;:[218],&quot;55&quot;:[219],&quot;116&quot;:[220],&quot;118&quot;:[221],&quot;117&quot;:[222],&quot;119&quot;:[223,224,225,226]},[],false],&quot;depths&quot;:[{&quot;0&quot;:[256],&quot;2&quot;:[257],&quot;1&quot;:[258],&quot;3&quot;:[259],&quot;64&quot;:[260],&quot;66&quot;:[261],&quot;65&quot;:[262],&quot;67&quot;:[263],&quot;32&quot;:[264],&quot;34&quot;:[265],&quot;33&quot;:[266],&quot;35&quot;:[267],&quot;96&quot;:[268],&quot;98&quot;:[269],&quot;97&quot;:[270],&quot;99&quot;:[271],&quot;16&quot;:[272],&quot;18&quot;:[273],&quot;17&quot;:[274],&quot;19&quot;:[275],&quot;80&quot;:[276],&quot;82&quot;:[277],&quot;81&quot;:[278],&quot;83&quot;:[279],&quot;48&quot;:[280],&quot;50&quot;:[281],&quot;49&quot;:[282],&quot;51&quot;:[283],&quot;112&quot;:[284],&quot;114&quot;:[285],&quot;113&quot;:[286],&quot;115&quot;:[287],&quot;4&quot;:[288],&quot;6&quot;:[289],&quot;5&quot;:[290],&quot;7&quot;:[291],&quot;68&quot;:[292],&quot;70&quot;:[293],&quot;69&quot;:[294],&quot;71&quot;:[295],&quot;36&quot;:[296],&quot;38&quot;:[297],&quot;37&quot;:[298],&quot;39&quot;:[299],&quot;100&quot;:[300],&quot;102&quot;:[301],&quot;101&quot;:[302],&quot;103&quot;:[303],&quot;20&quot;:[304],&quot;22&quot;:[305],&quot;21&quot;:[306],&quot;23&quot;:[307],&quot;84&quot;:[308],&quot;86&quot;:[309],&quot;85&quot;:[310],&quot;87&quot;:[311],&quot;52&quot;:[312],&quot;54&quot;:[313],&quot;53&quot;:[314],&quot;55&quot;:[315],&quot;116&quot;:[316],&quot;118&quot;:[317],&quot;117&quot;:[318],&quot;119&quot;:[319,320,321,322]},[],false],&quot;cliff&quot;:[{&quot;0&quot;:[352],&quot;2&quot;:[353],&quot;1&quot;:[354],&quot;3&quot;:[355],&quot;64&quot;:[356],&quot;66&quot;:[357],&quot;65&quot;:[358],&quot;67&quot;:[359],&quot;32&quot;:[360],&quot;34&quot;:[361],&quot;33&quot;:[362],&quot;35&quot;:[363],&quot;96&quot;:[364],&quot;98&quot;:[365],&quot;97&quot;:[366],&quot;99&quot;:[367],&quot;16&quot;:[368],&quot;18&quot;:[369],&quot;17&quot;:[370],&quot;19&quot;:[371],&quot;80&quot;:[372],&quot;82&quot;:[373],&quot;81&quot;:[374],&quot;83&quot;:[375],&quot;48&quot;:[376],&quot;50&quot;:[377],&quot;49&quot;:[378],&quot;51&quot;:[379],&quot;112&quot;:[380],&quot;114&quot;:[381],&quot;113&quot;:[382],&quot;115&quot;:[383],&quot;4&quot;:[384],&quot;6&quot;:[385],&quot;5&quot;:[386],&quot;7&quot;:[387],&quot;68&quot;:[388],&quot;70&quot;:[389],&quot;69&quot;:[390],&quot;71&quot;:[391],&quot;36&quot;:[392],&quot;38&quot;:[393],&quot;37&quot;:[394],&quot;39&quot;:[395],&quot;100&quot;:[396],&quot;102&quot;:[397],&quot;101&quot;:[398],&quot;103&quot;:[399],&quot;20&quot;:[400],&quot;22&quot;:[401],&quot;21&quot;:[402],&quot;23&quot;:[403],&quot;84&quot;:[404],&quot;86&quot;:[405],&quot;85&quot;:[406],&quot;87&quot;:[407],&quot;52&quot;:[408],&quot;54&quot;:[409],&quot;53&quot;:[410],&quot;55&quot;:[411],&quot;116&quot;:[412],&quot;118&quot;:[413],&quot;117&quot;:[414],&quot;119&quot;:[415,416]},[],false],&quot;shade&quot;:[{&quot;0&quot;:[448],&quot;2&quot;:[449],&quot;1&quot;:[450],&quot;3&quot;:[451],&quot;64&quot;:[452],&quot;66&quot;:[453],&quot;65&quot;:[454],&quot;67&quot;:[455],&quot;32&quot;:[456],&quot;34&quot;:[457],&quot;33&quot;:[458],&quot;35&quot;:[459],&quot;96&quot;:[460],&quot;98&quot;:[461],&quot;97&quot;:[462],&quot;99&quot;:[463],&quot;16&quot;:[464],&quot;18&quot;:[465],&quot;17&quot;:[466],&quot;19&quot;:[467],&quot;80&quot;:[468],&quot;82&quot;:[469],&quot;81&quot;:[470],&quot;83&quot;:[471],&quot;48&quot;:[472],&quot;50&quot;:[473],&quot;49&quot;:[474],&quot;51&quot;:[475],&quot;112&quot;:[476],&quot;114&quot;:[477],&quot;113&quot;:[478],&quot;115&quot;:[479],&quot;4&quot;:[480],&quot;6&quot;:[481],&quot;5&quot;:[482],&quot;7&quot;:[483],&quot;68&quot;:[484],&quot;70&quot;:[485],&quot;69&quot;:[486],&quot;71&quot;:[487],&quot;36&quot;:[488],&quot;38&quot;:[489],&quot;37&quot;:[490],&quot;39&quot;:[491],&quot;100&quot;:[492],&quot;102&quot;:[493],&quot;101&quot;:[494],&quot;103&quot;:[495],&quot;20&quot;:[496],&quot;22&quot;:[497],&quot;21&quot;:[498],&quot;23&quot;:[499],&quot;84&quot;:[500],&quot;86&quot;:[501],&quot;85&quot;:[502],&quot;87&quot;:[503],&quot;52&quot;:[504],&quot;54&quot;:[505],&quot;53&quot;:[506],&quot;55&quot;:[507],&quot;116&quot;:[508],&quot;118&quot;:[509],&quot;117&quot;:[510],&quot;119&quot;:[511]},[],false],&quot;sunlight&quot;:[{&quot;0&quot;:[512],&quot;2&quot;:[513],&quot;1&quot;:[514],&quot;3&quot;:[515],&quot;64&quot;:[516],&quot;66&quot;:[517],&quot;65&quot;:[518],&quot;67&quot;:[519],&quot;32&quot;:[520],&quot;34&quot;:[521],&quot;33&quot;:[522],&quot;35&quot;:[523],&quot;96&quot;:[524],&quot;98&quot;:[525],&quot;97&quot;:[526],&quot;99&quot;:[527],&quot;16&quot;:[528],&quot;18&quot;:[529],&quot;17&quot;:[530],&quot;19&quot;:[531],&quot;80&quot;:[532],&quot;82&quot;:[533],&quot;81&quot;:[534],&quot;83&quot;:[535],&quot;48&quot;:[536],&quot;50&quot;:[537],&quot;49&quot;:[538],&quot;51&quot;:[539],&quot;112&quot;:[540],&quot;114&quot;:[541],&quot;113&quot;:[542],&quot;115&quot;:[543],&quot;4&quot;:[544],&quot;6&quot;:[545],&quot;5&quot;:[546],&quot;7&quot;:[547],&quot;68&quot;:[548],&quot;70&quot;:[549],&quot;69&quot;:[550],&quot;71&quot;:[551],&quot;36&quot;:[552],&quot;38&quot;:[553],&quot;37&quot;:[554],&quot;39&quot;:[555],&quot;100&quot;:[556],&quot;102&quot;:[557],&quot;101&quot;:[558],&quot;103&quot;:[559],&quot;20&quot;:[560],&quot;22&quot;:[561],&quot;21&quot;:[562],&quot;23&quot;:[563],&quot;84&quot;:[564],&quot;86&quot;:[565],&quot;85&quot;:[566],&quot;87&quot;:[567],&quot;52&quot;:[568],&quot;54&quot;:[569],&quot;53&quot;:[570],&quot;55&quot;:[571],&quot;116&quot;:[572],&quot;118&quot;:[573],&quot;117&quot;:[574],&quot;119&quot;:[575]},[],false],&quot;swamp&quot;:[{&quot;0&quot;:[576],&quot;2&quot;:[577],&quot;1&quot;:[578],&quot;3&quot;:[579],&quot;64&quot;:[580],&quot;66&quot;:[581],&quot;65&quot;:[582],&quot;67&quot;:[583],&quot;32&quot;:[584],&quot;34&quot;:[585],&quot;33&quot;:[586],&quot;35&quot;:[587],&quot;96&quot;:[588],&quot;98&quot;:[589],&quot;97&quot;:[590],&quot;99&quot;:[591],&quot;16&quot;:[592],&quot;18&quot;:[593],&quot;17&quot;:[594],&quot;19&quot;:[595],&quot;80&quot;:[596],&quot;82&quot;:[597],&quot;81&quot;:[598],&quot;83&quot;:[599],&quot;48&quot;:[600],&quot;50&quot;:[601],&quot;49&quot;:[602],&quot;51&quot;:[603],&quot;112&quot;:[604],&quot;114&quot;:[605],&quot;113&quot;:[606],&quot;115&quot;:[607],&quot;4&quot;:[608],&quot;6&quot;:[609],&quot;5&quot;:[610],&quot;7&quot;:[611],&quot;68&quot;:[612],&quot;70&quot;:[613],&quot;69&quot;:[614],&quot;71&quot;:[615],&quot;36&quot;:[616],&quot;38&quot;:[617],&quot;37&quot;:[618],&quot;39&quot;:[619],&quot;100&quot;:[620],&quot;102&quot;:[621],&quot;101&quot;:[622],&quot;103&quot;:[623],&quot;20&quot;:[624],&quot;22&quot;:[625],&quot;21&quot;:[626],&quot;23&quot;:[627],&quot;84&quot;:[628],&quot;86&quot;:[629],&quot;85&quot;:[630],&quot;87&quot;:[631],&quot;52&quot;:[632],&quot;54&quot;:[633],&quot;53&quot;:[634],&quot;55&quot;:[635],&quot;116&quot;:[636],&quot;118&quot;:[637],&quot;117&quot;:[638],&quot;119&quot;:[639,640,641,642]},[],false],&quot;dunes&quot;:[{&quot;0&quot;:[672],&quot;2&quot;:[673],&quot;1&quot;:[674],&quot;3&quot;:[675],&quot;64&quot;:[676],&quot;66&quot;:[677],&quot;65&quot;:[678],&quot;67&quot;:[679],&quot;32&quot;:[680],&quot;34&quot;:[681],&quot;33&quot;:[682],&quot;35&quot;:[683],&quot;96&quot;:[684],&quot;98&quot;:[685],&quot;97&quot;:[686],&quot;99&quot;:[687],&quot;16&quot;:[688],&quot;18&quot;:[689],&quot;17&quot;:[690],&quot;19&quot;:[691],&quot;80&quot;:[692],&quot;82&quot;:[693],&quot;81&quot;:[694],&quot;83&quot;:[695],&quot;48&quot;:[696],&quot;50&quot;:[697],&quot;49&quot;:[698],&quot;51&quot;:[699],&quot;112&quot;:[700],&quot;114&quot;:[701],&quot;113&quot;:[702],&quot;115&quot;:[703],&quot;4&quot;:[704],&quot;6&quot;:[705],&quot;5&quot;:[706],&quot;7&quot;:[707],&quot;68&quot;:[708],&quot;70&quot;:[709],&quot;69&quot;:[710],&quot;71&quot;:[711],&quot;36&quot;:[712],&quot;38&quot;:[713],&quot;37&quot;:[714],&quot;39&quot;:[715],&quot;100&quot;:[716],&quot;102&quot;:[717],&quot;101&quot;:[718],&quot;103&quot;:[719],&quot;20&quot;:[720],&quot;22&quot;:[721],&quot;21&quot;:[722],&quot;23&quot;:[723],&quot;84&quot;:[724],&quot;86&quot;:[725],&quot;85&quot;:[726],&quot;87&quot;:[727],&quot;52&quot;:[728],&quot;54&quot;:[729],&quot;53&quot;:[730],&quot;55&quot;:[731],&quot;116&quot;:[732],&quot;118&quot;:[733],&quot;117&quot;:[734],&quot;119&quot;:[735,736,737,738,739,740]},[],false],&quot;wheat&quot;:[{&quot;0&quot;:[768],&quot;2&quot;:[769],&quot;1&quot;:[770],&quot;3&quot;:[771],&quot;64&quot;:[772],&quot;66&quot;:[773],&quot;65&quot;:[774],&quot;67&quot;:[775],&quot;32&quot;:[776],&quot;34&quot;:[777],&quot;33&quot;:[778],&quot;35&quot;:[779],&quot;96&quot;:[780],&quot;98&quot;:[781],&quot;97&quot;:[782],&quot;99&quot;:[783],&quot;16&quot;:[784],&quot;18&quot;:[785],&quot;17&quot;:[786],&quot;19&quot;:[787],&quot;80&quot;:[788],&quot;82&quot;:[789],&quot;81&quot;:[790],&quot;83&quot;:[791],&quot;48&quot;:[792],&quot;50&quot;:[793],&quot;49&quot;:[794],&quot;51&quot;:[795],&quot;112&quot;:[796],&quot;114&quot;:[797],&quot;113&quot;:[798],&quot;115&quot;:[799],&quot;4&quot;:[800],&quot;6&quot;:[801],&quot;5&quot;:[802],&quot;7&quot;:[803],&quot;68&quot;:[804],&quot;70&quot;:[805],&quot;69&quot;:[806],&quot;71&quot;:[807],&quot;36&quot;:[808],&quot;38&quot;:[809],&quot;37&quot;:[810],&quot;39&quot;:[811],&quot;100&quot;:[812],&quot;102&quot;:[813],&quot;101&quot;:[814],&quot;103&quot;:[815],&quot;20&quot;:[816],&quot;22&quot;:[817],&quot;21&quot;:[818],&quot;23&quot;:[819],&quot;84&quot;:[820],&quot;86&quot;:[821],&quot;85&quot;:[822],&quot;87&quot;:[823],&quot;52&quot;:[824],&quot;54&quot;:[825],&quot;53&quot;:[826],&quot;55&quot;:[827],&quot;116&quot;:[828],&quot;118&quot;:[829],&quot;117&quot;:[830],&quot;119&quot;:[831]},[],false],&quot;floor&quot;:[{&quot;0&quot;:[832],&quot;2&quot;:[833],&quot;1&quot;:[834],&quot;3&quot;:[835],&quot;64&quot;:[836],&quot;66&quot;:[837],&quot;65&quot;:[838],&quot;67&quot;:[839],&quot;32&quot;:[840],&quot;34&quot;:[841],&quot;33&quot;:[842],&quot;35&quot;:[843],&quot;96&quot;:[844],&quot;98&quot;:[845],&quot;97&quot;:[846],&quot;99&quot;:[847],&quot;16&quot;:[848],&quot;18&quot;:[849],&quot;17&quot;:[850],&quot;19&quot;:[851],&quot;80&quot;:[852],&quot;82&quot;:[853],&quot;81&quot;:[854],&quot;83&quot;:[855],&quot;48&quot;:[856],&quot;50&quot;:[857],&quot;49&quot;:[858],&quot;51&quot;:[859],&quot;112&quot;:[860],&quot;114&quot;:[861],&quot;113&quot;:[862],&quot;115&quot;:[863],&quot;4&quot;:[864],&quot;6&quot;:[865],&quot;5&quot;:[866],&quot;7&quot;:[867],&quot;68&quot;:[868],&quot;70&quot;:[869],&quot;69&quot;:[870],&quot;71&quot;:[871],&quot;36&quot;:[872],&quot;38&quot;:[873],&quot;37&quot;:[874],&quot;39&quot;:[875],&quot;100&quot;:[876],&quot;102&quot;:[877],&quot;101&quot;:[878],&quot;103&quot;:[879],&quot;20&quot;:[880],&quot;22&quot;:[881],&quot;21&quot;:[882],&quot;23&quot;:[883],&quot;84&quot;:[884],&quot;86&quot;:[885],&quot;85&quot;:[886],&quot;87&quot;:[887],&quot;52&quot;:[888],&quot;54&quot;:[889],&quot;53&quot;:[890],&quot;55&quot;:[891],&quot;116&quot;:[892],&quot;118&quot;:[893],&quot;117&quot;:[894],&quot;119&quot;:[895,896,897,898]},[],false],&quot;wall&quot;:[{&quot;0&quot;:[928],&quot;2&quot;:[929],&quot;1&quot;:[930],&quot;3&quot;:[931],&quot;64&quot;:[932],&quot;66&quot;:[933],&quot;65&quot;:[934],&quot;67&quot;:[935],&quot;32&quot;:[936],&quot;34&quot;:[937],&quot;33&quot;:[938],&quot;35&quot;:[939],&quot;96&quot;:[940],&quot;98&quot;:[941],&quot;97&quot;:[942],&quot;99&quot;:[943],&quot;16&quot;:[944],&quot;18&quot;:[945],&quot;17&quot;:[946],&quot;19&quot;:[947],&quot;80&quot;:[948],&quot;82&quot;:[949],&quot;81&quot;:[950],&quot;83&quot;:[951],&quot;48&quot;:[952],&quot;50&quot;:[953],&quot;49&quot;:[954],&quot;51&quot;:[955],&quot;112&quot;:[956],&quot;114&quot;:[957],&quot;113&quot;:[958],&quot;115&quot;:[959],&quot;4&quot;:[960],&quot;6&quot;:[961],&quot;5&quot;:[962],&quot;7&quot;:[963],&quot;68&quot;:[964],&quot;70&quot;:[965],&quot;69&quot;:[966],&quot;71&quot;:[967],&quot;36&quot;:[968],&quot;38&quot;:[969],&quot;37&quot;:[970],&quot;39&quot;:[971],&quot;100&quot;:[972],&quot;102&quot;:[973],&quot;101&quot;:[974],&quot;103&quot;:[975],&quot;20&quot;:[976],&quot;22&quot;:[977],&quot;21&quot;:[978],&quot;23&quot;:[979],&quot;84&quot;:[980],&quot;86&quot;:[981],&quot;85&quot;:[982],&quot;87&quot;:[983],&quot;52&quot;:[984],&quot;54&quot;:[985],&quot;53&quot;:[986],&quot;55&quot;:[987],&quot;116&quot;:[988],&quot;118&quot;:[989],&quot;117&quot;:[990],&quot;119&quot;:[991]},[],false]},&quot;props&quot;:{&quot;ground&quot;:[[[[0,0,&quot;.&quot;]],[[0,0,0]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,1]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,2]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,3]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,4]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,5]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,6]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,7]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,8]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,9]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,10]],&quot;&quot;],[[[0,0,&quot;.&quot;]],[[0,0,11]],&quot;&quot;]],&quot;plants&quot;:[[[],[[0,0,12]],&quot;open ground&quot;],[[],[[0,0,13]],&quot;open ground&quot;],[[],[[0,0,14]],&quot;open ground&quot;],[[],[[0,0,15]],&quot;open ground&quot;],[[],[[0,0,16]],&quot;open ground&quot;],[[],[[0,0,17]],&quot;open ground&quot;],[[],[[0,0,18]],&quot;open ground&quot;],[[],[[0,0,19]],&quot;open ground&quot;]],&quot;nature&quot;:[[[[0,0,&quot;F&quot;]],[[0,0,20]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,21]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,22]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,23]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,24]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,25]],&quot;on the fringe&quot;],[[[0,0,&quot;F&quot;]],[[0,0,26]],&quot;among its kind&quot;],[[[0,0,&quot;F&quot;]],[[0,0,27]],&quot;among its kind&quot;],[[[0,0,&quot;F&quot;]],[[0,0,28]],&quot;among its kind&quot;],[[[0,0,&quot;F&quot;]],[[0,0,29]],&quot;among its kind&quot;],[[[0,0,&quot;F&quot;]],[[0,0,30]],&quot;among its kind&quot;],[[[0,0,&quot;F&quot;]],[[0,0,31]],&quot;among its kind&quot;],[[[0,0,&quot;m&quot;]],[[0,0,32]],&quot;on the fringe&quot;],[[[0,0,&quot;m&quot;]],[[0,0,33]],&quot;on the fringe&quot;],[[[0,0,&quot;m&quot;]],[[0,0,34]],&quot;on the fringe&quot;],[[[0,0,&quot;m&quot;]],[[0,0,35]],&quot;on the fringe&quot;],[[[0,0,&quot;m&quot;]],[[0,0,36]],&quot;among its kind&quot;],[[[0,0,&quot;m&quot;]],[[0,0,37]],&quot;among its kind&quot;],[[[0,0,&quot;m&quot;]],[[0,0,38]],&quot;among its kind&quot;],[[[0,0,&quot;m&quot;]],[[0,0,39]],&quot;among its kind&quot;],[[[0,0,&quot;M&quot;]],[[0,0,40]],&quot;on the fringe&quot;],[[[0,0,&quot;M&quot;]],[[0,0,41]],&quot;on the fringe&quot;],[[[0,0,&quot;M&quot;]],[[0,0,42]],&quot;on the fringe&quot;],[[[0,0,&quot;M&quot;]],[[0,0,43]],&quot;on the fringe&quot;],[[[0,0,&quot;M&quot;]],[[0,0,44]],&quot;among its kind&quot;],[[[0,0,&quot;M&quot;]],[[0,0,45]],&quot;among its kind&quot;],[[[0,0,&quot;M&quot;]],[[0,0,46]],&quot;among its kind&quot;],[[[0,0,&quot;M&quot;]],[[0,0,47]],&quot;among its kind&quot;]],&quot;buildings&quot;:[[[[0,0,&quot;V&quot;]],[[0,0,48]],&quot;&quot;],[[[0,0,&quot;H&quot;]],[[0,0,49]],&quot;&quot;],[[[0,0,&quot;O&quot;]],[[0,0,50]],&quot;&quot;],[[[0,0,&quot;K&quot;]],[[0,0,51]],&quot;&quot;],[[[0,0,&quot;I&quot;]],[[0,0,52]],&quot;&quot;],[[[0,0,&quot;T&quot;]],[[0,0,53]],&quot;&quot;],[[[0,0,&quot;D&quot;]],[[0,0,54]],&quot;&quot;],[[[0,0,&quot;x&quot;]],[[0,0,55]],&quot;&quot;],[[[0,0,&quot;b&quot;]],[[0,0,56]],&quot;&quot;],[[[0,0,&quot;G&quot;]],[[0,0,57]],&quot;&quot;],[[[0,0,&quot;s&quot;]],[[0,0,58]],&quot;&quot;]],&quot;bridges&quot;:[[[[0,0,&quot;B&quot;]],[[0,0,59]],&quot;hex span 0&quot;],[[[0,0,&quot;B&quot;]],[[0,0,60]],&quot;hex span 1&quot;],[[[0,0,&quot;B&quot;]],[[0,0,61]],&quot;hex span 2&quot;]]}}" />
 </properties>
 <image source="hex_pointy.png" width="1280" height="1520" />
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
 <tile id="20">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="56" duration="240" />
   <frame tileid="992" duration="240" />
   <frame tileid="993" duration="240" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="160" duration="240" />
   <frame tileid="994" duration="240" />
   <frame tileid="995" duration="240" />
   <frame tileid="996" duration="240" />
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="161" duration="240" />
   <frame tileid="997" duration="240" />
   <frame tileid="998" duration="240" />
   <frame tileid="999" duration="240" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="162" duration="240" />
   <frame tileid="1000" duration="240" />
   <frame tileid="1001" duration="240" />
   <frame tileid="1002" duration="240" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="163" duration="240" />
   <frame tileid="1003" duration="240" />
   <frame tileid="1004" duration="240" />
   <frame tileid="1005" duration="240" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="164" duration="240" />
   <frame tileid="1006" duration="240" />
   <frame tileid="1007" duration="240" />
   <frame tileid="1008" duration="240" />
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="165" duration="240" />
   <frame tileid="1009" duration="240" />
   <frame tileid="1010" duration="240" />
   <frame tileid="1011" duration="240" />
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="166" duration="240" />
   <frame tileid="1012" duration="240" />
   <frame tileid="1013" duration="240" />
   <frame tileid="1014" duration="240" />
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="167" duration="240" />
   <frame tileid="1015" duration="240" />
   <frame tileid="1016" duration="240" />
   <frame tileid="1017" duration="240" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="168" duration="240" />
   <frame tileid="1018" duration="240" />
   <frame tileid="1019" duration="240" />
   <frame tileid="1020" duration="240" />
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="169" duration="240" />
   <frame tileid="1021" duration="240" />
   <frame tileid="1022" duration="240" />
   <frame tileid="1023" duration="240" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="170" duration="240" />
   <frame tileid="1024" duration="240" />
   <frame tileid="1025" duration="240" />
   <frame tileid="1026" duration="240" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="171" duration="240" />
   <frame tileid="1027" duration="240" />
   <frame tileid="1028" duration="240" />
   <frame tileid="1029" duration="240" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="172" duration="240" />
   <frame tileid="1030" duration="240" />
   <frame tileid="1031" duration="240" />
   <frame tileid="1032" duration="240" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="173" duration="240" />
   <frame tileid="1033" duration="240" />
   <frame tileid="1034" duration="240" />
   <frame tileid="1035" duration="240" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="174" duration="240" />
   <frame tileid="1036" duration="240" />
   <frame tileid="1037" duration="240" />
   <frame tileid="1038" duration="240" />
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="175" duration="240" />
   <frame tileid="1039" duration="240" />
   <frame tileid="1040" duration="240" />
   <frame tileid="1041" duration="240" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="176" duration="240" />
   <frame tileid="1042" duration="240" />
   <frame tileid="1043" duration="240" />
   <frame tileid="1044" duration="240" />
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="177" duration="240" />
   <frame tileid="1045" duration="240" />
   <frame tileid="1046" duration="240" />
   <frame tileid="1047" duration="240" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="178" duration="240" />
   <frame tileid="1048" duration="240" />
   <frame tileid="1049" duration="240" />
   <frame tileid="1050" duration="240" />
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="179" duration="240" />
   <frame tileid="1051" duration="240" />
   <frame tileid="1052" duration="240" />
   <frame tileid="1053" duration="240" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="180" duration="240" />
   <frame tileid="1054" duration="240" />
   <frame tileid="1055" duration="240" />
   <frame tileid="1056" duration="240" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="181" duration="240" />
   <frame tileid="1057" duration="240" />
   <frame tileid="1058" duration="240" />
   <frame tileid="1059" duration="240" />
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="182" duration="240" />
   <frame tileid="1060" duration="240" />
   <frame tileid="1061" duration="240" />
   <frame tileid="1062" duration="240" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="183" duration="240" />
   <frame tileid="1063" duration="240" />
   <frame tileid="1064" duration="240" />
   <frame tileid="1065" duration="240" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="184" duration="240" />
   <frame tileid="1066" duration="240" />
   <frame tileid="1067" duration="240" />
   <frame tileid="1068" duration="240" />
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="185" duration="240" />
   <frame tileid="1069" duration="240" />
   <frame tileid="1070" duration="240" />
   <frame tileid="1071" duration="240" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="186" duration="240" />
   <frame tileid="1072" duration="240" />
   <frame tileid="1073" duration="240" />
   <frame tileid="1074" duration="240" />
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="187" duration="240" />
   <frame tileid="1075" duration="240" />
   <frame tileid="1076" duration="240" />
   <frame tileid="1077" duration="240" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="188" duration="240" />
   <frame tileid="1078" duration="240" />
   <frame tileid="1079" duration="240" />
   <frame tileid="1080" duration="240" />
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="189" duration="240" />
   <frame tileid="1081" duration="240" />
   <frame tileid="1082" duration="240" />
   <frame tileid="1083" duration="240" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="190" duration="240" />
   <frame tileid="1084" duration="240" />
   <frame tileid="1085" duration="240" />
   <frame tileid="1086" duration="240" />
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="191" duration="240" />
   <frame tileid="1087" duration="240" />
   <frame tileid="1088" duration="240" />
   <frame tileid="1089" duration="240" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="192" duration="240" />
   <frame tileid="1090" duration="240" />
   <frame tileid="1091" duration="240" />
   <frame tileid="1092" duration="240" />
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="193" duration="240" />
   <frame tileid="1093" duration="240" />
   <frame tileid="1094" duration="240" />
   <frame tileid="1095" duration="240" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="194" duration="240" />
   <frame tileid="1096" duration="240" />
   <frame tileid="1097" duration="240" />
   <frame tileid="1098" duration="240" />
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="195" duration="240" />
   <frame tileid="1099" duration="240" />
   <frame tileid="1100" duration="240" />
   <frame tileid="1101" duration="240" />
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="196" duration="240" />
   <frame tileid="1102" duration="240" />
   <frame tileid="1103" duration="240" />
   <frame tileid="1104" duration="240" />
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="197" duration="240" />
   <frame tileid="1105" duration="240" />
   <frame tileid="1106" duration="240" />
   <frame tileid="1107" duration="240" />
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="198" duration="240" />
   <frame tileid="1108" duration="240" />
   <frame tileid="1109" duration="240" />
   <frame tileid="1110" duration="240" />
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="199" duration="240" />
   <frame tileid="1111" duration="240" />
   <frame tileid="1112" duration="240" />
   <frame tileid="1113" duration="240" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="200" duration="240" />
   <frame tileid="1114" duration="240" />
   <frame tileid="1115" duration="240" />
   <frame tileid="1116" duration="240" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="201" duration="240" />
   <frame tileid="1117" duration="240" />
   <frame tileid="1118" duration="240" />
   <frame tileid="1119" duration="240" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="202" duration="240" />
   <frame tileid="1120" duration="240" />
   <frame tileid="1121" duration="240" />
   <frame tileid="1122" duration="240" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="203" duration="240" />
   <frame tileid="1123" duration="240" />
   <frame tileid="1124" duration="240" />
   <frame tileid="1125" duration="240" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="204" duration="240" />
   <frame tileid="1126" duration="240" />
   <frame tileid="1127" duration="240" />
   <frame tileid="1128" duration="240" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="205" duration="240" />
   <frame tileid="1129" duration="240" />
   <frame tileid="1130" duration="240" />
   <frame tileid="1131" duration="240" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="206" duration="240" />
   <frame tileid="1132" duration="240" />
   <frame tileid="1133" duration="240" />
   <frame tileid="1134" duration="240" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="207" duration="240" />
   <frame tileid="1135" duration="240" />
   <frame tileid="1136" duration="240" />
   <frame tileid="1137" duration="240" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="208" duration="240" />
   <frame tileid="1138" duration="240" />
   <frame tileid="1139" duration="240" />
   <frame tileid="1140" duration="240" />
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="209" duration="240" />
   <frame tileid="1141" duration="240" />
   <frame tileid="1142" duration="240" />
   <frame tileid="1143" duration="240" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="210" duration="240" />
   <frame tileid="1144" duration="240" />
   <frame tileid="1145" duration="240" />
   <frame tileid="1146" duration="240" />
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="211" duration="240" />
   <frame tileid="1147" duration="240" />
   <frame tileid="1148" duration="240" />
   <frame tileid="1149" duration="240" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="212" duration="240" />
   <frame tileid="1150" duration="240" />
   <frame tileid="1151" duration="240" />
   <frame tileid="1152" duration="240" />
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="213" duration="240" />
   <frame tileid="1153" duration="240" />
   <frame tileid="1154" duration="240" />
   <frame tileid="1155" duration="240" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="214" duration="240" />
   <frame tileid="1156" duration="240" />
   <frame tileid="1157" duration="240" />
   <frame tileid="1158" duration="240" />
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="215" duration="240" />
   <frame tileid="1159" duration="240" />
   <frame tileid="1160" duration="240" />
   <frame tileid="1161" duration="240" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="216" duration="240" />
   <frame tileid="1162" duration="240" />
   <frame tileid="1163" duration="240" />
   <frame tileid="1164" duration="240" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="217" duration="240" />
   <frame tileid="1165" duration="240" />
   <frame tileid="1166" duration="240" />
   <frame tileid="1167" duration="240" />
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="218" duration="240" />
   <frame tileid="1168" duration="240" />
   <frame tileid="1169" duration="240" />
   <frame tileid="1170" duration="240" />
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="219" duration="240" />
   <frame tileid="1171" duration="240" />
   <frame tileid="1172" duration="240" />
   <frame tileid="1173" duration="240" />
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="220" duration="240" />
   <frame tileid="1174" duration="240" />
   <frame tileid="1175" duration="240" />
   <frame tileid="1176" duration="240" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="221" duration="240" />
   <frame tileid="1177" duration="240" />
   <frame tileid="1178" duration="240" />
   <frame tileid="1179" duration="240" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="222" duration="240" />
   <frame tileid="1180" duration="240" />
   <frame tileid="1181" duration="240" />
   <frame tileid="1182" duration="240" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="223" duration="240" />
   <frame tileid="1183" duration="240" />
   <frame tileid="1184" duration="240" />
   <frame tileid="1185" duration="240" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="224" duration="240" />
   <frame tileid="1186" duration="240" />
   <frame tileid="1187" duration="240" />
   <frame tileid="1188" duration="240" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="225" duration="240" />
   <frame tileid="1189" duration="240" />
   <frame tileid="1190" duration="240" />
   <frame tileid="1191" duration="240" />
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="226" duration="240" />
   <frame tileid="1192" duration="240" />
   <frame tileid="1193" duration="240" />
   <frame tileid="1194" duration="240" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="319" duration="240" />
   <frame tileid="1195" duration="240" />
   <frame tileid="1196" duration="240" />
   <frame tileid="1197" duration="240" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="320" duration="240" />
   <frame tileid="1198" duration="240" />
   <frame tileid="1199" duration="240" />
   <frame tileid="1200" duration="240" />
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="321" duration="240" />
   <frame tileid="1201" duration="240" />
   <frame tileid="1202" duration="240" />
   <frame tileid="1203" duration="240" />
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="322" duration="240" />
   <frame tileid="1204" duration="240" />
   <frame tileid="1205" duration="240" />
   <frame tileid="1206" duration="240" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
</tileset>
