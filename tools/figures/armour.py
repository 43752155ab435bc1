"""Torsos, shoulder pieces and shields. A torso runs from the collar to the belt."""

CUIRASS = """
    ...wxccvx...
    .wwsxddfcde.
    wwssddfffdde
    wwssddfffdde
    qwssdddfddde
    qwassdddddse
    .qwxxxcccvx.
    .qwwwweeew..
    ..qwweeere..
    ..qwweeere..
    ..hjjkcvkk..
    ..hjjjxcjj..
"""

REGALIA = """
    ...wxccvx...
    .wwwwxQceer.
    wwwwweceerre
    wwsxweeeecde
    qassxccccfde
    qassdddfffde
    .qassdddddd.
    .qwassssdw..
    ..qwweeere..
    ..qwweeere..
    ..zxxcvvcc..
    ..qwwxccee..
"""

JERKIN = """
    ...wy667ue..
    .wwkly67uee.
    wwwjklyueere
    wwwwjkleerre
    qwwwejkleere
    qwwweejkleee
    .qwwweejdfe.
    .qwwweeesdl.
    ..qwweeeek..
    ..qwwweeew..
    ..hjjkdfkk..
    ..hjjjsdjj..
"""

HALF_PLATE = """
    ...asddfs...
    .wwxsddddce.
    wwsxddfffcde
    wssdddffffdd
    qssddddffddd
    qassddsdddds
    .qassssasss.
    .qwwwweeeew.
    ..qwjkeere..
    ..qwwejkle..
    .hjjjkcvkkl.
    .hhjjjxcjjk.
"""

TABARD = """
    ...asddfs...
    .sswwsdderd.
    asswweeeerrd
    asswweeDerrd
    aaswweDDDerd
    aaswweeCeeed
    .aswweeCees.
    .aaqwweeees.
    ..aqwweeee..
    ..aqwwweew..
    ..hjjkcvkk..
    ..hjjjxcjj..
"""

VEST = """
    ....ww6677ee....
    ..wwwee6777ere..
    .wwweee5678eree.
    wwwweeee67errree
    qwwweeeeklerrree
    qwwweeeejkeeeeee
    .qwwweeeklwwwee.
    .qqwwweeeeeeee..
    ..qwwweeeeeree..
    ..qqwwwweeeewe..
    ..hjjjkkdfkkll..
    ..hhjjjjsdjjkk..
"""

HARNESS = """
    ....56667777....
    ..6wer6777887e..
    .666wer77888877.
    56677wer78868887
    566777wer7767887
    5566666wcv656666
    .5566777xcer776.
    .556677676wer7..
    ..5566666666we..
    ..556677767777..
    ..hjjjkcvvckll..
    ..hhjjjxccxjkk..
"""

PLATE = """
    .....assddffds....
    ...wwwassdddserr..
    ..wwwweeeeeerrrre.
    .qwwwweeeeeerrrree
    .qwwwweeeeeeerreee
    .qqwwwweeeeeeeeeee
    .qqwwwwweeeeeeeeew
    ..qqqwwwwweeeeeww.
    ..aasssdddddfffd..
    ...aaasssssdddd...
    ...hhjjjkkcvkkl...
    ...hhjjjjjxcjjk...
"""

GILDED_PLATE = """
    .....xxccccvvc......
    ...wwwxxxccccerrr...
    ..wwwweeeeecerrrre..
    .qwwwweeeecvcrrrree.
    .qwwwweeecvQvcrreee.
    .qqwwwweeecvceeeeee.
    .qqwwwwweeeceeeeeew.
    ..zxxwwwwweeeeeecv..
    ..aazxxxcccccvvvcd..
    ...aasssssddddffd...
    ...zxxxxcccQvccvc...
    ...aaasssddxcdffd...
"""

ARCHER_GUARD = """
    ...wwyuuie..
    .wwkkwyuere.
    .wjkklleerre
    .wjkkllleere
    .qjjkkklleee
    .qhjjkkkkjkl
    ..qhjjjjeew.
    ..qwwweeew..
    ..qwweeere..
    ..qwweeere..
    ..hjjkcvkk..
    ..hjjjxcjj..
"""

ROBE = """
    ...yyuuiiu..
    .yyyuucvuii.
    wwyyuuxcuiue
    wwwtyyuuyyre
    qwwweecverre
    qwwweexceere
    .qwweexceee.
    .qwwwexceew.
    ..qwwexcee..
    ..qwwexcee..
    ..tyyuuiiu..
    ..ttyyyuuy..
"""

