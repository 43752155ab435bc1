<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="castle" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <properties>
  <property name="pieces of castle" value="{&quot;version&quot;:1,&quot;tileset&quot;:&quot;castle&quot;,&quot;patches&quot;:{&quot;floor&quot;:[{&quot;0&quot;:[64,65,66,67],&quot;1&quot;:[68,69,70,71],&quot;4&quot;:[72,73,74,75],&quot;5&quot;:[76,77,78,79],&quot;7&quot;:[80,81,82,83],&quot;16&quot;:[84,85,86,87],&quot;17&quot;:[88,89,90,91],&quot;20&quot;:[92,93,94,95],&quot;21&quot;:[96,97,98,99],&quot;23&quot;:[100,101,102,103],&quot;28&quot;:[104,105,106,107],&quot;29&quot;:[108,109,110,111],&quot;31&quot;:[112,113,114,115],&quot;64&quot;:[116,117,118,119],&quot;65&quot;:[120,121,122,123],&quot;68&quot;:[124,125,126,127],&quot;69&quot;:[128,129,130,131],&quot;71&quot;:[132,133,134,135],&quot;80&quot;:[136,137,138,139],&quot;81&quot;:[140,141,142,143],&quot;84&quot;:[144,145,146,147],&quot;85&quot;:[148,149,150,151],&quot;87&quot;:[152,153,154,155],&quot;92&quot;:[156,157,158,159],&quot;93&quot;:[160,161,162,163],&quot;95&quot;:[164,165,166,167],&quot;112&quot;:[168,169,170,171],&quot;113&quot;:[172,173,174,175],&quot;116&quot;:[176,177,178,179],&quot;117&quot;:[180,181,182,183],&quot;119&quot;:[184,185,186,187],&quot;124&quot;:[188,189,190,191],&quot;125&quot;:[192,193,194,195],&quot;127&quot;:[196,197,198,199],&quot;193&quot;:[200,201,202,203],&quot;197&quot;:[204,205,206,207],&quot;199&quot;:[208,209,210,211],&quot;209&quot;:[212,213,214,215],&quot;213&quot;:[216,217,218,219],&quot;215&quot;:[220,221,222,223],&quot;221&quot;:[224,225,226,227],&quot;223&quot;:[228,229,230,231],&quot;241&quot;:[232,233,234,235],&quot;245&quot;:[236,237,238,239],&quot;247&quot;:[240,241,242,243],&quot;253&quot;:[244,245,246,247],&quot;255&quot;:[248,249,250,251]},[],true],&quot;wall&quot;:[{&quot;0&quot;:[256],&quot;1&quot;:[257],&quot;4&quot;:[258],&quot;5&quot;:[259],&quot;7&quot;:[260],&quot;16&quot;:[261],&quot;17&quot;:[262],&quot;20&quot;:[263],&quot;21&quot;:[264],&quot;23&quot;:[265],&quot;28&quot;:[266],&quot;29&quot;:[267],&quot;31&quot;:[268],&quot;64&quot;:[269],&quot;65&quot;:[270],&quot;68&quot;:[271],&quot;69&quot;:[272],&quot;71&quot;:[273],&quot;80&quot;:[274],&quot;81&quot;:[275],&quot;84&quot;:[276],&quot;85&quot;:[277],&quot;87&quot;:[278],&quot;92&quot;:[279],&quot;93&quot;:[280],&quot;95&quot;:[281],&quot;112&quot;:[282],&quot;113&quot;:[283],&quot;116&quot;:[284],&quot;117&quot;:[285],&quot;119&quot;:[286],&quot;124&quot;:[287],&quot;125&quot;:[288],&quot;127&quot;:[289],&quot;193&quot;:[290],&quot;197&quot;:[291],&quot;199&quot;:[292],&quot;209&quot;:[293],&quot;213&quot;:[294],&quot;215&quot;:[295],&quot;221&quot;:[296],&quot;223&quot;:[297],&quot;241&quot;:[298],&quot;245&quot;:[299],&quot;247&quot;:[300],&quot;253&quot;:[301],&quot;255&quot;:[302]},[],true],&quot;carpet&quot;:[{&quot;0&quot;:[320],&quot;1&quot;:[321],&quot;4&quot;:[322],&quot;5&quot;:[323],&quot;7&quot;:[324],&quot;16&quot;:[325],&quot;17&quot;:[326],&quot;20&quot;:[327],&quot;21&quot;:[328],&quot;23&quot;:[329],&quot;28&quot;:[330],&quot;29&quot;:[331],&quot;31&quot;:[332],&quot;64&quot;:[333],&quot;65&quot;:[334],&quot;68&quot;:[335],&quot;69&quot;:[336],&quot;71&quot;:[337],&quot;80&quot;:[338],&quot;81&quot;:[339],&quot;84&quot;:[340],&quot;85&quot;:[341],&quot;87&quot;:[342],&quot;92&quot;:[343],&quot;93&quot;:[344],&quot;95&quot;:[345],&quot;112&quot;:[346],&quot;113&quot;:[347],&quot;116&quot;:[348],&quot;117&quot;:[349],&quot;119&quot;:[350],&quot;124&quot;:[351],&quot;125&quot;:[352],&quot;127&quot;:[353],&quot;193&quot;:[354],&quot;197&quot;:[355],&quot;199&quot;:[356],&quot;209&quot;:[357],&quot;213&quot;:[358],&quot;215&quot;:[359],&quot;221&quot;:[360],&quot;223&quot;:[361],&quot;241&quot;:[362],&quot;245&quot;:[363],&quot;247&quot;:[364],&quot;253&quot;:[365],&quot;255&quot;:[366]},[],true],&quot;river&quot;:[{&quot;0&quot;:[384],&quot;1&quot;:[385],&quot;4&quot;:[386],&quot;5&quot;:[387],&quot;7&quot;:[388],&quot;16&quot;:[389],&quot;17&quot;:[390],&quot;20&quot;:[391],&quot;21&quot;:[392],&quot;23&quot;:[393],&quot;28&quot;:[394],&quot;29&quot;:[395],&quot;31&quot;:[396],&quot;64&quot;:[397],&quot;65&quot;:[398],&quot;68&quot;:[399],&quot;69&quot;:[400],&quot;71&quot;:[401],&quot;80&quot;:[402],&quot;81&quot;:[403],&quot;84&quot;:[404],&quot;85&quot;:[405],&quot;87&quot;:[406],&quot;92&quot;:[407],&quot;93&quot;:[408],&quot;95&quot;:[409],&quot;112&quot;:[410],&quot;113&quot;:[411],&quot;116&quot;:[412],&quot;117&quot;:[413],&quot;119&quot;:[414],&quot;124&quot;:[415],&quot;125&quot;:[416],&quot;127&quot;:[417],&quot;193&quot;:[418],&quot;197&quot;:[419],&quot;199&quot;:[420],&quot;209&quot;:[421],&quot;213&quot;:[422],&quot;215&quot;:[423],&quot;221&quot;:[424],&quot;223&quot;:[425],&quot;241&quot;:[426],&quot;245&quot;:[427],&quot;247&quot;:[428],&quot;253&quot;:[429],&quot;255&quot;:[430]},[],true]},&quot;props&quot;:{&quot;furniture&quot;:[[[[0,0,&quot;I&quot;]],[[0,-1,0],[0,0,32]],&quot;&quot;],[[[0,0,&quot;T&quot;]],[[0,-1,1],[0,0,33]],&quot;&quot;],[[[0,0,&quot;D&quot;]],[[0,0,2]],&quot;&quot;],[[[0,0,&quot;x&quot;]],[[0,0,3]],&quot;&quot;],[[[0,0,&quot;b&quot;]],[[0,0,4]],&quot;&quot;],[[[0,0,&quot;s&quot;]],[[0,0,5]],&quot;&quot;]],&quot;hangings&quot;:[[[],[[0,0,6]],&quot;bare face&quot;],[[],[[0,0,7]],&quot;bare face&quot;],[[],[[0,0,8]],&quot;bare face&quot;]],&quot;gates&quot;:[[[[0,0,&quot;G&quot;]],[[-1,-1,9],[0,-1,10],[1,-1,11],[-1,0,41],[0,0,42],[1,0,43]],&quot;between walls&quot;],[[[0,0,&quot;G&quot;]],[[0,0,12]],&quot;standing alone&quot;],[[[0,0,&quot;G&quot;]],[[0,0,13]],&quot;in a side wall&quot;],[[[0,0,&quot;#&quot;]],[[-1,-1,14],[0,-1,15],[1,-1,16],[-1,0,46],[0,0,47],[1,0,48]],&quot;beside a side gate&quot;]],&quot;bridges&quot;:[[[[0,0,&quot;B&quot;]],[[0,-1,17],[0,0,49]],&quot;span across, first rail, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,-1,18],[0,0,50]],&quot;span across, first rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,19]],&quot;span across, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,20]],&quot;span across&quot;],[[[0,0,&quot;B&quot;]],[[0,0,21]],&quot;span down, first rail, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,22]],&quot;span down, first rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,23]],&quot;span down, second rail&quot;],[[[0,0,&quot;B&quot;]],[[0,0,24]],&quot;span down&quot;]]}}" />
 </properties>
 <image source="castle.png" width="512" height="304" />
 <tile id="2">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="4" duration="240" />
   <frame tileid="448" duration="240" />
   <frame tileid="449" duration="240" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="240" />
   <frame tileid="450" duration="240" />
   <frame tileid="451" duration="240" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="384" duration="240" />
   <frame tileid="452" duration="240" />
   <frame tileid="453" duration="240" />
   <frame tileid="454" duration="240" />
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="385" duration="240" />
   <frame tileid="455" duration="240" />
   <frame tileid="456" duration="240" />
   <frame tileid="457" duration="240" />
  </animation>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="386" duration="240" />
   <frame tileid="458" duration="240" />
   <frame tileid="459" duration="240" />
   <frame tileid="460" duration="240" />
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="387" duration="240" />
   <frame tileid="461" duration="240" />
   <frame tileid="462" duration="240" />
   <frame tileid="463" duration="240" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="388" duration="240" />
   <frame tileid="464" duration="240" />
   <frame tileid="465" duration="240" />
   <frame tileid="466" duration="240" />
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="389" duration="240" />
   <frame tileid="467" duration="240" />
   <frame tileid="468" duration="240" />
   <frame tileid="469" duration="240" />
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="390" duration="240" />
   <frame tileid="470" duration="240" />
   <frame tileid="471" duration="240" />
   <frame tileid="472" duration="240" />
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="391" duration="240" />
   <frame tileid="473" duration="240" />
   <frame tileid="474" duration="240" />
   <frame tileid="475" duration="240" />
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="392" duration="240" />
   <frame tileid="476" duration="240" />
   <frame tileid="477" duration="240" />
   <frame tileid="478" duration="240" />
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="393" duration="240" />
   <frame tileid="479" duration="240" />
   <frame tileid="480" duration="240" />
   <frame tileid="481" duration="240" />
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="394" duration="240" />
   <frame tileid="482" duration="240" />
   <frame tileid="483" duration="240" />
   <frame tileid="484" duration="240" />
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="395" duration="240" />
   <frame tileid="485" duration="240" />
   <frame tileid="486" duration="240" />
   <frame tileid="487" duration="240" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="396" duration="240" />
   <frame tileid="488" duration="240" />
   <frame tileid="489" duration="240" />
   <frame tileid="490" duration="240" />
  </animation>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="397" duration="240" />
   <frame tileid="491" duration="240" />
   <frame tileid="492" duration="240" />
   <frame tileid="493" duration="240" />
  </animation>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="398" duration="240" />
   <frame tileid="494" duration="240" />
   <frame tileid="495" duration="240" />
   <frame tileid="496" duration="240" />
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="399" duration="240" />
   <frame tileid="497" duration="240" />
   <frame tileid="498" duration="240" />
   <frame tileid="499" duration="240" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="400" duration="240" />
   <frame tileid="500" duration="240" />
   <frame tileid="501" duration="240" />
   <frame tileid="502" duration="240" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="401" duration="240" />
   <frame tileid="503" duration="240" />
   <frame tileid="504" duration="240" />
   <frame tileid="505" duration="240" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="402" duration="240" />
   <frame tileid="506" duration="240" />
   <frame tileid="507" duration="240" />
   <frame tileid="508" duration="240" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="403" duration="240" />
   <frame tileid="509" duration="240" />
   <frame tileid="510" duration="240" />
   <frame tileid="511" duration="240" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="404" duration="240" />
   <frame tileid="512" duration="240" />
   <frame tileid="513" duration="240" />
   <frame tileid="514" duration="240" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="405" duration="240" />
   <frame tileid="515" duration="240" />
   <frame tileid="516" duration="240" />
   <frame tileid="517" duration="240" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="406" duration="240" />
   <frame tileid="518" duration="240" />
   <frame tileid="519" duration="240" />
   <frame tileid="520" duration="240" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="407" duration="240" />
   <frame tileid="521" duration="240" />
   <frame tileid="522" duration="240" />
   <frame tileid="523" duration="240" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="408" duration="240" />
   <frame tileid="524" duration="240" />
   <frame tileid="525" duration="240" />
   <frame tileid="526" duration="240" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="409" duration="240" />
   <frame tileid="527" duration="240" />
   <frame tileid="528" duration="240" />
   <frame tileid="529" duration="240" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="410" duration="240" />
   <frame tileid="530" duration="240" />
   <frame tileid="531" duration="240" />
   <frame tileid="532" duration="240" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="411" duration="240" />
   <frame tileid="533" duration="240" />
   <frame tileid="534" duration="240" />
   <frame tileid="535" duration="240" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="412" duration="240" />
   <frame tileid="536" duration="240" />
   <frame tileid="537" duration="240" />
   <frame tileid="538" duration="240" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="413" duration="240" />
   <frame tileid="539" duration="240" />
   <frame tileid="540" duration="240" />
   <frame tileid="541" duration="240" />
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="414" duration="240" />
   <frame tileid="542" duration="240" />
   <frame tileid="543" duration="240" />
   <frame tileid="544" duration="240" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="415" duration="240" />
   <frame tileid="545" duration="240" />
   <frame tileid="546" duration="240" />
   <frame tileid="547" duration="240" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="416" duration="240" />
   <frame tileid="548" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="417" duration="240" />
   <frame tileid="551" duration="240" />
   <frame tileid="552" duration="240" />
   <frame tileid="553" duration="240" />
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="418" duration="240" />
   <frame tileid="554" duration="240" />
   <frame tileid="555" duration="240" />
   <frame tileid="556" duration="240" />
  </animation>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="419" duration="240" />
   <frame tileid="557" duration="240" />
   <frame tileid="558" duration="240" />
   <frame tileid="559" duration="240" />
  </animation>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="420" duration="240" />
   <frame tileid="560" duration="240" />
   <frame tileid="561" duration="240" />
   <frame tileid="562" duration="240" />
  </animation>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="421" duration="240" />
   <frame tileid="563" duration="240" />
   <frame tileid="564" duration="240" />
   <frame tileid="565" duration="240" />
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="422" duration="240" />
   <frame tileid="566" duration="240" />
   <frame tileid="567" duration="240" />
   <frame tileid="568" duration="240" />
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="423" duration="240" />
   <frame tileid="569" duration="240" />
   <frame tileid="570" duration="240" />
   <frame tileid="571" duration="240" />
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="424" duration="240" />
   <frame tileid="572" duration="240" />
   <frame tileid="573" duration="240" />
   <frame tileid="574" duration="240" />
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="425" duration="240" />
   <frame tileid="575" duration="240" />
   <frame tileid="576" duration="240" />
   <frame tileid="577" duration="240" />
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="426" duration="240" />
   <frame tileid="578" duration="240" />
   <frame tileid="579" duration="240" />
   <frame tileid="580" duration="240" />
  </animation>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="427" duration="240" />
   <frame tileid="581" duration="240" />
   <frame tileid="582" duration="240" />
   <frame tileid="583" duration="240" />
  </animation>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="428" duration="240" />
   <frame tileid="584" duration="240" />
   <frame tileid="585" duration="240" />
   <frame tileid="586" duration="240" />
  </animation>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="429" duration="240" />
   <frame tileid="587" duration="240" />
   <frame tileid="588" duration="240" />
   <frame tileid="589" duration="240" />
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="430" duration="240" />
   <frame tileid="590" duration="240" />
   <frame tileid="591" duration="240" />
   <frame tileid="592" duration="240" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="floor" type="mixed" tile="248">
   <wangcolor name="floor" color="#a59d8f" tile="248" probability="1" />
   <wangtile tileid="68" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="69" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="71" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="75" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="76" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="77" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="78" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="79" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="83" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="85" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="93" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="94" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="95" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="96" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="98" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="99" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="100" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="101" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="102" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="103" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="104" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="105" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="107" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="108" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="109" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="110" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="111" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="112" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="113" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="114" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="115" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="117" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="118" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="120" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="122" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="124" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="125" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="129" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="130" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="133" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="134" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="135" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="136" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="137" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="138" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="139" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="140" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="143" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="144" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="145" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="146" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="147" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="150" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="151" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="152" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="154" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="155" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="156" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="158" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="159" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="160" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="161" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="162" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="163" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="164" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="166" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="167" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="168" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="169" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="171" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="172" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="173" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="174" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="175" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="177" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="178" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="179" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="180" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="181" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="182" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="183" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="184" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="185" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="186" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="187" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="188" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="189" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="190" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="193" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="194" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="195" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="196" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="197" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="198" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="199" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="200" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="201" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="202" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="203" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="204" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="205" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="206" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="207" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="208" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="210" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="211" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="214" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="215" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="216" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="217" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="218" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="219" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="220" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="221" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="222" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="223" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="224" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="225" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="226" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="227" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="228" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="230" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="231" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="232" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="233" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="236" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="237" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="238" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="239" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="240" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="241" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="242" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="243" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="244" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="245" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="246" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="247" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall, one cell wide" type="edge" tile="302">
   <wangcolor name="wall" color="#343154" tile="302" probability="1" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="270" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="271" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="272" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="274" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="277" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="wall" type="mixed" tile="302">
   <wangcolor name="wall" color="#343154" tile="302" probability="1" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="265" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="266" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="267" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="268" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="270" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="271" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="272" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="273" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="274" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="277" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="278" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="279" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="281" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="282" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="283" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="284" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="285" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="286" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="287" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="288" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="290" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="291" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="292" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="293" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="294" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="295" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="297" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="298" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="299" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="300" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="301" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="302" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet, one cell wide" type="edge" tile="366">
   <wangcolor name="carpet" color="#942539" tile="366" probability="1" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="334" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="335" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="366">
   <wangcolor name="carpet" color="#942539" tile="366" probability="1" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="324" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="329" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="330" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="331" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="332" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="334" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="335" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="342" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="343" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="346" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="347" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="348" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="350" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="352" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="353" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="354" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="355" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="356" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="357" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="358" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="359" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="362" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="363" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="364" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="365" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="river, one cell wide" type="edge" tile="430">
   <wangcolor name="river" color="#3b81c5" tile="430" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="397" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="398" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="400" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="402" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="403" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="404" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="405" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="river" type="mixed" tile="430">
   <wangcolor name="river" color="#3b81c5" tile="430" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="393" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="395" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="396" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="398" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="400" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="401" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="402" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="403" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="404" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="405" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="406" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="407" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="409" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="410" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="411" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="412" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="413" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="414" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="415" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="416" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="417" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="418" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="420" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="421" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="422" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="423" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="424" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="425" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="426" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="427" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="428" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="429" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