HABIT = """
    ...wweerre..
    .wwweecverr.
    Bwwweexceere
    BBqwwweeeewD
    ABBCqwweewDD
    ABBCCCweDDDC
    .ABBCCweDDC.
    .ABBCCweDC..
    ..ABCCweDC..
    ..ABBCweCC..
    ..zxxccvvc..
    ..ABBCxcCC..
"""

SMOCK = """
    ...yy667ui..
    .wweyu67uer.
    ywweyuuuiere
    ywwweyuueere
    twwweeyueeee
    tqwweekleeee
    .qwwweyueee.
    .qwwwekleew.
    ..qwweyuee..
    ..qwwwyuew..
    ..hjjkklkk..
    ..hjjjjkjj..
"""

STEEL_CAP = """
    ..ddf.
    .sddff
    ssdddf
    asssd.
    .aas..
"""

GILT_PAULDRON = """
    ...ddff.
    .ssddfff
    sssdddfd
    xssdddcv
    .xxccc..
"""

BLUE_PAULDRON = """
    ...eerr.
    .wweerrr
    wwweeere
    swwweedf
    .ssddd..
"""

LAYERED_PAULDRON = """
    v...ddf..
    cvsddfff.
    xcsdddffd
    .xssdddcv
    .axxcccx.
    .assddf..
    ..xxcc...
"""

HEAVY_PAULDRON = """
    ...ddfff..
    .ssddffffd
    sssdddfffd
    sssddddddd
    asssdddds.
    wwwweeerr.
    .assdddf..
    ..assd....
"""

TOWERING_PAULDRON = """
    v...........
    cv..eerrr...
    xcvweerrrre.
    .xwweeerrree
    .wwwweeeeeee
    qwwwwweeeecv
    xxqwwwwccvc.
    .xxxcccxdf..
    .aassdddf...
    ..xxxccv....
"""

LEATHER_CAP = """
    ..kkl.
    .jkkll
    jjkdkl
    hjjjk.
"""

FUR = """
    ..C.DD.D.
    .BCCDDDD.
    BBCCCDCDD
    ABBCBCCC.
    .ABABBAC.
    .A.A.B...
"""

SPIKED_PAULDRON = """
    .D...D..
    .CD..DC.
    ..CddfC.
    .ssddfff
    asssdddf
    aassssd.
    .hjjkk..
"""

MANTLE = """
    ....eerr
    ..wweeer
    .wwweeee
    wwwweecv
    xxxccc..
"""

KITE_SHIELD = """
    .sddfff.
    swweerrf
    swwecerf
    swccvcrf
    swwxceef
    swwxceed
    aqwwceed
    .awweed.
    .aqweed.
    ..awed..
    ...sd...
"""

ROUND_SHIELD = """
    ...ddff...
    ..sweerf..
    .swweerrf.
    swwweeerrf
    swwwdferrf
    swwsddfeed
    aqwassdeed
    aqwwaseeed
    .aqwwweed.
    ..aqwwed..
    ...assd...
"""

TOWER_SHIELD = """
    ..sdddfff..
    .sswweerrf.
    sswwweerrrf
    swwwweeerrf
    swwwwedeerf
    swwwwdffeef
    swwsddfffef
    swwwsddfeed
    swwwwsdeeed
    swwwwsdeeed
    sqwwwsdeeed
    aqwwwsdeeed
    aqwwwsdeeed
    aqwwwweeeed
    aqqwwweeeed
    aaqwwweeedd
    .aaqwweedd.
    ..aaqwedd..
    ....asd....
"""

PAVISE = """
    c....cv....v
    xccccvvvvvvc
    xwwwweeerrrc
    xwwwweeeerrc
    xwcwwecverrv
    xwccwccvecvv
    xwxccccvvvrv
    xwwxccQRvcec
    xwwwxcPQceec
    xwwwwxccceec
    xqwwwwxceeec
    xqwwwxccceec
    xqwwxcxcecec
    zqwwwwxceeec
    zqwwwwxceeec
    zqqwwweeeeec
    zqqwwweeeeec
    zxqqwweeeecc
    .zxqwweeecc.
    ..zxqweecc..
    ...zxwecc...
    .....xc.....
"""

QUIVER = """
    D.D...
    CDCD..
    .CQC..
    .klk..
    .xccv.
    .jkkl.
    ..jkkl
    ..jkkl
    ..jjkl
    ..hjjk
"""
