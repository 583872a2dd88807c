# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.83
bands:
  - weight: 1.73
    features: >
      w:projec
  - weight: 1.67
    features: >
      w:whatev
  - weight: 1.65
    features: >
      field:accessibility
  - weight: 1.45
    features: >
      field:privacy?
  - weight: 1.44
    features: >
      w:idea
  - weight: 1.41
    features: >
      w:implem
  - weight: 1.36
    features: >
      w:phone
  - weight: 1.3
    features: >
      w:|+every
  - weight: 1.28
    features: >
      w:feed
  - weight: 1.27
    features: >
      w:model
  - weight: 1.24
    features: >
      w:site
  - weight: 1.21
    features: >
      w:separa
  - weight: 1.2
    features: >
      w:fit
  - weight: 1.18
    features: >
      w:|+conver
  - weight: 1.14
    features: >
      w:leak
  - weight: 1.12
    features: >
      w:delive w:normal
  - weight: 1.11
    features: >
      longer:12
  - weight: 1.1
    features: >
      w:commen+| w:issue
  - weight: 1.09
    features: >
      field:performance w:i+want w:|+implem
  - weight: 1.08
    features: >
      act:compare field:testing+ w:over
  - weight: 1.07
    features: >
      act:settle w:like w:way+to
  - weight: 1.06
    features: >
      w:inside w:own
  - weight: 1.05
    features: >
      w:into w:state
  - weight: 1.03
    features: >
      w:throug
  - weight: 1.02
    features: >
      w:|+descri
  - weight: 0.99
    features: >
      w:size+| w:tre
  - weight: 0.98
    features: >
      w:record w:schedu w:try
  - weight: 0.97
    features: >
      w:explic w:redi w:toda w:usuari w:|+explic w:|+how
  - weight: 0.96
    features: >
      w:need w:stored
  - weight: 0.93
    features: >
      act:compare>other w:us
  - weight: 0.92
    features: >
      w:board
  - weight: 0.91
    features: >
      w:checkl w:do+not w:outsid
  - weight: 0.9
    features: >
      w:automa w:take
  - weight: 0.89
    features: >
      w:route
  - weight: 0.88
    features: >
      w:accoun+| w:make+them
  - weight: 0.87
    features: >
      mood:statement w:contra w:s+no
  - weight: 0.86
    features: >
      act:make>designs w:public w:ten w:|+por
  - weight: 0.85
    features: >
      w:rate w:reorde w:|+with
  - weight: 0.84
    features: >
      w:report
  - weight: 0.83
    features: >
      w:back+| w:down w:|+everyt
  - weight: 0.82
    features: >
      w:cria w:nota w:servic
  - weight: 0.81
    features: >
      w:su w:whenev
  - weight: 0.8
    features: >
      w:altern w:wizard w:|+build w:|+cria
  - weight: 0.79
    features: >
      field:databases w:com w:core w:what+to
  - weight: 0.78
    features: >
      act:devise field:distributed_work? w:i+can
  - weight: 0.77
    features: >
      w:every w:export w:servid w:share w:up w:with w:|+search
  - weight: 0.76
    features: >
      w:donde
  - weight: 0.75
    features: >
      w:sistem w:thi+| w:|+requir
  - weight: 0.74
    features: >
      act:settle>requirements w:let w:team
  - weight: 0.73
    features: >
      w:client
  - weight: 0.72
    features: >
      w:deberi w:month w:not+| w:once w:pessoa w:recurr w:six
  - weight: 0.71
    features: >
      w:catalo w:editor+| w:entre w:free+| w:grafic+de w:lock w:post
  - weight: 0.7
    features: >
      w:convie w:follow w:merge
  - weight: 0.69
    features: >
      field:interfaces_between_programs? field:localisation+ w:barcod w:clock w:see
  - weight: 0.68
    features: >
      w:past w:resolv w:rule w:unders
  - weight: 0.67
    features: >
      w:can+be w:filtro w:|+cada w:|+cover w:|+suppor
  - weight: 0.66
    features: >
      w:bring w:everyt w:nas w:phone+| w:row+| w:step+|
  - weight: 0.65
    features: >
      act:write>requirements w:broke w:contac w:from w:patien w:por+que w:they w:|+client
  - weight: 0.64
    features: >
      act:examine>decisions w:contro w:cope w:de+pedido w:genera w:have w:order+| w:|+deixa
  - weight: 0.63
    features: >
      object:checks w:addres+| w:can w:coment w:event w:recipe w:refund w:runnin w:serie w:to+be
      w:way+| w:we+have w:|+al
  - weight: 0.62
    features: >
      manner:upheaval manner:upheaval? manner:wish+ w:app w:cobert w:commen w:defaul+| w:flat
      w:podcas w:transf w:v1 w:|+ningue
  - weight: 0.61
    features: >
      act:write w:000 w:ask+for w:conten w:factur w:going w:odd w:refact w:step w:ver w:|+as
  - weight: 0.6
    features: >
      w:laptop w:meet w:on+window w:only+| w:outro w:say+which w:signed w:valida
  - weight: 0.59
    features: >
      w:medica w:pupil w:segfau w:|+que w:|+segfau
  - weight: 0.58
    features: >
      w:at+all w:diagno w:format+| w:money w:reopen w:rest w:suppor w:their w:tracke
  - weight: 0.57
    features: >
      w:postgr w:publis w:queda w:server w:sheet w:visito
  - weight: 0.56
    features: >
      w:active w:betwee w:can+still w:leitor w:proces w:son w:tour w:us+to w:why w:|+someon w:|+what
  - weight: 0.55
    features: >
      w:ai w:billin w:conseg w:it+in w:land w:love w:mainta w:must w:otro w:sesion w:|+con
  - weight: 0.54
    features: >
      object:findings w:asking w:coisa w:explic+en w:histor w:modelo w:plano w:public+| w:rework
  - weight: 0.53
    features: >
      w:algori w:animat w:engine w:featur w:person w:pro w:shoppe w:somewh w:tap w:togeth w:trip
  - weight: 0.52
    features: >
      w:alongs w:aplica+| w:busine w:gente w:range w:redo w:rememb+me w:reorga w:revisi w:servic+|
      w:turn+my w:upgrad w:|+contra w:|+rework
  - weight: 0.51
    features: >
      w:actual w:arregl w:door w:each+| w:escrib w:inheri w:interf w:our+error w:proper w:standa
      w:suite w:tiene w:visito+| w:we+can
  - weight: 0.5
    features: >
      w:enviad w:estao w:filter w:gb w:lost w:minha w:order w:passo+passo w:render w:shared w:ship
      w:usabil w:who w:worker w:|+bring
  - weight: 0.49
    features: >
      manner:sweeping manner:sweeping? w:apple w:format w:gues w:le w:monoli w:more w:of+thi
      w:still+get w:strang w:were w:wiki w:you w:|+new w:|+redo w:|+switch
  - weight: 0.48
    features: >
      act:devise>other field:analytics? longer:20 manner:irreversible manner:irreversible? w:driver
      w:para+quem w:produt w:search w:subcom w:tabela w:versao w:when+you
  - weight: 0.47
    features: >
      w:addres w:bump+| w:checko+| w:in+| w:layout+| w:lose w:metric w:pay w:receiv w:schedu+|
      w:their+own
  - weight: 0.46
    features: >
      field:outside_services? w:admin+| w:backup+| w:book w:carry w:direct w:downlo w:editor
      w:hundre w:if+you w:later w:let+people w:loadin w:para+que w:que w:reescr w:run+in w:shop
      w:someth w:straig w:use+| w:wall w:warnin+| w:|+design
  - weight: 0.45
    features: >
      w:cero w:integr w:millio w:modulo w:rent w:screen+| w:sql w:up+| w:wareho w:way w:will+not
      w:xml w:|+coloca w:|+my w:|+ship w:|+stock w:|+transf
  - weight: 0.44
    features: >
      last:examine w:actual+meet w:ao w:block+| w:branch+actual w:conta+| w:each w:end+| w:first+run
      w:focu w:folk w:has+to w:herram w:hora w:linked w:local w:more+than w:quebra+| w:scenar w:slot
      w:|+como w:|+refact w:|+teste
  - weight: 0.43
    features: >
      w:button+| w:confus+| w:dato+| w:de+cada w:entra w:entrie w:fix+it w:let+us w:lexer w:organi
      w:player w:social w:templa w:teste+| w:todo w:typing w:watche w:write w:|+allow w:|+arregl
  - weight: 0.42
    features: >
      field:payments last:settle manner:fault+ w:area w:dashbo w:django w:email+| w:is+admin
      w:level+| w:mes w:overwr w:paying w:petici w:semver
  - weight: 0.41
    features: >
      w:aceita w:at w:believ w:browse+| w:bucket w:bun w:caught w:edit w:fiscal w:notifi w:polar
      w:regrou w:remind w:resume w:staff w:stand w:tenant w:websoc w:withou w:x w:|+everyo w:|+hash
      w:|+on w:|+regrou w:|+reorga
  - weight: 0.4
    features: >
      w:back+end w:contra+| w:cover w:criter+in w:data+| w:duckdb w:em w:fill w:for w:hook w:in+log
      w:packag+| w:picker w:share+link w:weight w:|+convie w:|+its w:|+quiero
  - weight: 0.39
    features: >
      manner:upheaval+ object:designs w:alguem w:channe w:google w:happil w:in+doc w:invent
      w:it+down w:librar w:most w:nightl w:on+empty w:option+are w:post+| w:screen w:some w:style
      w:them w:toda+as w:unit+test w:unlock w:we+build w:where
  - weight: 0.38
    features: >
      act:devise>decisions act:prove field:identity+ manner:and_build_it manner:and_build_it?
      w:actual+passwo w:aplica w:clock+change w:cope+with w:curren w:dado w:de+arquiv w:each+other
      w:entire w:even+when w:give w:how+should w:not w:overla w:pacien w:pick w:right w:role
      w:run+tour w:spelli+game w:teache w:wirefr w:with+no w:|+desde w:|+import w:|+next w:|+suite
      w:|+you
  - weight: 0.37
    features: >
      act:prove>checks field:dependencies? w:back w:budget w:define w:desenh w:drop w:hand w:holdin
      w:mobile w:navega+| w:newlin w:no+| w:numa w:outra w:pena w:precis w:quero w:redux w:slow
      w:source w:these+icon w:tracki w:uno w:vale w:weeken w:weeken+| w:yester w:zsh w:|+add
      w:|+break w:|+com w:|+nothin w:|+offer
  - weight: 0.36
    features: >
      field:accessibility? w:about+it w:al w:api+| w:axe w:comand+de w:ever w:from+outsid
      w:histor+de w:honest w:i+need w:kill w:log w:our w:primei w:run w:segfau+on w:sentry w:storag
      w:survey w:throug+| w:timest+are w:verifi w:vouche w:window+| w:|+chart w:|+reescr w:|+report
  - weight: 0.35
    features: >
      act:examine>checks w:autent w:catch w:cero+| w:chat w:de w:drop+final w:encryp w:exchan
      w:final+token w:hit w:it+work w:lancam w:loader w:make+sense w:meet+criter w:nadie w:page
      w:sao w:tarea w:tidy w:whatsa w:why+| w:|+tidy
  - weight: 0.34
    features: >
      w:backof w:before w:break+| w:displa+| w:docume+como w:drift w:go+red w:hay+que w:in+five
      w:in+with w:instea+of w:job+| w:leitor+de w:meetin w:meilis w:mesma w:multip w:onboar w:open+|
      w:paid+| w:pausa w:pausa+| w:pequen w:place w:posted w:previo w:quai w:replac w:self w:spell
      w:target+| w:teach w:throw w:two w:upgrad+guide w:usuari+| w:veze w:visual w:vs w:what+could
      w:year+of w:|+change w:|+cut w:|+de w:|+faz w:|+let
  - weight: 0.33
    features: >
      last:prove w:412 w:add+case w:anchor w:around w:balanc w:buyer w:choose w:contin w:custom
      w:descri w:double+| w:else+s w:entend w:escopo w:expect+in w:fetche w:foreve w:fork w:forma
      w:genera+comman w:hour+off w:instru w:json+| w:micros w:networ w:now+that w:nuestr w:ocr
      w:on+each w:one+of w:opened w:people+throug w:pi w:pile w:score w:signed+in w:sketch w:so
      w:three+time w:to+use w:|+bot w:|+podcas w:|+resolv w:|+sketch
  - weight: 0.32
    features: >
      field:interfaces_between_programs w:ci w:copia w:correo+| w:diez w:direct+| w:estado w:evalua
      w:evento w:falha w:fill+in w:find+export w:habit w:have+to w:horari w:invoic w:it+so w:junta
      w:keep+going w:look+| w:nobody+find w:or+one w:parser w:plu w:reach w:revoke w:sentid
      w:sesion+| w:shadow w:solo w:spell+out w:stay+| w:suppli w:that+walk w:thumbn+| w:tip
      w:to+send w:toml w:veze+| w:whethe w:with+test w:|+commen w:|+spell
  - weight: 0.31
    features: >
      field:identity w:altern+to w:anythi+| w:approv w:better+| w:bill w:consul w:custom+| w:dar
      w:depend+on w:eviden w:first+launch w:how+would w:lint+| w:lista+de w:made w:marked w:messag
      w:named w:necesi w:need+to w:push w:quien w:rotar w:runboo w:saem+com w:saniti w:seller
      w:sequen w:table+| w:that+doe w:timer+| w:to+fix w:we+ve w:what+can w:|+ahora w:|+onde
  - weight: 0.3
    features: >
      field:embedded_systems field:embedded_systems? field:privacy field:product_planning+
      w:al+ingle w:androi w:apart w:beta w:breaki w:correo w:crash+on w:crea w:decide w:durati
      w:encuen w:etique w:how+do w:in+ticket w:live+in w:misma w:mode w:mode+that w:monta w:obviou
      w:on+iphone w:on+open w:option w:other+s w:parent w:passwo+in w:petici+| w:plugin w:podem
      w:rail w:read+our w:rehaz w:shape w:stage w:start+| w:theme w:top w:twice+when w:volta w:we
      w:|+aplica w:|+crea w:|+duplic w:|+escrib w:|+mi w:|+monta w:|+rehaz w:|+table
  - weight: 0.29
    features: >
      act:make>checks w:arquit+| w:assess w:based w:comand w:comeca w:etique+| w:expose+| w:for+one
      w:found w:fuera w:game+s w:improv w:is+there w:linea w:mid w:model+| w:naviga w:not+enough
      w:or w:over+| w:passwo+reset w:playli w:propos w:proyec w:reacha+from w:regret w:restau
      w:sensor w:serve w:simpli w:sleep+| w:someth+| w:sprint w:to+set w:unders+| w:wav w:would+be
      w:year+old w:|+define w:|+feed w:|+half w:|+list w:|+necesi w:|+simpli w:|+wirefr
  - weight: 0.28
    features: >
      act:make>findings object:decisions w:agenda w:are+we w:arrive w:by+side w:cobrar w:combin
      w:compra w:covera+on w:docstr+| w:docume w:down+| w:estoqu w:functi+| w:grafic w:gues+what
      w:inbox w:inform w:interf+| w:is+| w:login+| w:losing w:loyalt w:map+| w:matche w:memory
      w:month+| w:on+same w:pedido+de w:propon w:proxy w:prueba w:prueba+| w:race w:regist+no
      w:repeti w:reset w:revisa+si w:sale+| w:scroll+past w:select w:settle w:show+up w:side+by
      w:sidewa w:sms w:statem w:switch w:tarefa w:thinki w:token+are w:tolera w:troubl w:versio+|
      w:who+can w:whoeve w:wrong+when w:|+config w:|+cronom w:|+flag w:|+junta w:|+people w:|+propon
      w:|+their w:|+who
  - weight: 0.27
    features: >
      act:examine>designs act:make field:distributed_work field:operations field:payments+
      last:devise manner:opinion manner:opinion? w:0+0 w:add+login w:any w:are+too w:backen
      w:button+are w:cadast w:comuni w:contra+say w:desact w:employ w:expens w:feel w:gps w:intere
      w:is+finish w:is+green w:leer w:like+it w:media w:metric+for w:nothin w:on+phone w:our+contac
      w:pas+| w:pile+up w:postin w:pr+| w:quoted w:saving+| w:se w:suite+| w:tem+que w:they+can
      w:too+| w:trust w:vanish+| w:verbos w:verify w:vite+| w:which+featur w:with+react w:worksp+|
      w:you+in w:|+celula w:|+replac w:|+why
  - weight: 0.26
    features: >
      last:write manner:sweeping+ w:affect w:affect+us w:also w:becaus+we w:become w:can+meilis
      w:claro+| w:conver w:could w:crashe+on w:disk w:drag w:eat w:escrev+tutori w:fazer w:float
      w:get w:head w:her w:how+in w:just+list w:layout w:ledger w:meilis+cope w:nada w:name+|
      w:night w:notifi+| w:our+test w:promis w:rota w:runboo+for w:scroll w:seguir w:set+it
      w:stripe+| w:tempo w:that+affect w:that+say w:them+out w:todo+| w:two+of w:user+how w:voce
      w:which w:|+divide w:|+docume w:|+improv w:|+lista w:|+quero w:|+reorde w:|+reprod w:|+revoke
      w:|+visito
  - weight: 0.25
    features: >
      field:databases+ field:payments? w:after w:age w:antigo+contin w:assign w:cada w:cobert+do
      w:depth w:die w:direcc w:do+everyt w:draggi w:dua w:else+is w:europe w:everyb w:ex w:export+or
      w:firing w:for+when w:gap w:german w:giro w:in+every w:in+filter w:kanban w:market w:memori
      w:minute w:name+with w:ningue w:office w:palett w:perceb w:podria w:prisma w:rapido w:raw
      w:rebuil w:renami w:rerun w:retrie w:rule+| w:scanne w:scanni w:shared+folder w:shell w:shop+|
      w:solver w:suit w:them+to w:type+| w:vecino w:what+else w:with+exampl w:with+one w:world
      w:wrong+| w:|+confir w:|+docker w:|+each w:|+lock w:|+menu w:|+old w:|+removi w:|+though
      w:|+toda
  - weight: 0.24
    features: >
      w:1+0 w:add+user w:avalia w:before+i w:before+we w:big w:bundle+| w:confid w:confus w:dame
      w:de+todo w:deadlo w:deploy w:diagno+| w:discor w:done w:escola w:faq+md w:file+instea
      w:firmwa w:fronte+| w:gzip w:habria w:habria+que w:hold+key w:incluy w:intent w:into+storie
      w:it+for w:it+go w:keep+asking w:lectur w:lesson w:let+custom w:linear w:loaded w:mapbox
      w:mile w:narrow w:node+| w:note+| w:notice w:older w:one+long w:open w:pacien+| w:pantal
      w:partir w:partne w:poder w:prueba+de w:purpos w:quiz w:resend w:rework+that w:roubad
      w:search+find w:sendin w:should+we w:si+rama w:simula w:snippe w:swatch w:tax w:test+really
      w:va w:vario w:vended w:what+we w:which+librar w:whiche w:while w:with+swatch w:|+dame
      w:|+decide w:|+make w:|+order w:|+quai w:|+redi w:|+say
  - weight: 0.23
    features: >
      act:make>documents w:12 w:acaba w:add+csv w:admin w:aguant w:autoco w:backof+| w:blanco
      w:colour w:como+voce w:compat w:dbt w:demai w:dispos w:docume+de w:en+blanco w:en+guia
      w:formul w:forwar w:go+back w:inicio w:instru+| w:intern+| w:it+proper w:just+say w:know+how
      w:leak+| w:login+for w:micros+| w:midnig w:monito w:my+machin w:negoci w:newlin+| w:no+change
      w:nobody w:one+i w:pequen+| w:pueda w:recove w:repart w:reshap w:resizi w:restab
      w:retry+failed w:route+| w:rss w:s+me w:s+one w:save+file w:saw w:settin+page w:sort+out
      w:spelli w:subtit w:tener w:url+| w:user+input w:using w:vale+pena w:varian w:vulner w:you+can
      w:|+custom w:|+inheri w:|+reshap w:|+tiene w:|+title w:|+vale w:|+write
  - weight: 0.22
    features: >
      act:mend>other act:prove>documents field:analytics manner:wish manner:wish? w:able w:able+to
      w:acros w:answer w:averag w:bearer w:blob w:carrin w:change+number w:common w:contac+|
      w:cut+it w:de+progre w:de+verdad w:differ w:docstr w:down+to w:env+var w:estima w:excel
      w:feel+like w:friend+| w:grocer w:handwr w:hasta w:hint w:idea+| w:is+not w:kiosk w:least
      w:levant w:lobby w:manage w:menu+| w:mundo w:no+notebo w:no+traili w:not+compil w:not+tell
      w:of+page w:on+friday w:proxim w:quicks+is w:recent w:reques+for w:revenu w:sdk w:stuff
      w:substi w:surviv w:todo+mundo w:traili+newlin w:tree w:use+it w:var w:verdad w:weathe w:web+|
      w:what+person w:what+would w:which+should w:will w:would+we w:yester+s w:|+2 w:|+histor
      w:|+memory w:|+privat w:|+stripe
  - weight: 0.21
    features: >
      field:distributed_work+ w:add+missin w:al+dia w:articl+| w:atra w:authen w:bar+| w:barcod+|
      w:be+able w:bloque w:bother w:bought w:branch+agains w:budget+| w:cedilh w:como+rotar
      w:conver+de w:countr+| w:cual w:dato w:de+client w:dele w:depend+do w:dotdot w:drawn
      w:duplic+| w:en+markdo w:fluxo w:get+drawn w:get+me w:github+| w:having w:html w:its+own
      w:jump w:laptop+| w:last+week w:librer w:look+like w:lugar w:mano w:migra w:movil w:no+lugar
      w:npm w:numero+en w:offlin w:paragr w:passwo w:policy w:policy+| w:que+eu w:recebe w:recipi
      w:refact+parser w:should+includ w:site+| w:so+they w:suite+leave w:techni w:thousa w:thread+|
      w:to+take w:tv w:usabil+| w:varian+| w:volta+| w:wallet w:wareho+| w:we+get w:whatev+is
      w:wheel w:when w:where+i w:with+link w:you+d w:|+debug w:|+four w:|+migra w:|+propos
  - weight: 0.2
    features: >
      act:settle>other field:machine_learning? field:testing field:testing? w:19 w:add+commen
      w:add+docstr w:arabic w:async w:bank+statem w:bracke w:by+email w:cent w:check+| w:cleare
      w:commen+to w:covera+| w:crashe w:curl w:de+outra w:descri+each w:desde w:design+| w:dime+que
      w:do+someth w:entreg+| w:expiry w:facil w:fake w:februa w:find+edge w:fixing w:for+our
      w:foreve+| w:gasto w:given w:guide+| w:home+tab w:if+we w:is+just w:is+open w:lay w:layout+for
      w:listin+| w:locall w:locall+| w:notebo w:ofx w:online w:our+share w:out+wrong w:paso
      w:passwo+page w:people+s w:protec+| w:ran w:really+do w:reason w:receta w:rely w:rely+on
      w:reserv+| w:restru w:right+after w:root w:rotate+| w:runner w:scale w:school+| w:semico
      w:sessio+expiry w:short+step w:sleep w:spread w:stay+on w:suport w:svelte w:thermo w:to+their
      w:today w:tool+| w:turn+thi w:ui w:upgrad+| w:veo w:vez+| w:vierne+| w:vista w:we+alread
      w:what w:with+semico w:|+alguie w:|+balanc w:|+deja w:|+encryp w:|+find w:|+lay w:|+pause
      w:|+regist w:|+seller w:|+sin w:|+undo w:|+url
  - weight: 0.19
    features: >
      field:localisation manner:vague+ w:agenci w:anadir w:anexo w:audito w:averig w:be+in w:blind
      w:carous w:catego+| w:comand+que w:confer w:cover+it w:csv+import w:csv+| w:cualqu w:detect
      w:devolu w:direto w:ejecut w:en+calend w:en+readme w:existi w:factur+del w:first+versio
      w:for+forty w:fronte w:get+you w:going+to w:handwr+delive w:holida+| w:identi w:impres+termic
      w:in+schedu w:instea w:invent+| w:isolat w:it+can w:limpa w:limpa+| w:loadin+| w:logged+in
      w:match w:mientr w:mismo w:motor w:my+laptop w:nada+| w:need+| w:newlin+in w:nice w:on+top
      w:one+sqlite w:para w:pedir w:pierde w:pipeli w:portat w:presen w:propri w:que+fica w:quiere
      w:read+from w:read+only w:ready w:rehaz+pantal w:report+page w:resizi+termin w:review+archit
      w:roadma+md w:s+still w:sellin w:ship+these w:should+not w:so+it w:tauri w:telefo w:termic
      w:text+in w:that+all w:thi+projec w:third w:to+first w:to+pick w:tra w:track w:up+on w:value+|
      w:verdad+| w:vulner+| w:we+launch w:week+s w:what+are w:what+will w:who+s w:why+do w:why+doe
      w:yoga+sessio w:you+| w:|+aguant w:|+both w:|+busca w:|+delive w:|+double w:|+durati w:|+first
      w:|+guarda w:|+media w:|+move w:|+named w:|+publis w:|+qualqu w:|+see w:|+separa w:|+somebo
      w:|+tempor
  - weight: 0.18
    features: >
      field:documentation+ w:600 w:ad w:adapte w:agente w:album w:alguna w:antigo w:are+still
      w:around+leap w:arregl+| w:as+plain w:autome w:basket+| w:before+anyone w:belong+to w:blank
      w:busca+| w:callba w:circul w:codigo+de w:comman+palett w:conseg+fazer w:cumple+criter w:curso
      w:da+pra w:del+ticket w:desemp w:despue w:disena w:doc+so w:durati+parser w:em+histor
      w:europe+| w:event+| w:expiry+| w:filena w:fire w:for+handwr w:from+back w:get+at w:get+in
      w:hook+| w:in+europe w:in+issue w:in+review w:instal+guide w:instan w:intege w:is+2 w:is+for
      w:it+has w:juego w:land+on w:layer+| w:leak+in w:leavin w:lectur+| w:ler w:mainta+| w:memory+|
      w:mismat w:modela w:moment+| w:ningue+sabe w:no+leitor w:on+workin w:one+run w:other+people
      w:page+to w:pane+| w:paragr+| w:pedido w:plug w:price w:procur w:puede+alguie w:que+falla
      w:quem w:redise w:review+of w:revise w:revoke+api w:ruta w:sabe+que w:sessio+| w:ship+|
      w:single+use w:sistem+| w:sit+in w:so+na w:store w:studen+found w:table+or w:te w:team+s
      w:term+| w:that+way w:their+defaul w:thing+| w:to+regist w:togeth+| w:tomorr w:top+|
      w:tre+vece w:twice w:update+instal w:uso+| w:view+for w:watche+| w:we+could w:we+should
      w:week+off w:which+part w:which+scenar w:with+their w:|+before w:|+contri w:|+desenh
      w:|+disena w:|+idea w:|+inform w:|+invest w:|+loyalt w:|+produc w:|+redise w:|+revise
      w:|+verify
  - weight: 0.17
    features: >
      act:alter>other w:adding w:agreed w:al+cerrar w:allow w:anade+prueba w:apunta+en w:arrast
      w:at+once w:at+our w:backfi w:baja w:banner+| w:barra+de w:be+free w:binary w:builde+| w:bulk
      w:campo w:capa w:cerrar w:change+its w:change+| w:charge+| w:cli+| w:code+on w:contac+form
      w:curl+| w:curren+| w:datase w:de+nota w:de+trocar w:distin w:do+lancam w:doe+it w:doe+thi
      w:door+| w:encode w:encode+| w:end+from w:escrev w:escrev+teste w:event+table w:execuc
      w:exerci w:expens+| w:favour w:featur+should w:final w:first+timer w:for+them w:glance w:gone
      w:guide w:haga w:html+in w:i+keep w:in+parall w:ins w:is+gone w:is+single w:is+suite w:it+need
      w:it+time w:japane w:junta+as w:just+make w:listad w:listad+de w:locals w:me w:melhor w:mi
      w:mile+de w:mornin+| w:move w:mucho w:nan+when w:newcom w:on+how w:on+row w:organi+| w:out+how
      w:out+there w:pagina+| w:partid w:people+with w:platfo w:porfa w:porfa+| w:portal w:postgr+|
      w:privat w:provin w:qualqu w:raspbe w:raspbe+pi w:react w:reject w:rewrit w:robo w:s+messag
      w:sair w:salvo w:she w:sold w:someti w:splitt w:start+with w:still+open w:studen w:suite+is
      w:terrib w:them+in w:there+are w:thi+thing w:thing+on w:tienda w:time+out w:to+gues w:to+hook
      w:to+try w:trimme w:up+by w:us+off w:user+can w:user+| w:vite w:wall+of w:we+d w:websit
      w:what+you w:when+they w:wiki+| w:win w:with+it w:with+them w:you+get w:|+after w:|+barra
      w:|+deprec w:|+focu w:|+melhor w:|+nunca w:|+rent w:|+still w:|+typing w:|+usuari w:|+widget
  - weight: 0.16
    features: >
      field:mobile? field:user_interfaces w:16+| w:3+12 w:80+000 w:adr w:ajuda w:anidad w:anidad+|
      w:apart+| w:app+| w:at+time w:audito+de w:back+office w:backlo w:badly w:basket w:booked
      w:botone w:bounda+| w:branch w:canal w:celery w:change+that w:chatbo w:cheape w:code+|
      w:compra+| w:con+prueba w:convit w:cookie+banner w:cuenta w:dado+| w:de+dato w:de+redond
      w:dead+end w:declar w:defaul w:demasi w:differ+card w:disagr w:dishon w:donde+se w:door+code
      w:each+time w:easier w:emplea w:en+campo w:en+manual w:encryp+stored w:entreg w:fail+on
      w:flicke w:had w:half+want w:has+two w:he w:heard w:hittin w:in+basket w:in+each w:in+one
      w:indepe w:is+dead w:it+use w:it+| w:journa w:mac w:mao w:mas+client w:me+where w:medico w:mit
      w:money+| w:move+us w:navega w:nested+list w:node+16 w:not+start w:of+loadin w:on+server
      w:once+| w:or+no w:our+cli w:our+| w:page+listin w:paid w:parcel w:perfil+| w:perfor
      w:perfor+| w:permis w:photo+| w:playwr w:por+correo w:porque w:pouca w:power w:provid
      w:proyec+| w:que+probar w:quem+usa w:quick+| w:read+them w:red+| w:reescr+mensaj w:rest+|
      w:restar+| w:school w:se+queda w:sort+it w:spark w:spread+| w:sqlalc w:statu+is w:stay w:sum
      w:table w:talk w:test+that w:there w:they+never w:trade w:turno w:two+hundre w:user+want w:utc
      w:vivo w:volunt w:want+more w:weekly+digest w:what+our w:white+page w:will+we w:wizard+|
      w:write+runboo w:you+re w:|+accept w:|+backup w:|+barcod w:|+contro w:|+descue w:|+escrev
      w:|+format w:|+patch w:|+pedido w:|+plug w:|+precis w:|+record w:|+respon w:|+same w:|+servid
      w:|+someth w:|+stop w:|+sum w:|+vivo
  - weight: 0.15
    features: >
      field:credentials w:2+millio w:900 w:95 w:add+passwo w:ago w:ago+still w:ajusta w:anothe+s
      w:are+stored w:are+they w:bike w:bike+| w:bloque+| w:break w:by w:by+cent w:by+hand w:cada+uno
      w:caminh+| w:casino w:cenari w:check+that w:checko w:codeba w:cup w:cup+into w:cup+|
      w:de+usuari w:design w:do+in w:dump w:early w:enlace+magico w:escopo+da w:expira w:feel+that
      w:ficher w:fila w:filtro+por w:float+| w:for+people w:fun w:geocod w:goe+out w:halvin
      w:halvin+recipe w:handle w:hay+solo w:histor+tab w:http+client w:hueco w:implic w:in+here
      w:in+report w:in+sideba w:in+spread w:in+way w:invoic+| w:is+allowe w:it+is w:last+item
      w:libera w:locked w:login+with w:magico w:maplib w:maplib+para w:me+what w:mes+| w:mil w:mira
      w:mvp w:na+api w:near w:nginx w:ningue+acha w:ningue+entend w:not+read w:of w:off+for
      w:on+disk w:on+whatev w:one+s w:only+key w:ontem w:our+token w:overni w:pantal+de w:parcel+|
      w:paste w:plan+| w:play w:pollin w:puttin w:que+hay w:querem w:quick w:recipe+turn w:redese
      w:rompe w:routin w:script+that w:se+pierde w:someon+s w:strip w:sus w:tambie w:that+follow
      w:these w:to+it w:to+one w:traduc w:trial+| w:true+| w:tutor w:unchan w:unchan+| w:vao
      w:versio+1 w:what+s w:when+nightl w:|+ajusta w:|+autoco w:|+downlo w:|+entreg w:|+halvin
      w:|+mas w:|+minha w:|+reopen w:|+restru w:|+route w:|+server w:|+state w:|+total w:|+traduc
      w:|+whoeve
  - weight: 0.14
    features: >
      act:ask>requirements w:3d w:3d+| w:added w:aggreg w:anothe w:answer+its w:any+of w:artist
      w:as+is w:baffle w:banco+| w:bigges w:candid w:carrit w:case+are w:childr w:cobrar+|
      w:come+back w:como+restau w:congel w:copiar w:count+as w:covera+for w:cuando+se w:cypres
      w:databa+that w:de+foto w:de+mi w:de+teste w:develo w:discov w:drop+| w:due w:ending
      w:entra+en w:epico w:every+table w:falar w:fetch w:fetcha w:fiable w:find+nothin w:firm
      w:fit+for w:flow w:flutte w:for+each w:for+me w:for+shift w:freeze w:galler w:girar
      w:giro+tela w:global w:group w:guessi w:guide+into w:harden w:have+eleven w:headph w:how+we
      w:ical w:import+de w:in+folder w:in+front w:in+place w:into+spanis w:it+again w:it+more
      w:it+obviou w:just+tell w:keep+hittin w:light w:litera w:locals+| w:lts w:mano+| w:median
      w:mine w:night+| w:no+nome w:notebo+| w:null w:of+them w:on+anothe w:on+it w:only w:open+to
      w:opinio+only w:orm w:our+aws w:out+what w:own+messag w:panda w:para+pedir w:parada w:parada+|
      w:parece w:part+of w:path+| w:pi+| w:pr w:privad w:prod w:projec+| w:prs w:put+in
      w:quando+giro w:que+caso w:rapido+| w:read+file w:read+my w:real+bug w:recycl w:removi
      w:reveal w:root+| w:s+ticket w:same+| w:script+into w:second+after w:serial w:si+es w:someon
      w:son+fiable w:space w:space+| w:spanis w:sprint+| w:stand+out w:startu w:state+| w:studio
      w:succes w:system+| w:tal w:tal+cual w:task w:task+| w:termin+| w:that+out w:that+run
      w:third+party w:tienda+| w:tiene+sentid w:time w:time+| w:traili w:transp w:troubl+page
      w:two+line w:up+after w:update+| w:util w:vendor w:vista+de w:voiceo w:we+know w:we+show
      w:what+it w:when+key w:where+are w:write+user w:x+| w:yoga w:zustan w:|+acha w:|+api
      w:|+arquiv w:|+automa w:|+averig w:|+check w:|+encuen w:|+other w:|+pull w:|+querem w:|+sentry
      w:|+son w:|+statu w:|+tauri w:|+tenant w:|+user
  - weight: 0.13
    features: >
      field:outside_services w:3+0 w:about+one w:acesso w:add+page w:algo+| w:ambien+de w:anunci
      w:app+de w:around+it w:ask w:asking+| w:async+| w:at+my w:blanco+| w:book+| w:booked+| w:bot
      w:chave+de w:cita w:classe w:click+throug w:close+| w:closed+| w:cola w:com+mao w:coming
      w:compos w:conseg+ver w:cost+| w:counci w:couple w:cuenta+| w:custom+twice w:cut w:dame+lista
      w:day w:de+barra w:de+curso w:de+diez w:descri+in w:desliz w:dia+del w:docume+clas w:downlo+|
      w:driver+| w:durati+| w:editar w:email w:enough+for w:enough+| w:estan w:ex+funcio
      w:exchan+rate w:expose w:fewer w:fewer+| w:fiftee w:firing+on w:fluxo+de w:free+weeken
      w:from+second w:fuera+para w:gera w:get+one w:godot w:grocer+| w:guia+como w:hash+| w:hesita
      w:hiding w:hosted w:how+releas w:i+still w:intere+| w:into+small w:into+troubl w:invita
      w:invita+| w:is+in w:is+none w:jump+to w:justo w:keep+breaki w:keep+sellin w:listen+to
      w:listin w:llegan w:log+you w:markdo w:mergin w:mergin+two w:modelo+de w:my+whole w:nan
      w:nao+e w:nobody+notice w:notici w:of+docume w:old+one w:on+our w:only+by w:ordem w:orient
      w:our+chatbo w:outra+pessoa w:percen+| w:permis+por w:persis w:pizza w:planil+| w:posted+to
      w:priori+backlo w:proban w:produt+| w:put+togeth w:que+abre w:que+entra w:que+podria w:re
      w:readin w:recipe+box w:recupe w:reempl w:refere w:replac+it w:report+builde w:reserv+en
      w:reused w:s+least w:s+releas w:segund w:servic+de w:servid+| w:seven w:shell+| w:sign+up
      w:small w:solo+dime w:somem w:sql+inject w:storef w:streak w:sustit w:ten+year w:test+suite
      w:than+one w:that+cover w:that+would w:thi+branch w:though+| w:to+field w:tutori w:varia
      w:ver+| w:visiti w:vote w:we+re w:websoc+| w:when+someon w:when+two w:where+should w:wifi
      w:wipe w:wish w:with+someth w:|+da w:|+driver w:|+enlace w:|+forwar w:|+free w:|+guest
      w:|+mergin w:|+mira w:|+nadie w:|+path w:|+pessoa w:|+player w:|+rebuil w:|+retry w:|+todo
      w:|+worker
  - weight: 0.12
    features: >
      act:alter>designs w:2+0 w:accesi w:acesso+| w:acha w:acros+all w:after+midnig w:agree w:aluno
      w:apagar w:aparte w:are+four w:at+random w:at+thi w:atrasa w:betwee+page w:binari w:binary+|
      w:bookin w:chart+has w:checki+anythi w:cien w:clip w:code+is w:compon w:compro+para w:could+do
      w:cupone w:damage w:de+baja w:de+entrad w:de+etique w:de+gasto w:de+seguri w:de+turno
      w:deberi+vivir w:differ+custom w:discov+| w:do+other w:doc+| w:dos+| w:earlie w:enrolm
      w:entrad w:entrad+| w:entrar w:everyo w:existi+accoun w:facil+de w:fail+every w:faz w:feria
      w:file+it w:flag w:flight w:for+that w:form+into w:game+| w:geomet w:geomet+packag w:gerent
      w:get+render w:going+from w:hacer+| w:half+my w:haz w:hazlo w:if w:image+in w:import+core
      w:in+for w:in+geomet w:indica w:is+missin w:issue+| w:it+into w:it+just w:it+ran w:itself
      w:itself+| w:keyboa+| w:kotlin+| w:logica w:logica+de w:mapa+de w:marcar w:mensaj w:modelo+|
      w:month+s w:motori w:na+pagina w:negoci+de w:networ+tab w:new+onboar w:ni+se w:no+sabe w:odd+|
      w:of+my w:one+more w:one+shared w:order+by w:orderi w:orderi+| w:out+of w:out+to w:out+with
      w:packag+into w:pagar w:pagina+inicia w:panda+| w:php w:plano+de w:plano+| w:planti w:player+|
      w:png w:por+donde w:por+sms w:prd w:prueba+para w:pulsar w:que+situac w:que+| w:quedan
      w:queria w:readin+| w:red+at w:refaz w:reinte w:render+as w:rol w:say+to w:scope w:script+|
      w:scrub w:second+wareho w:see+what w:set+| w:share+one w:simpli+it w:situac w:slack
      w:snippe+in w:solve w:sort+that w:stock+is w:stop+that w:tangle w:telefo+de w:teste w:teste+do
      w:that+fail w:them+into w:them+versio w:they+are w:thinki+they w:thrott w:to+mean w:to+you
      w:toggle+| w:too+small w:town w:transi w:try+| w:tuesda w:used+by w:venta w:versio+format
      w:vez+de w:vivir w:vizinh w:went+out w:whole+page w:workin+after w:worst w:would+have
      w:would+it w:you+with w:zsh+| w:|+addres w:|+haz w:|+hazlo w:|+ja w:|+label w:|+langua w:|+nos
      w:|+onto w:|+out w:|+pesqui w:|+pick w:|+queria w:|+refaz w:|+resend w:|+screen w:|+servic
      w:|+staff w:|+withou w:|+yet
  - weight: 0.11
    features: >
      act:ask>findings field:mobile+ field:observability? field:programming+ w:1+9 w:9 w:9+|
      w:about+to w:add+comman w:after+seekin w:ahi w:alarm w:album+| w:all w:alread w:answer+in
      w:anybod w:anywhe w:around+for w:as+test w:at+top w:atuali w:audit w:aws w:baixo w:baixo+|
      w:banner+is w:be+nice w:best+| w:beta+| w:bin w:bookin+| w:brand w:breaki+| w:build w:can+see
      w:checki+| w:cold w:cold+| w:compos+file w:comput+| w:con+ejempl w:copie w:cosa w:de+public
      w:devolu+| w:diez+vece w:direcc+| w:disk+| w:dispos+| w:do+to w:due+date w:edge w:effect
      w:eight w:empeza w:empty+dashbo w:en+portat w:eso w:eval w:evento+| w:every+module
      w:every+revisi w:factor w:failed+sign w:fallo w:fifty w:fifty+time w:filtro+de w:finger
      w:flutte+| w:for+us w:found+| w:frame w:front w:gantt+view w:gratui w:gratui+| w:grown
      w:guided w:hacer w:halfwa w:handbo w:hardly w:have+severa w:help+articl w:hour w:i+d w:i+drop
      w:image+will w:import w:is+printe w:is+too w:it+cost w:jargon w:js w:keep+every w:large
      w:last+month w:last+one w:leader w:librer+de w:list+what w:list+| w:live w:ll+do w:logic+|
      w:lookup w:marco w:may w:mayore w:mayore+no w:md w:mejora w:mi+correo w:minute+| w:modulo+|
      w:monore w:montar w:moro w:mouse w:mutati w:nosso w:nota+fiscal w:nota+| w:nothin+check
      w:notice+| w:number+at w:our+librar w:our+log w:out+for w:packag+have w:page+in w:para+baixo
      w:passpo w:people+keep w:people+what w:permit+export w:pix w:placa w:please+sort w:portug
      w:postma w:premiu w:prepar w:pushe w:python+| w:que+faz w:que+hacer w:rama+de w:reader
      w:region w:replay w:reques+from w:reset+| w:resize w:resolv+| w:revisi+of w:ruim w:run+on
      w:s+data w:saving w:say+no w:say+they w:screen+that w:sdk+| w:se+que w:seam w:seat w:seekin
      w:sense w:separa+| w:sequen+| w:shippi w:show w:shuffl w:sign+ins w:siguie w:so+lista
      w:so+people w:so+| w:soluci w:someon+with w:somewh+to w:soport w:sorted w:sound+like w:spot
      w:stare w:stored+as w:storie+| w:straig+into w:tell+people w:text w:than+it w:that+do
      w:that+list w:that+start w:them+locall w:thi+repo w:three+differ w:to+add w:to+config w:to+cut
      w:to+for w:to+go w:tomorr+s w:top+of w:tour+| w:twenty w:twice+for w:two+week w:vece+mas
      w:wiki+page w:with+keyboa w:|+androi w:|+at w:|+backfi w:|+banco w:|+be w:|+excel w:|+google
      w:|+green w:|+hardly w:|+mejora w:|+no w:|+plu w:|+pushe w:|+puttin w:|+shuffl w:|+siguie
      w:|+step w:|+studen w:|+tela w:|+thi w:|+track w:|+viewer w:|+volunt
  - weight: 0.1
    features: >
      act:order act:write>decisions act:write>documents manner:vague manner:vague? w:aa w:add+exclud
      w:alert w:all+our w:all+way w:api+key w:are+redund w:as+change w:asked w:atacar w:averig+si
      w:baixar w:be+found w:bill+double w:bookma w:bottom+| w:box+| w:broken w:caller w:can+tell
      w:carry+on w:caso+raro w:certo w:chama w:cita+| w:climb w:coding w:com+acesso w:como+deberi
      w:compan+| w:cortam w:could+one w:could+use w:cubre w:dar+zoom w:de+como w:de+negoci w:de+otro
      w:de+saldo w:deprec w:deskto w:discon w:do+sistem w:easier+to w:edge+case w:en+su
      w:ending+differ w:even+we w:everyt+in w:exclud w:exclud+to w:export+featur w:fail+about w:free
      w:from+rest w:gem w:giant w:gibber w:give+it w:habit+tracke w:hardly+any w:have+that
      w:header+| w:helped w:how w:hurt w:i+close w:i+use w:i+wish w:imposs w:in+docume w:into+proper
      w:is+reacha w:is+using w:it+feel w:just+verdic w:keepin w:kid w:kit w:lancam+| w:later+|
      w:lighte w:line+ending w:list+by w:mai+intere w:make+app w:manipu w:map w:mapa+| w:missin+|
      w:monoli+| w:more+social w:move+my w:moved w:multi w:mush w:need+their w:new w:no+sistem
      w:normal+| w:not+delete w:not+one w:nota+del w:note w:of+overwr w:of+trial w:offer w:only+line
      w:overla+| w:overwr+row w:owner w:pague w:pairin w:palavr w:para+conver w:parall+| w:patter
      w:people+will w:pi+5 w:plain+text w:planni w:player+are w:positi w:primer+| w:princi w:pro+|
      w:profes w:projet w:put+thi w:quarte w:quarte+| w:que+atuali w:que+cortam w:que+solo
      w:questi+| w:recibi w:redeem w:redesi w:redsy w:redund w:redund+| w:regres+test w:report+|
      w:reprod w:reword w:rewrit+it w:right+to w:right+| w:s+at w:s+in w:s+worst w:scope+|
      w:se+pueda w:second+becaus w:see+| w:sense+to w:sensib w:sentid+que w:servic+worker
      w:sessao+de w:set w:short w:showin w:six+digit w:snap w:sold+out w:someth+is w:sso w:state+in
      w:struct w:suit+us w:summer w:svelte+| w:t+test w:table+to w:tarefa+| w:tenemo w:ter
      w:thi+featur w:thread+into w:to+addres w:to+have w:to+intege w:to+mush w:to+show w:to+sync
      w:too+long w:trabaj w:trava w:travel w:trimes w:untest w:untest+| w:usage w:verify+for
      w:vuelta w:wander w:we+import w:when+only w:whispe w:whole w:withou+breaki w:worth w:wrappi
      w:|+aceita w:|+avalia w:|+bookin w:|+branch w:|+button w:|+close w:|+diff w:|+ios w:|+lose
      w:|+mis w:|+redesi w:|+reserv w:|+reword w:|+sem w:|+set w:|+shop w:|+svg w:|+take w:|+tenemo
      w:|+that w:|+vamo
  - weight: 0.09
    features: >
      field:embedded_systems+ field:identity? w:1+1 w:140 w:about+our w:add+side w:agora w:algum
      w:altern+hay w:anybod+who w:anyone+who w:aos+pouco w:api+de w:appear+for w:arma w:as+nota
      w:as+they w:assess+| w:audiob w:aula w:authen+| w:avatar w:aviso w:base w:base+de w:be+rerun
      w:be+separa w:beginn w:betwee+| w:bigger w:bigger+compan w:blocke w:boot+| w:browse
      w:build+from w:build+log w:bullet w:busca w:by+editin w:by+| w:cadast+| w:cambia+| w:came
      w:card+number w:carreg w:cli w:clicki+pay w:client+| w:close+tab w:comman+| w:compar+two
      w:con+su w:config+for w:confir+it w:correo+de w:could+be w:cycle w:dashbo+| w:de+cobert
      w:de+inicio w:de+leer w:de+pantal w:de+punto w:disagr+about w:dni w:do+agenda w:do+servid
      w:do+they w:docker+image w:doe+what w:doi w:double+clicki w:durant w:earn w:edito w:electr+for
      w:empty+state w:en+mapa w:equipo w:esquem w:estati w:except w:fala w:fase w:feedba w:filter+by
      w:filter+| w:findin+only w:first w:first+boot w:fix+| w:fixed+| w:flaky w:flood w:folder+that
      w:for+everyo w:for+exchan w:for+second w:format+de w:format+for w:from+url w:from+web w:frozen
      w:fuga w:fuga+de w:genera+passwo w:get+us w:go+or w:goe+| w:google+| w:got+my w:gpx
      w:green+dot w:guest+| w:hay+fuga w:heart w:heart+rate w:hittin+wrong w:horari+| w:i+click
      w:idle w:incogn w:is+called w:is+so w:is+wall w:it+only w:it+somewh w:it+under w:js+| w:lab
      w:lanzam w:lay+it w:lector w:leitur w:let+you w:licenc+of w:like+to w:like+| w:link+do
      w:llegad w:llegad+| w:loggin w:long+| w:make+thi w:markdo+| w:mask w:meno+de w:meta w:mongo
      w:mouse+| w:music+| w:my+accoun w:n w:nice+| w:no+go w:no+patche w:not+believ w:not+know
      w:not+say w:occasi w:one+binary w:one+client w:only+keyboa w:opinia w:or+are w:or+electr
      w:orm+| w:otra+| w:our+deploy w:packet w:papel w:para+client w:para+primei w:partne+|
      w:passwo+is w:patche+| w:pay+charge w:pedir+cita w:people+are w:perde w:perten w:pipeli+|
      w:pizza+| w:plan+for w:plenty+of w:popup+appear w:possib w:pouco w:pouco+| w:prefer w:previe+|
      w:privat+repo w:probar+en w:progra+de w:progre+| w:propri+| w:puso w:puso+etique w:que+altern
      w:que+gente w:raise w:raton w:razona w:reacha w:read+up w:recien w:recien+llegad w:recomp
      w:recorr w:recurr+invoic w:regrou+it w:renew w:repo+name w:requir w:rerun+| w:resolv+isso
      w:restau+backup w:rethin w:reward w:room w:runner+| w:s+file w:same+behavi w:show+| w:side
      w:six+month w:someon+has w:speech w:symbol w:take+minute w:tauri+or w:tela w:temo
      w:their+accoun w:there+standa w:these+day w:thi+one w:thing+stand w:to+other w:to+renew
      w:tocar w:too w:total w:track+down w:treino w:turn+up w:undefi w:unique w:uuid w:van w:ve+got
      w:walkth w:we+regret w:websit+| w:weekly w:what+they w:wire w:with+all w:with+empty
      w:withou+mouse w:|+arma w:|+audito w:|+blocke w:|+draft w:|+escolh w:|+findin w:|+form
      w:|+home w:|+kill w:|+look w:|+mask w:|+note w:|+pdf w:|+plenty w:|+prepar w:|+profes
      w:|+projec w:|+raise w:|+rethin w:|+robo w:|+scope w:|+store w:|+survey w:|+sustit w:|+talk
      w:|+voiceo
  - weight: 0.08
    features: >
      field:operations+ manner:opinion+ manner:settled manner:settled? w:about+80 w:access w:achar
      w:adapte+| w:add+unit w:agrega w:al+listad w:androi+| w:any+way w:aparte+| w:arabic+reader
      w:arrang w:arrive+| w:assina w:at+glance w:attemp w:audio w:automa+| w:becaus w:behave
      w:believ+it w:belong w:birthd w:build+on w:cada+versio w:cause w:cause+| w:celula w:chain
      w:changi w:codigo+por w:coding+| w:coffee w:compar+table w:comum w:con+please w:conseg+se
      w:copia+| w:cortam+do w:course+| w:criar w:cubre+con w:custom+keep w:custom+say
      w:databa+passwo w:date+for w:day+now w:de+codigo w:de+confir w:de+xml w:deben w:dele+|
      w:despue+| w:devolv w:dez w:dez+minuto w:did+not w:digit w:direcc+de w:dividi w:divisa
      w:do+formul w:do+menu w:each+releas w:easy+to w:ebook w:eleven w:emitir w:emitir+nota w:endere
      w:endpoi+| w:entre+servic w:error+del w:esm w:esm+| w:everyw+| w:expedi w:expedi+| w:fallan
      w:fan w:find+me w:find+| w:five+tab w:flashc w:flippi w:flow+| w:for+guest w:for+recurr
      w:formul+de w:free+slot w:from+forum w:front+| w:fun+| w:funcio w:give+people w:go+with
      w:guarda+| w:helpfu w:helpin w:hostin w:i+m w:if+i w:impres w:in+its w:ini+| w:inicia+sesion
      w:inicio+| w:insura w:isso+| w:it+would w:lector+de w:librar+would w:list+of w:lista+|
      w:locked+note w:machin w:marca w:marco+| w:mean w:memory+until w:mend w:minha+senha
      w:mobile+app w:mode+| w:mqtt w:music+player w:my+game w:my+locked w:my+passwo w:nas+|
      w:need+it w:need+screen w:negati w:negati+| w:nomina w:nueva w:nunca w:obviou+| w:of+one w:off
      w:on+raspbe w:one+custom w:one+see w:one+shop w:one+slot w:open+intern w:operat w:or+in
      w:otro+| w:our+enviro w:our+markdo w:our+own w:page+on w:para+emitir w:para+mostra w:parcei
      w:passke w:pedido+com w:permis+| w:pickle+load w:planif w:planti+| w:pleasa w:poke w:pop+up
      w:power+user w:princi+| w:priori+| w:probar w:protob w:protob+| w:puedan w:pueden w:pytest
      w:qualit w:que+alguem w:que+nao w:quiosq w:reachi w:readme+table w:redux+with w:reembo
      w:releas+candid w:replac+redux w:reques+is w:reserv w:resour w:revoki w:reword+them w:s+out
      w:sabe w:screen+reader w:se+ejecut w:se+quedan w:search+sugges w:second+one w:sectio+in
      w:server+on w:set+up w:should+they w:show+blank w:sideba+| w:signup w:siguen w:single+page
      w:so+we w:someth+about w:spacin+| w:split+monoli w:staff+can w:stat w:static w:statu
      w:storef+| w:summer+| w:suppos w:suppos+to w:tab+togeth w:tablet w:tap+| w:team+| w:tempor
      w:test+fail w:test+is w:test+or w:they+ll w:thing w:those w:thread w:three+plan w:three+step
      w:throwi w:tidy+it w:to+find w:to+left w:to+new w:to+postgr w:to+what w:to+work w:trocar w:una
      w:usabil+do w:user w:util+py w:util+| w:ventan w:video+with w:voce+organi w:vuelve w:what+each
      w:what+goe w:which+screen w:with+unit w:work+with w:workou w:|+agrega w:|+also w:|+appoin
      w:|+calcul w:|+ci w:|+codigo w:|+consol w:|+cubre w:|+health w:|+hold w:|+link w:|+mend
      w:|+modulo w:|+need w:|+packag w:|+parame w:|+port w:|+pro w:|+profil w:|+revoki w:|+run
      w:|+scrub w:|+shoppe w:|+sold w:|+spacin w:|+teache w:|+vista
  - weight: 0.07
    features: >
      act:make>other w:2+gb w:about+them w:actual+exerci w:adapta w:agreed+| w:algo+de w:alguie+se
      w:ano+| w:anonym w:api+return w:approa w:artist+| w:as+button w:asked+for w:asking+how
      w:assist w:at+anothe w:author w:author+| w:aviso+de w:ayudam w:be+fetche w:biblio+boa w:blow
      w:blow+up w:boa w:boceto w:bottom+bar w:bought+sofa w:cafe w:caixa w:callin w:calmer
      w:calmer+layout w:cambio+de w:can+get w:carrit+| w:centra w:chapte w:checkl+for w:choosi
      w:claim+to w:close+it w:cobert+| w:code+it w:colour+blind w:commun w:como+modela w:como+se
      w:con w:confun w:contro+| w:counte+in w:crea+pantal w:custom+email w:d+regret w:da+para
      w:date+with w:de+carreg w:de+comuni w:de+desfaz w:de+instal w:de+memori w:de+pago w:de+saida
      w:dejamo w:delete+button w:deploy+key w:deploy+| w:descri+existi w:desenh+arquit w:desfaz
      w:desist w:differ+way w:digit+code w:dni+de w:do+for w:dog w:dua+veze w:during w:editio
      w:en+servid w:engine+so w:estoqu+| w:every+new w:eviden+| w:expire+| w:faltam w:fase+|
      w:faster w:fatura w:fatura+| w:featur+reques w:few+short w:ficar w:file+in w:file+outsid
      w:firmwa+| w:flaky+| w:folder+or w:for+flight w:for+more w:free+accoun w:from+fork
      w:from+there w:fuzzy w:gate w:gate+| w:give+teache w:glance+| w:go+from w:goe w:gpl w:grande
      w:guessa w:half w:handin w:hash w:heroku w:hidden w:hoje w:hoster w:how+receiv w:i+do
      w:i+remove w:i+touch w:impede w:in+client w:in+inbox w:in+incogn w:in+my w:in+range
      w:in+termin w:indexa w:indexe w:indexe+| w:ingest w:ini w:input+would w:into+its w:ios+|
      w:is+back w:is+copied w:is+out w:it+must w:journe w:ledger+to w:libro w:libro+puede w:limit+it
      w:linha w:lo w:lo+minimo w:local+file w:loja w:march w:match+| w:matrix+| w:me+whethe w:mean+|
      w:melhor+no w:messag+| w:mislea w:mistyp w:moved+betwee w:mundo+| w:mvp+| w:my+ex w:my+wall
      w:nadie+encuen w:nest w:newcom+| w:no+login w:on+tablet w:one+anothe w:only+allow w:opinio+|
      w:our+custom w:our+intern w:out+into w:outlin w:outro+| w:overha w:overni+| w:page+where
      w:para+genera w:para+movil w:parser+should w:party+| w:passa w:payrol w:paysli w:perder
      w:phone+number w:photog w:pin+| w:plan w:planne+pick w:plataf w:plataf+| w:podria+hacer
      w:por+catego w:por+postgr w:primer w:privad+| w:que+dejamo w:que+tocar w:queda+en
      w:range+module w:rate+| w:react+| w:recept w:refere+| w:referr w:refres+| w:repeat w:repres
      w:restau+| w:restor w:roteir w:s+mislea w:sabien w:salvo+| w:say+invali w:scan+can w:scorin
      w:screen+from w:search+box w:second+opinio w:see+each w:see+first w:seed w:self+hoster
      w:senha+| w:severa+artist w:shape+| w:share+dialog w:she+could w:shortl w:should+nest
      w:should+only w:sincro w:so+i w:so+on w:sofa w:sofa+for w:soma w:someth+i w:sort+parame
      w:spec+ts w:ssh w:static+site w:strang+can w:sum+ignore w:swap+it w:syntax+error w:tengo
      w:tentat w:terraf w:test+in w:that+goe w:therap w:think w:though+they w:throug+pr w:tiny
      w:tired w:to+anothe w:to+backgr w:to+releas w:transf+isso w:turno+| w:tutori+| w:up+mid
      w:url+for w:us+anythi w:vez w:voiceo+read w:way+for w:we+got w:we+lose w:we+say w:we+send
      w:well+as w:what+input w:what+someon w:where+each w:where+to w:will+be w:winter w:with+code
      w:with+everyt w:worksp w:write+help w:write+some w:write+test w:writin w:you+put w:|+arrow
      w:|+atuali w:|+ayudam w:|+collec w:|+curren w:|+diz w:|+draw w:|+eso w:|+expiry w:|+group
      w:|+impede w:|+introd w:|+medica w:|+money w:|+nightl w:|+or w:|+our w:|+outlin w:|+overha
      w:|+page w:|+parser w:|+sessio w:|+some w:|+stagin w:|+strang w:|+su w:|+substi w:|+think
      w:|+wire
  - weight: 0.06
    features: >
      act:alter>findings act:devise>findings field:performance+ last:compare w:3+en w:31 w:40+000
      w:500 w:8+| w:aa+| w:abused w:abused+| w:achiev w:aconte w:adicio w:adopt w:agenda+|
      w:agrega+salida w:alcanc w:alguem+conseg w:alguie w:almace w:amigo w:angula w:ante+que
      w:anythi w:ao+mesmo w:apart+from w:around+| w:arrast+| w:as+differ w:as+opcoe w:as+tabela
      w:asiste w:author+header w:avatar+upload w:bar w:batter w:beat w:behalf w:being w:billio
      w:bottom w:brace w:break+my w:build+it w:busine+rule w:by+what w:caja w:callba+| w:camara
      w:cambia w:can+only w:cantid w:cantid+3 w:carrin+| w:cartao+salvo w:causa w:causa+| w:cdn
      w:chart+librar w:check+whethe w:choose+| w:ci+| w:clara w:clara+| w:cli+s w:click+it
      w:client+keep w:clip+| w:closin w:cola+de w:come+in w:concer w:confli w:connec+| w:consum
      w:conten+| w:contra+por w:convie+para w:core+| w:corrig+| w:courie w:critiq+our w:cuadra
      w:cubrel w:curly w:curly+brace w:cypres+| w:dado+de w:daemon w:dark+theme w:de+homolo
      w:de+hora w:de+interf w:de+markdo w:de+proyec w:de+tela w:declin w:declin+| w:defini+|
      w:demai+| w:depart w:deposi w:descar+| w:device w:digest w:dinhei w:do+app w:do+carrin
      w:do+with w:doe+anythi w:done+| w:dos+campo w:dotdot+config w:dotdot+dotdot w:double+curly
      w:ecs w:email+addres w:emaili w:empres w:en+capa w:en+carrit w:encuen+causa w:engine+|
      w:enlace+roto w:entorn w:entra+no w:es+lo w:escala w:escrib+en w:espera w:esquec w:esta+abando
      w:everyb+| w:everyo+in w:everyo+just w:expiri w:extern w:fact w:faz+troca w:featur+for
      w:feed+| w:ficam w:find+cause w:fix+that w:for+every w:for+thirty w:fora w:fosse w:freela
      w:full+text w:fuzzy+matchi w:get+new w:give+way w:good+enough w:gps+positi w:grado w:grande+|
      w:graphq w:greet w:greyed w:greyed+out w:growin w:handed w:handed+| w:helm w:helm+chart
      w:here+are w:homolo w:househ w:huge w:hypoth w:i+edit w:idea+into w:implem+it w:in+app w:in+it
      w:in+order w:inner w:intege+minor w:integr+guide w:integr+| w:intera w:interc w:into+ticket
      w:is+painfu w:it+first w:it+right w:it+was w:kanban+board w:keyclo w:laptop+is w:lay+out
      w:linea+del w:ll+see w:lo+que w:machin+| w:mailer w:mailer+| w:make w:manage+| w:me+out
      w:member+s w:memori+no w:mesa w:mesmo+tempo w:migrac w:minimo+que w:minor w:minor+unit
      w:monta+plano w:monthl w:movil+| w:must+do w:necesi+que w:never+find w:new+owner w:no+tiene
      w:nos+| w:not+see w:nota+de w:note+by w:nurse w:of+scope w:onde w:online+| w:onto w:opcoe
      w:open+it w:open+source w:or+cypres w:otra+web w:our+app w:our+databa w:our+publis w:out+my
      w:out+where w:out+| w:overwr+file w:oye w:page+with w:painel w:painfu w:pantal+para w:para+ler
      w:para+nos w:parque w:parser+| w:pc w:pdf+librar w:permit w:pessoa+| w:pictur w:pix+|
      w:playwr+or w:plu+curren w:prd+for w:precio w:preset w:preset+| w:pricin w:printi+|
      w:probar+ante w:produc w:profil w:promis+| w:propon+como w:ps w:publis+token w:questi
      w:questi+in w:quien+puede w:quiero+que w:rastre w:reader+| w:ready+before w:realis w:reason+|
      w:receip+to w:recoge w:reconn w:redond+| w:refato w:regra w:regra+de w:reliab w:reliab+|
      w:reorga+| w:report+out w:retrie+| w:return+200 w:review+how w:rival w:roundi w:s+test
      w:sair+do w:salary w:salida+en w:save+| w:saved+| w:say+whethe w:scenar+for w:schema+|
      w:seeing w:serve+para w:shop+to w:show+them w:slide w:snapsh+test w:social+| w:solved w:some+|
      w:someho w:someho+| w:someth+for w:song w:spec+are w:spellc w:split+it w:sqlite+| w:stall
      w:stay+apart w:storie+for w:su+cuenta w:sugges+how w:suppor+staff w:switch+off w:sync+|
      w:table+of w:talk+me w:tarda w:tarjet+| w:tela+de w:term w:that+panel w:that+they
      w:these+accept w:they+| w:thi+in w:thi+into w:thirty+day w:throug+gate w:tie w:till w:timest
      w:tipo w:to+any w:to+back w:to+break w:to+open w:to+see w:today+s w:too+much w:toolba+|
      w:tracki+page w:transa w:ts w:turnin w:tv+| w:two+mainta w:unit+plu w:using+thi w:utc+|
      w:van+| w:ven w:video+call w:view+of w:visor w:visor+de w:want+my w:wanted w:way+first w:wcag
      w:wcag+aa w:whatev+break w:whatev+get w:where+it w:whethe+it w:with+short w:with+two
      w:write+spec w:xml+import w:you+click w:zigbee w:|+adicio w:|+batter w:|+book w:|+caixa
      w:|+cancel w:|+cubrel w:|+emplea w:|+go w:|+grafic w:|+hotel w:|+leitor w:|+map w:|+merge
      w:|+muestr w:|+photo w:|+playwr w:|+printi w:|+prueba w:|+puede w:|+rewrit w:|+self w:|+show
      w:|+smalle w:|+team w:|+three w:|+tie w:|+warn w:|+whatev
  - weight: 0.05
    features: >
      act:describe>other act:mend>checks field:system_structure+ manner:later manner:later? w:80
      w:aceita+| w:acepte w:acha+botao w:achiev+| w:adr+| w:agente+| w:ajusta+| w:al+comand
      w:alcanc+| w:analis w:any+custom w:api+public w:app+talk w:as+foto w:assume+one w:ast w:ast+|
      w:at+checko w:awkwar w:be+using w:biblio+| w:bump w:buy w:by+custom w:by+red w:cambia+format
      w:can+reach w:can+run w:cashie w:caso+limite w:centra+| w:cep w:cifrad w:cinco w:circul+|
      w:classe+| w:client+en w:cockpi w:cockpi+| w:collab w:collec+| w:con+evento w:convin w:cope+|
      w:crate w:critiq+it w:cursor+| w:cut+| w:d w:dad w:dalton w:de+error w:de+espera w:de+horari
      w:de+montag w:de+plano w:de+sesion w:de+sms w:deal+with w:decisi w:defaul+to w:delete+their
      w:depend+inject w:descar+nomina w:do+editor w:do+fuso w:do+it w:docume+with w:doe+| w:drag+|
      w:edicio w:editar+| w:em+requis w:en+lector w:envio w:escrit+| w:esta+petici w:estamo+mandan
      w:everyt+we w:exactl w:exif w:expand w:expiry+date w:fail+if w:faltam+teste w:fastes
      w:fetche+whatev w:figure w:fila+| w:file+format w:film w:firma w:first+time w:fish
      w:fish+comple w:fix+whatev w:float+in w:for+my w:for+notifi w:for+remapp w:for+ten w:foto+dos
      w:front+door w:fuera+| w:full+name w:fuso w:fuso+horari w:german+| w:gimnas w:given+| w:glove
      w:glove+| w:go+wrong w:goe+straig w:group+them w:guide+for w:gym w:hard w:have+| w:head+|
      w:here+| w:hostil w:how+could w:how+good w:hub w:i+have w:i+open w:in+after w:in+hub
      w:in+queue w:in+ten w:in+wiki w:includ+what w:inclus w:inicio+de w:inject+| w:integr+test
      w:into+order w:is+full w:is+hiding w:it+let w:jeito w:json+column w:jumper w:k w:keep+growin
      w:key+for w:know+where w:leader+| w:leadin w:leadin+zero w:leave+| w:legacy w:let+them
      w:let+user w:lettin w:link+on w:list+on w:livre w:lockfi w:m+tempte w:manter w:may+ever
      w:me+same w:mean+editin w:medico+| w:memori+| w:mensaj+de w:metric+| w:migrac+| w:millio+row
      w:mirar w:mitad w:mixpan w:mixpan+| w:mode+for w:montag w:montag+| w:move+them w:muda+modelo
      w:my+dad w:my+eye w:my+head w:my+music w:na+tela w:neighb w:neithe w:new+one w:new+user w:nine
      w:number+on w:obra w:obra+| w:of+api w:of+global w:of+it w:of+text w:on+call w:on+screen
      w:one+proces w:one+set w:order+table w:orient+| w:other+is w:owner+s w:pacote w:page+so
      w:palett+for w:para+de w:para+gerar w:para+isso w:parser+de w:paso+para w:paso+paso w:passke+|
      w:passo+para w:passwo+flow w:paying+| w:pela+primei w:people+can w:perdem w:person+s w:pet
      w:petici+de w:picked w:por+mes w:precio+| w:primei+vez w:printa w:priori+esta w:probar+|
      w:proces+| w:prove w:proxim+trimes w:public+api w:puede+descar w:pytest+| w:qual+servic
      w:quando+dua w:que+aviso w:que+client w:que+deberi w:que+esta w:que+mis w:que+produt w:que+se
      w:queue+depth w:queue+| w:really+| w:receta+| w:recipe+| w:reinte+| w:rellen w:reload w:remapp
      w:reorde+| w:repair w:repite w:report+we w:restar+from w:risky w:run+it w:run+throug w:rust
      w:s+given w:scheme w:scramb w:scroll+| w:se+da w:se+guarda w:see+whethe w:self+hosted w:sent
      w:seria w:servid+de w:sesion+de w:set+of w:shard w:shift+| w:shoppe+| w:should+each
      w:should+try w:show+people w:shown+only w:shut w:side+compar w:sideba w:signat w:signed+out
      w:simple w:since+upgrad w:single+| w:slow+| w:so+quero w:sobre+como w:socio w:someth+fun
      w:sqlite w:state+for w:stay+same w:straig+to w:stumbl w:stumbl+| w:sua w:sucurs w:swap+shift
      w:tell w:tempo+| w:tempte w:tempte+to w:ten+second w:test+plan w:text+| w:that+into
      w:that+work w:their+name w:theme+| w:these+test w:they+try w:thief w:threat w:threat+model
      w:three w:to+answer w:to+match w:to+shoppe w:to+them w:took w:total+| w:trap w:trimes+|
      w:troca+| w:tutori+that w:uno+| w:untang w:upgrad+note w:upload w:upload+| w:usable
      w:user+keep w:v2 w:vea w:vece w:venda w:verdic+| w:view+where w:viewed w:wait w:walk
      w:walk+throug w:want+to w:we+only w:we+trust w:wear w:wear+glove w:week+before w:when+readin
      w:when+search w:where+people w:where+they w:which+are w:who+know w:who+type w:win+|
      w:with+screen w:would+i w:would+not w:year+| w:you+go w:your+email w:|+adapta w:|+aluno
      w:|+audio w:|+browse w:|+cashie w:|+choosi w:|+compil w:|+depend w:|+deskto w:|+email
      w:|+estoqu w:|+existe w:|+faltam w:|+figure w:|+freela w:|+gente w:|+hay w:|+host w:|+integr
      w:|+leavin w:|+listad w:|+loggin w:|+mandan w:|+memori w:|+moving w:|+over w:|+phone
      w:|+proces w:|+procur w:|+refere w:|+repair w:|+saving w:|+scroll w:|+securi w:|+send
      w:|+seria w:|+shard w:|+six w:|+splitt w:|+threat w:|+tracki w:|+try w:|+video w:|+visiti
      w:|+wareho
  - weight: 0.04
    features: >
      act:describe>decisions act:devise>requirements act:examine field:performance?
      field:user_interfaces+ last:describe w:94 w:94+covera w:abre w:accept w:aceler w:aceler+|
      w:add+second w:addres+on w:addres+visibl w:after+each w:after+my w:agora+| w:amenaz w:anothe+|
      w:anybod+can w:arquiv+do w:at+first w:at+same w:at+| w:auth w:availa w:balanc+or w:bateri
      w:bell w:bienve w:birth w:board+usable w:borra w:brasil+| w:break+it w:break+thi w:bring+in
      w:build+| w:buildi w:by+changi w:callba+to w:can+call w:can+jump w:can+use w:cashie+can
      w:centre+| w:change+price w:chart w:check+you w:client+or w:clue w:clue+what w:co w:cobra
      w:cobre w:code+at w:code+so w:codeba+from w:compon+in w:concat w:confus+everyo w:consul+|
      w:copia+de w:copie+of w:crate+| w:credit w:cual+| w:cuaren w:cuaren+petici w:cubrel+con
      w:cumple w:custom+s w:da w:dalton+| w:de+bienve w:de+devolu w:de+export w:de+grafic w:de+lo
      w:de+migrac w:deberi+poder w:deberi+probar w:decode w:define+requis w:del+modulo w:descom
      w:despue+de w:diario w:diary w:diz+que w:doing w:domini w:domini+| w:donde+deberi w:down+in
      w:downlo+withou w:draw+line w:droppe w:dueno w:each+of w:each+one w:edit+| w:elixir w:em+doi
      w:emaile w:en+calcul w:entiti w:entorn+| w:entran w:enxerg w:escena w:escrib+prueba
      w:escrit+en w:everyo+| w:excel+| w:exempl w:existi+archit w:export+to w:expres+parser
      w:feed+reader w:filesy w:finish+| w:fix w:fixtur+| w:for+export w:for+it w:for+same
      w:from+callba w:gatewa w:give+up w:gorout w:gorout+leak w:growin+| w:hacemo w:haircu w:help+me
      w:help+page w:hittin+send w:hold+about w:hole w:hora+| w:hoster+need w:househ+| w:how+far
      w:how+will w:i+change w:id+scan w:if+so w:implem+| w:in+as w:in+betwee w:in+locals w:in+page
      w:in+reques w:in+throug w:in+to w:indepe+| w:ingest+| w:into+it w:into+step w:invest+que
      w:is+misera w:it+take w:iterat w:json+file w:jump+anywhe w:justif w:kafka w:keep w:keep+their
      w:keep+them w:keycha w:kind w:kind+of w:known w:kubern w:legibl w:legibl+| w:like+our w:limite
      w:line+betwee w:link+sent w:list+edge w:live+update w:llamad w:lleval w:load+| w:loyalt+scheme
      w:mail+| w:make+kanban w:make+sure w:making w:many+| w:mas+de w:me+every w:me+honest
      w:me+manual w:mensua w:mi+cuenta w:migrar w:misera w:module+| w:moment w:monito+| w:mum
      w:must+stay w:my+mum w:na+url w:nearly w:need+runboo w:need+tree w:newsle+went w:ni w:nivel
      w:no+clue w:no+new w:nombre+| w:not+return w:not+work w:nothin+is w:objeti w:of+file w:of+what
      w:old+phone w:once+if w:one+at w:one+invoic w:one+page w:only+me w:only+on w:opinia+| w:or+is
      w:origin w:other w:our+slack w:oursel w:outgoi w:overvi w:pacote+de w:page+is w:para+baixar
      w:para+eu w:parte w:parte+| w:paso+de w:passa+ter w:pasta+por w:paypal w:pena+separa
      w:picked+up w:pista w:plano+gratui w:plugga w:por+evento w:por+fase w:postal w:postal+addres
      w:prefer+| w:provee w:quanti+| w:que+cambia w:que+dato w:que+escena w:que+ya w:quem+foi
      w:queria+que w:quero+opinia w:quit w:rara w:really w:rearra w:recipe+site w:recomm w:record+|
      w:refaz+tela w:regres+| w:rein w:rein+it w:rest+of w:review+| w:revoga w:rewrit+them w:role+|
      w:rss+feed w:run+of w:runner+want w:s+page w:s+pupil w:s+smalle w:same+instal w:same+thing
      w:say+she w:se+va w:see+anothe w:self+hostin w:seller+| w:sem+querer w:send+code w:sent+to
      w:servic+por w:severa w:shop+s w:should+do w:should+mobile w:should+someon w:should+| w:silent
      w:sincro+| w:sirvan w:slot+| w:so+much w:so+thing w:source+of w:starti w:still+ship w:subir
      w:suppor+want w:sure+it w:suspen w:tabela+| w:that+expire w:them+| w:they+be w:thi+app
      w:though w:three+copie w:ticket+sale w:tighte w:tipo+| w:to+2 w:to+anybod w:to+ask w:to+bottom
      w:to+say w:to+store w:to+write w:token+| w:train w:tree+| w:trip+up w:try+on w:tudo+que w:undo
      w:up+how w:url+can w:used w:userna w:vamo+abrir w:vault w:vazame w:vazame+de w:vier
      w:visito+who w:vivir+logica w:webhoo w:whatev+you w:whoeve+is w:with+curl w:with+warnin
      w:write+adr w:you+find w:zoom+para w:|+anythi w:|+bateri w:|+bookma w:|+catalo w:|+did w:|+do
      w:|+donde w:|+evalua w:|+folk w:|+given w:|+help w:|+justif w:|+librer w:|+lleval w:|+model
      w:|+objeti w:|+open w:|+push w:|+rein w:|+runner w:|+sectio w:|+short w:|+since w:|+sincro
      w:|+somewh w:|+suspen w:|+tighte w:|+turn w:|+versio w:|+websoc w:|+weekly
  - weight: -0.04
    features: >
      field:search_engines field:search_engines? last:ask w:30+second w:90 w:a w:al+reve w:amount
      w:banco w:batch w:been w:can+read w:charac w:chart+| w:choke w:choke+on w:claim w:coluna
      w:comma+| w:confir+| w:conser w:conser+| w:criter+| w:cronom w:de+api w:deja w:deleti+thing
      w:digita w:en+mi w:explai+in w:extra w:file+when w:guia w:hambur+for w:hang w:has+old
      w:in+chunk w:includ+| w:ingres w:introd w:is+wrong w:it+from w:it+to w:leave+it w:m w:matric
      w:mezcla w:no+se w:of+their w:on+refere w:order+in w:page+for w:parse w:pickin w:real w:redire
      w:relato+| w:requis+| w:reve w:sit w:slip w:small+screen w:smalle w:sphinx w:tela+inicia
      w:test w:thing+that w:to+old w:traili+comma w:trial w:u w:under w:use+thi w:variab+| w:vue
      w:week w:week+| w:what+happen w:which+| w:|+clear w:|+forgot w:|+here w:|+job w:|+load w:|+put
      w:|+right w:|+tag w:|+two
  - weight: -0.05
    features: >
      field:product_planning field:product_planning? field:security field:security? w:3+2 w:algo+que
      w:anyone+| w:anythi+in w:are+| w:aunque w:calcul w:calend+| w:caminh w:card+| w:cart w:cart+|
      w:change+when w:corrid w:da+api w:de+tarjet w:descar w:descob w:deveri w:displa w:doorbe
      w:en+grafic w:enlace+del w:entity w:entity+| w:expres w:failed+| w:find w:from+my w:good+|
      w:hay w:indice w:is+two w:just+your w:librar+| w:lodash w:log+out w:logged w:long+line
      w:lot+of w:mesmo w:much w:numero+de w:on+first w:on+one w:on+releas w:otra w:own+| w:packag
      w:pantal+| w:pdf+| w:projet+| w:prompt w:put+it w:restar w:result+is w:s+name w:saca w:send+it
      w:side+| w:they+re w:toolba w:usado w:user+get w:visibl+in w:when+conver w:wordin+for w:wrong
      w:|+deploy w:|+edge w:|+linter
  - weight: -0.06
    features: >
      field:system_structure w:16 w:admin+admin w:admin+page w:after+failed w:bash w:block w:cancel
      w:celula+| w:charac+| w:compar w:contri+| w:cookie+still w:corrup w:de+produc w:device+|
      w:docker w:faq w:finish w:for+hour w:form w:form+is w:four+digit w:happen+when w:hour+|
      w:in+browse w:in+new w:javasc w:licenc w:logic w:lookin w:loop w:mandal w:mandar w:me+which
      w:meanin w:minimo+| w:no+hay w:on+save w:one+free w:one+settin w:ordina w:our+servic w:pelo
      w:pharma w:port+8080 w:price+| w:quebra+quando w:rama w:regist+| w:releas w:reset+link
      w:retire w:roto w:s+| w:salvar w:se+ve w:setup+prompt w:short+| w:sitema w:snapsh w:spacin
      w:tell+what w:thirty w:to+ordina w:tono w:tool w:vamo w:when+player w:which+would w:work+on
      w:you+are w:zoom+| w:|+archiv w:|+blank w:|+create w:|+get w:|+lot w:|+mandal w:|+refres
      w:|+transl
  - weight: -0.07
    features: >
      act:make>requirements act:write>checks w:abrir w:alguma w:ante+de w:bat w:bate w:blog
      w:blueto+| w:body w:buscar w:case+for w:claro w:cuatro w:de+compro w:deixa w:delete+| w:deve
      w:driven w:estamo w:failur w:faq+| w:first+one w:for+now w:good w:gradle w:helper+return
      w:high w:in+roadma w:in+search w:ipad w:it+by w:it+doe w:it+up w:know w:mapa w:me+if w:member
      w:myself w:next+to w:nothin+| w:offset w:one+per w:our+dialog w:page+that w:pasar w:pide
      w:plenty w:port w:puede+hacer w:saem w:sessao w:sh+| w:switch+to w:system w:tempor+| w:test+|
      w:them+as w:there+s w:to+keep w:two+| w:type w:vacia w:valor w:watch w:web+blueto w:|+aponta
      w:|+back w:|+count w:|+expose w:|+failed w:|+keep w:|+opinio w:|+pode w:|+re w:|+reset
      w:|+they w:|+webhoo
  - weight: -0.08
    features: >
      act:devise>designs act:mend>requirements field:dependencies field:programming w:add+test
      w:again w:agpl w:antigu w:as w:at+end w:away+| w:behavi w:bom w:bump+versio w:closed
      w:como+signo w:compar+with w:conver+| w:cron+expres w:css w:de+acesso w:demo+| w:dialog+for
      w:docume+| w:double w:duplic w:especi w:file+size w:for+error w:forgot w:forty w:full
      w:get+them w:got+one w:instal+| w:it+bad w:it+claim w:json w:kb w:know+| w:last+row w:meno+|
      w:menu+latera w:merge+| w:more+| w:no+readme w:novo w:number+of w:or+do w:other+| w:pager
      w:precis+de w:put+line w:row+of w:search+result w:segura w:semana w:served w:sharin w:signo
      w:signo+raro w:sync+comman w:syntax w:tablet+| w:take+it w:tapala w:tapala+| w:think+of
      w:told+me w:tsx+| w:tudo w:unidad w:unidad+| w:use+them w:warn w:we+pas w:weekly+|
      w:what+might w:would+people w:|+app w:|+card w:|+ignore w:|+invita w:|+invite w:|+quick
      w:|+saca w:|+snapsh w:|+tapala
  - weight: -0.09
    features: >
      act:alter>checks w:0+| w:4+| w:articl w:be+listed w:botao w:calend w:canva w:change+md w:check
      w:compru w:connec w:counte+as w:course w:crash+report w:digit+| w:do+frete w:drawer w:endpoi
      w:esse w:even w:flask w:for+good w:give+out w:inteir w:item+in w:line+functi w:link+is
      w:listed w:listen+on w:lower+than w:mas w:my+doorbe w:nao+acha w:no+celula w:no+guia w:no+meu
      w:now w:of+item w:one w:one+column w:open+in w:ordena+por w:output+is w:pago w:pixel+lower
      w:pres w:punto w:random+| w:relato w:right+in w:se+puede w:shaky w:shaky+hand w:signin
      w:sittin w:sittin+in w:slice w:spec+| w:src w:subscr w:table+in w:temp w:temp+file w:text+on
      w:there+anythi w:title+| w:to+check w:to+merge w:user+agent w:user+guide w:vece+| w:vem
      w:video w:waitli w:web w:with+same w:year w:|+colour w:|+flow w:|+genera w:|+give w:|+output
      w:|+rememb w:|+return w:|+tem w:|+timer w:|+usa
  - weight: -0.1
    features: >
      object:documents w:200+zoom w:antigu+| w:any+more w:appear w:at+200 w:behind w:botao+de w:box
      w:byte w:cancel+| w:chart+on w:checki w:clinic w:come+from w:compil+| w:de+impres w:del
      w:delete+for w:do+you w:dos w:draft+| w:en+dos w:end+of w:eu w:existe w:featur+| w:for+|
      w:front+end w:go w:go+for w:hand+| w:happen w:haz+que w:here+s w:in+json w:in+scope
      w:instal+sh w:is+being w:is+shown w:ll w:logger w:longer w:module w:nested w:no+longer
      w:of+render w:option+for w:our+user w:pago+| w:panel w:playba w:previe w:que+ningue w:read+|
      w:real+| w:receip w:reconc w:refres w:replic w:repo w:retorn w:revisa w:row w:run+as w:s+on
      w:seen w:settin+screen w:seven+| w:should+open w:stale w:start+on w:string+| w:subscr+|
      w:tiempo w:two+second w:ultimo w:vuelva w:was w:we+email w:we+run w:who+is w:widget+| w:wind
      w:wrap w:|+everyw w:|+i w:|+reconc w:|+sync w:|+wind
  - weight: -0.11
    features: >
      field:system_structure? w:2024 w:agains w:agains+its w:apaga w:archit+| w:at+old w:aument
      w:ayuda w:back+in w:back+to w:boolea w:button+is w:calcul+| w:call+| w:centre w:checkb
      w:consol+| w:cpf w:creati w:criter+de w:date+on w:de+compar w:decent w:do+what w:docker+compos
      w:entren w:entry+| w:error+de w:fastes+| w:file+as w:foto+de w:fresh w:game w:gantt w:http
      w:i+forget w:id+is w:imagem w:in+test w:invite+link w:item+| w:listo w:locale w:lote
      w:manual+| w:me+to w:my+note w:one+short w:only+one w:opcion w:or+on w:passwo+on w:pela
      w:plan+de w:playin w:postco w:sai w:script+de w:ser w:stoppe w:sugges w:them+green w:there+|
      w:thi+pr w:to+know w:to+stop w:token+never w:trocar+senha w:twice+| w:used+| w:value+yaml
      w:we+need w:window w:work+| w:x86 w:yet w:|+aument w:|+clicki w:|+doc w:|+qual w:|+resear
      w:|+revisa w:|+settin w:|+star w:|+summar w:|+there w:|+toolti w:|+twilio
  - weight: -0.12
    features: >
      act:mend field:credentials+ field:interfaces_between_programs+ manner:hands_off
      manner:hands_off? manner:unknowns manner:unknowns? w:accord w:accoun+with w:acepta+|
      w:aponta+proble w:blueto+scale w:brasil w:bug+in w:cache+key w:can+we w:claim+| w:cluste
      w:compru+algo w:cpu w:databa+| w:de+al w:de+cuenta w:descon w:deveri+ser w:dime w:doing+that
      w:drop+last w:email+in w:email+to w:field+| w:fix+off w:give+me w:is+cancel w:is+misspe
      w:is+set w:left+in w:linha+| w:load+for w:log+line w:mb w:milest w:misspe w:module+s w:next
      w:no+topo w:nobody+can w:numero w:object+| w:on+every w:or+just w:or+right w:para+calcul
      w:pasar+| w:podemo w:promet w:prove+who w:qual w:que+devuel w:que+es w:querer w:rather
      w:rather+than w:rating w:review w:run+| w:saida w:servic+return w:should+two w:show+it
      w:show+nan w:single w:somebo w:sortin w:string+in w:table+driven w:templa+| w:tf w:that+prove
      w:tiene+que w:to w:to+read w:topo w:two+people w:usado+| w:visibl w:vpn w:vue+| w:we+do
      w:with+cost w:work w:|+fecha w:|+me w:|+progra w:|+quando w:|+quebra w:|+second w:|+which
  - weight: -0.13
    features: >
      act:describe>documents w:1+4 w:6 w:99 w:aceite w:acresc w:after+i w:ambien w:append
      w:arm64+archit w:arrow+point w:bank w:bate+com w:both w:config+file w:day+| w:de+relato
      w:descri+old w:detail w:donati w:drop+unused w:enable+| w:enlace w:estour w:execut w:exist+|
      w:explai w:family w:fine w:folder+| w:for+arm64 w:for+no w:for+small w:hacer+que w:has+been
      w:headin w:home+screen w:i+get w:in+manual w:kotlin w:ligado+| w:link+| w:list+them w:live+|
      w:manual w:md+| w:muda w:newsle w:off+| w:on+here w:para+| w:parser+choke w:pasted w:pick+|
      w:plain w:puedo w:quanti w:quem+tem w:restri w:rustdo w:sale+en w:shift w:shoppi+list w:sin
      w:stick w:strate w:subjec w:subjec+| w:sync w:tab+or w:that+page w:that+| w:to+consol w:usan
      w:warnin w:way+round w:who+has w:with+that w:word+for w:work+in w:|+cuando w:|+filter
      w:|+pantal w:|+plan w:|+plugin w:|+restri
  - weight: -0.14
    features: >
      act:ask>other w:100 w:acces+log w:backwa w:backwa+| w:be+set w:case+enough w:chunk+|
      w:clean+it w:click+| w:comman+line w:como+texto w:conta+de w:coorde w:dato+de w:delete w:dot+|
      w:e w:emoji w:en+cada w:en+histor w:entien w:entrar+| w:false+| w:for+saved w:foto+| w:friday
      w:happy w:happy+path w:here w:in+javasc w:in+our w:in+setup w:iphone+| w:is+ignore w:is+our
      w:legend w:les w:login+button w:mete w:num w:ok+| w:on+shared w:one+happy w:or+should w:padrao
      w:pas w:paste+one w:path+case w:put w:readme+still w:renome w:rep w:sacar w:saved+search
      w:scan w:si w:sleep+timer w:some+people w:stagin w:stop+one w:tambem+| w:texto+| w:time+in
      w:to+date w:to+each w:to+get w:to+me w:topic w:topic+per w:troca w:unread w:valid w:wrappe+|
      w:write+up w:you+think w:|+any w:|+anyone w:|+clean w:|+mail w:|+mete w:|+passa w:|+pharma
      w:|+update w:|+warnin w:|+ya
  - weight: -0.15
    features: >
      longer:6 w:all+| w:amount+| w:ano+bisies w:archit w:bisies w:bug+| w:cache w:caduqu+| w:cargar
      w:checke w:clave+| w:clone w:clone+| w:comerc w:compla w:contai w:cuando w:cursor w:descon+|
      w:devuel w:dialog w:do+rodape w:docume+clone w:e+melhor w:emit w:empty+list w:enviro+|
      w:forgot+passwo w:guest w:health+endpoi w:in+header w:in+produc w:in+two w:it+do w:ja+existe
      w:java w:jogo w:judge w:judge+whethe w:la w:la+| w:last+releas w:load w:log+| w:music
      w:myself+| w:nessa w:node w:nossa w:novo+| w:of+commen w:or+plain w:pagina+para w:paquet
      w:pnpm w:printe w:quando w:remove+| w:seguro w:sigue w:sort+them w:spin w:surnam w:svg+|
      w:tab+title w:table+for w:that+app w:thing+to w:up+when w:way+we w:when+there w:which+one
      w:workfl+| w:yes w:yes+| w:|+corrig w:|+end w:|+from w:|+judge w:|+would
  - weight: -0.16
    features: >
      act:mend>designs w:abando w:aparec+inteir w:atende w:breadc w:charge+custom w:conexi w:config
      w:conver+fail w:data w:de+otra w:delete+unused w:dentro+da w:dot w:empty+| w:endpoi+that
      w:envia w:esa w:escrit w:force w:four w:goe+in w:have+no w:icone w:in+instal w:is+it
      w:is+parsed w:it+s w:label+| w:level w:meu+app w:mis w:modo+oscuro w:mornin w:new+tab w:nivei
      w:no+vuelva w:oscuro w:parar+no w:parsed w:part+| w:pivot w:planil w:poster w:pushed w:qr
      w:que+lo w:readme+is w:server+| w:share+icon w:should+go w:should+i w:slice+| w:sound
      w:token+for w:ultima+actual w:usual w:visita w:vuelva+pasar w:worrie w:writte w:wrong+way
      w:|+mock w:|+public w:|+so w:|+tokeni w:|+word
  - weight: -0.17
    features: >
      act:alter w:00 w:1+item w:acerta w:adivin w:again+| w:annoy w:arm+archit w:blueto w:browsi
      w:caso w:cem w:code+block w:contin+dentro w:copied w:corner w:cronom+| w:dark w:de+aceite
      w:de+pestan w:dead+link w:divisi w:doc w:elegir w:enable w:env w:even+though w:every+time
      w:falla w:file+name w:fix+dead w:fixtur w:free+tier w:glob w:grey+| w:hace w:hotel w:inicia
      w:it+should w:just w:let+me w:lexer+drop w:line+in w:list w:might w:next+| w:no+accoun w:on+|
      w:only+find w:pedido+| w:people+use w:pestan+| w:pod w:point+out w:puede w:que+foi w:query
      w:repo+| w:respon+to w:saturd w:saturd+| w:siempr w:siempr+| w:teste+para w:tester w:tier
      w:timeta w:token+when w:touch w:unsubs w:user+storie w:what+was w:|+accoun w:|+cpf w:|+html
      w:|+swap w:|+timest
  - weight: -0.18
    features: >
      w:action w:add+them w:algo w:all+in w:are+worth w:as+its w:atribu w:away w:biblio+de
      w:busca+nao w:by+how w:config+in w:conta w:contar w:cpu+use w:critiq+thi w:de+pagina
      w:del+client w:design+token w:difere w:differ+| w:essa w:esta+indo w:fall w:fine+|
      w:from+enviro w:from+merged w:go+| w:has+finish w:how+long w:image+| w:in+export w:in+their
      w:indo w:inform+| w:its+title w:just+fix w:keep+it w:last w:mantid w:mark w:merged
      w:migrat+script w:note+on w:on+login w:one+table w:order+number w:por+| w:punto+| w:que+pide
      w:rank w:readab+by w:redond w:safari w:santa w:secret+santa w:sei w:shorte w:should+that
      w:star+rating w:take+| w:text+file w:there+someth w:to+existi w:ve w:we+put w:what+should
      w:what+| w:which+of w:with+what w:|+empty w:|+point w:|+rank w:|+start w:|+thumbn
  - weight: -0.19
    features: >
      act:ask>designs field:cloud_costs? w:along w:am w:as+well w:be w:called w:color+in w:compro+|
      w:criter w:deixar w:dev w:even+for w:file w:file+that w:file+| w:five+star w:for+anybod
      w:for+new w:funcao w:go+to w:goal+| w:i+ll w:id w:ingres+| w:ios w:ir w:it+goe w:jest w:letter
      w:letter+| w:minu w:mock w:nos w:oculto w:person+| w:pointe w:print+| w:que+no w:readme+exempl
      w:remove w:respec w:ruff w:semana+| w:sign+| w:single+number w:stripe w:t w:that+s w:to+render
      w:toggle+in w:transl w:trata w:treat w:uso w:web+server w:work+out w:yarn w:yml+| w:|+defaul
      w:|+print w:|+respec w:|+round w:|+si w:|+thing w:|+trata w:|+where
  - weight: -0.2
    features: >
      field:mobile w:200 w:arredo w:clave+de w:comerc+| w:cost w:cpf+dos w:de+portad w:debug
      w:do+banco w:do+i w:draft w:ele w:especi+| w:estar w:fechar+| w:gerar w:get+rid w:ipad+|
      w:it+ok w:keep+playin w:know+it w:matter w:matter+| w:ok+that w:ought w:our+depend w:paymen
      w:pdf+export w:pixel+off w:player+has w:printi w:produc+| w:remove+them w:retry+logic w:rid
      w:rid+of w:router w:sessio+timer w:summar w:syntax+| w:tem w:that+it w:them+from w:thursd
      w:thursd+s w:to+readme w:visa w:walk+me w:would+you w:yet+| w:|+escape w:|+estamo w:|+limita
      w:|+room w:|+sort
  - weight: -0.21
    features: >
      w:accide w:aftern+| w:ahora w:are+just w:as+it w:by+accide w:casa w:comple w:compro+de
      w:confir w:coorde+| w:copy+of w:count+on w:criter+on w:custom+want w:de+versio w:defaul+port
      w:disabl w:disabl+after w:do+people w:ejempl w:en w:end+in w:enough+to w:estava
      w:estava+logado w:field w:for+search w:functi+in w:happen+in w:has+its w:help w:highli w:icon
      w:in+footer w:in+user w:inject w:it+off w:ja+estava w:landin w:landin+page w:leap w:line+on
      w:logado+contin w:margin w:me+| w:my w:overfl w:pagina+de w:people+see w:people+think w:peso
      w:plural w:port+to w:pull+reques w:python w:quem+ja w:quote w:senha+do w:shippe w:smtp
      w:sound+| w:specia w:test+de w:that+return w:typed w:with+its w:|+drop w:|+walk
  - weight: -0.22
    features: >
      w:00+| w:10+| w:acceso w:action+| w:api w:com+as w:como+funcio w:conclu w:count+is w:cree
      w:cree+| w:da+conta w:date+| w:deal w:depend w:depend+| w:descue w:e+proble w:englis+|
      w:error+| w:esa+pantal w:find+free w:flip w:for+shaky w:functi w:game+is w:histor+del w:hold
      w:in+cart w:ingred w:intro w:janela w:ligado w:little w:low+| w:note+for w:on+last w:order+is
      w:passe w:pesqui w:read w:render+| w:run+test w:salir w:saved w:string w:ux w:workfl w:|+dime
      w:|+explai w:|+pin w:|+queue w:|+trial w:|+unread
  - weight: -0.23
    features: >
      field:databases? last:make w:all+other w:ano w:anyone+with w:ask+first w:at+99 w:boot w:create
      w:dead w:drive w:dump+| w:en+client w:end+date w:existe+| w:far w:fichei w:form+| w:in+dump
      w:instea+| w:invest+| w:it+sound w:layer w:list+is w:me+throug w:mensag w:mentio+it w:metade
      w:on+as w:one+in w:ought+to w:paid+templa w:queue w:quital w:regist w:rotati w:s+api w:salon
      w:sessio w:spec w:to+3 w:turn w:usar w:where+would w:workin+| w:you+expect w:|+bad w:|+copyri
      w:|+emoji w:|+has w:|+librar w:|+licenc w:|+quital
  - weight: -0.24
    features: >
      w:2022 w:2022+| w:add+regres w:are+turnin w:arquiv+tempor w:as+one w:backgr+| w:block+it
      w:by+one w:change+on w:could+read w:da+lista w:diff w:do w:dos+vece w:exit w:eye w:for+next
      w:from+zero w:have+look w:in+thi w:includ+it w:job w:low w:maquin w:mistak w:next+year
      w:of+every w:opcao+de w:pasta w:pull w:salta w:sharp w:turnin+up w:update+readme w:way+of
      w:wrappe w:|+assert w:|+block w:|+gift w:|+if w:|+leave w:|+manual w:|+mapa w:|+upload w:|+we
  - weight: -0.25
    features: >
      act:alter>requirements w:accent w:accept+on w:accide+| w:activi w:activi+| w:after+five
      w:anade+opcion w:archiv+| w:bindin w:corrig w:crash w:debe w:defect w:deslig w:embuti w:exam
      w:examen w:find+out w:foi+descon w:icon+| w:img w:is+empty w:key+in w:list+in w:login+endpoi
      w:longer+exist w:look+at w:manten w:no+compro w:obliga w:of+us w:old+domain w:parar w:pin
      w:pode+ir w:por+defect w:rodape+da w:securi+tab w:sign+in w:so+that w:solo+quiero w:speed
      w:split w:text+is w:that+no w:value w:waitin w:well+| w:when+my w:|+calend w:|+compar
      w:|+handle
  - weight: -0.26
    features: >
      object:requirements w:0 w:abando+| w:about w:add+it w:attach+| w:barra+latera w:client+aparec
      w:club w:contri+al w:correc+it w:de+prueba w:dictio w:do+client w:domain+| w:dos+client w:es
      w:file+is w:five+sectio w:fly w:fly+| w:for+five w:friend w:go+throug w:handli w:inteir+nos
      w:just+add w:lifeti w:mai+claro w:method w:misse w:nos+log w:or+hambur w:ordena w:part
      w:pon+numero w:s+email w:s+there w:sign+our w:title w:told w:traceb w:turned w:yarn+|
      w:|+admin w:|+cli w:|+five w:|+have w:|+keyboa
  - weight: -0.27
    features: >
      field:documentation? last:mend w:25 w:8080 w:8080+| w:abrir+arquiv w:anyone w:are w:cell
      w:come w:comput+on w:con+codigo w:divide w:green+| w:hardco+in w:how+much w:in+change w:isso
      w:matriz w:natura w:one+still w:people w:salida w:sobe w:stock w:that+sign w:thing+we w:thumb
      w:write+short w:|+comput w:|+databa w:|+got w:|+module w:|+percen w:|+previe
  - weight: -0.28
    features: >
      w:45 w:api+with w:argume+| w:at+3 w:cada+vez w:cambio w:car w:condit w:de+conexi
      w:design+matrix w:doe+pdf w:ele+| w:enough w:entien+| w:file+has w:five+condit w:for+empty
      w:for+real w:icon+is w:in+contri w:indent w:is+pale w:last+token w:latera w:lista w:login+in
      w:mese w:nan+for w:nao w:no+color w:nome w:pale w:pale+grey w:pause w:readab+for w:reques
      w:secure w:secure+| w:suma w:ticket+| w:to+home w:to+live w:white w:|+all w:|+crash w:|+meu
      w:|+muda w:|+traili
  - weight: -0.29
    features: >
      field:observability w:1+8 w:analyt w:answer+| w:bad+is w:better w:brief w:broken+link
      w:count+of w:dark+mode w:de+digita w:de+reserv w:de+segura w:dice w:en+titulo w:erro+de
      w:five+second w:has+accoun w:higher w:home+page w:how+bad w:id+in w:ids w:key+is w:key+|
      w:lado w:mal w:mejor w:member+| w:migrat w:moving w:new+| w:opinio+on w:padrao+do w:people+to
      w:photo+are w:please+| w:protec w:q w:readin+my w:roda w:since+option w:stop+| w:time+zone
      w:titulo+de w:toggle w:valor+padrao w:wordin w:|+covera w:|+never w:|+rodape
  - weight: -0.3
    features: >
      w:1970 w:1970+| w:as+1970 w:bad+| w:baixa w:boton+de w:branch+| w:can+not w:ctrl+c w:dejalo
      w:down+how w:en+regist w:end+up w:escape w:fica w:folder w:hide w:icono+de w:in+file
      w:in+screen w:leave w:musica w:not+find w:practi w:read+everyt w:recarg w:rs w:say+yes
      w:sectio w:send w:submit w:to+run w:tudo+| w:use+someth w:vez+que w:zero+when w:|+acerta
      w:|+dejalo w:|+falta w:|+into w:|+skip
  - weight: -0.31
    features: >
      field:localisation? manner:fault manner:fault? w:1+2 w:7 w:along+| w:annoyi w:apunta w:clase
      w:corrig+enlace w:cortad w:criter+for w:databa w:discus w:in+wrong w:is+on w:leap+year
      w:newest w:old+| w:option+| w:reposi w:respec+no w:roto+de w:se+salta w:sign w:still+call
      w:sugere w:tira w:turn+it w:what+did w:|+plain w:|+time w:|+tira
  - weight: -0.32
    features: >
      act:make>decisions w:1+| w:12+| w:archit+list w:code+come w:draw w:exist w:foi+entreg w:gorele
      w:gorele+yml w:helper w:i w:if+they w:in+gorele w:in+half w:input w:of+our w:out+who
      w:para+elegir w:passo+| w:pie+de w:refill w:settin+| w:svg w:themse w:they+get w:ticket
      w:to+archit w:to+instal w:trunca w:ve+alread w:zero+| w:|+column w:|+in w:|+token w:|+when
  - weight: -0.33
    features: >
      w:anythi+about w:arm64 w:can+charge w:check+to w:csv+export w:ejempl+de w:englis w:for+app
      w:heic w:heic+| w:is+hardco w:length+from w:nothin+to w:on w:on+for w:opcao w:our+front
      w:patche w:public+holida w:rank+them w:really+need w:return w:safari+| w:satisf w:since+last
      w:stdin w:tell+me w:test+for w:to+talk w:trocad w:|+acresc w:|+cron w:|+includ
  - weight: -0.34
    features: >
      w:50 w:aba+de w:accent+| w:archiv+or w:casa+| w:de+guia w:del+pie w:deslig+| w:do+arquiv
      w:examen+de w:index+| w:infini w:it w:it+say w:link+in w:mistak+for w:of+date w:or+hide
      w:please w:privat+| w:pull+in w:releas+note w:saldo w:say+0 w:second w:store+| w:todavi
      w:update w:|+deslig
  - weight: -0.35
    features: >
      w:4+0 w:assert+| w:bug w:bug+it w:build+fail w:count+say w:counti w:de+descar w:dentro w:error
      w:fail w:falla+| w:index w:into+one w:meu w:minuto+| w:not+exist w:oculta w:of+1 w:people+|
      w:piped w:que+ja w:random w:resear w:retry w:thi+change w:when+order w:|+helper
  - weight: -0.36
    features: >
      w:8 w:aware w:aware+call w:card+in w:corrig+errata w:docume+it w:entien+mejor w:enviar
      w:everyt+| w:expect w:export+| w:floris w:floris+| w:format+into w:gain w:http+| w:ignora
      w:in+api w:in+backgr w:landed w:lowerc w:matchi w:meal w:modal w:now+| w:padloc w:pixel+|
      w:pop w:refres+them w:swap+padloc w:that+matter w:timezo w:timezo+aware w:utcnow w:video+|
      w:zone w:|+cookie w:|+log w:|+troca
  - weight: -0.37
    features: >
      w:app+keep w:arquiv w:arquiv+| w:behind+| w:can+you w:contri w:cuando+hay w:date w:golden
      w:golden+file w:in w:in+code w:into+three w:item w:lista+vazia w:metron w:na+pasta w:neste
      w:none w:ok w:on+calend w:on+pricin w:percen w:s+member w:sale w:second+| w:seguin w:skip
      w:slider w:volume w:|+baixa w:|+dropdo w:|+flip w:|+golden w:|+mark w:|+sugges w:|+tool
  - weight: -0.38
    features: >
      field:documentation w:accoun+is w:cambio+| w:config+| w:diff+| w:end w:falta w:if+someon
      w:keyboa w:na w:one+| w:or+not w:sample+| w:unit w:up+in w:user+id w:write+that
  - weight: -0.39
    features: >
      field:machine_learning mood:question w:14 w:be+used w:br w:can+they w:contri+how w:domain
      w:goal w:header w:interv w:lado+| w:line+| w:lista+vacia w:off+by w:when+file w:zero w:|+data
      w:|+query
  - weight: -0.4
    features: >
      w:5 w:argume w:change+defaul w:clean w:codigo+| w:en+boton w:false w:get+it w:health
      w:ignore+case w:inclui+| w:ingred+| w:langua+| w:matrix w:mirror w:monday w:nao+tem w:point+at
      w:primar w:rename w:safe w:script w:slug w:suppor+bundle w:tilde w:token+is w:unknow
      w:versio+of w:we+use w:widget w:|+exampl w:|+quote w:|+slug w:|+treat
  - weight: -0.41
    features: >
      w:bad w:cmd w:copy w:errada w:is+labell w:labell w:lune+| w:number+is w:numeri w:thi w:type+in
      w:wordin+| w:|+botao w:|+not w:|+only
  - weight: -0.42
    features: >
      w:cambia+nombre w:clave w:clear w:de+ambien w:empty w:everyw w:fecha w:from+math w:host
      w:is+still w:it+out w:math w:math+random w:modo w:pasa w:path+to w:poe w:puede+entrar w:sh
      w:someth+we w:spill w:sprite w:to+change w:up+to w:variav+de w:what+doe w:|+error w:|+eu
      w:|+poe w:|+tab
  - weight: -0.43
    features: >
      w:build+next w:can+i w:case+sensit w:come+out w:cron w:doming w:doming+| w:failin w:favico+404
      w:forget w:gri w:gri+| w:has+no w:in+addres w:invite w:limita w:old w:output+| w:priori
      w:sensit+| w:sube w:to+api w:|+sale w:|+sube w:|+tell
  - weight: -0.44
    features: >
      w:add+quiet w:dia w:else+| w:entry w:garden w:i+only w:its w:link+to w:parame w:point+to
      w:readme+| w:renomb w:shown w:stray w:them+so w:versio+3 w:|+inclui w:|+renomb w:|+review
  - weight: -0.45
    features: >
      w:actual+docume w:caduqu w:case+| w:change w:comple+| w:consol w:could+go w:es+peligr
      w:firefo+| w:five w:got+| w:iten w:nome+do w:oculta+| w:of+list w:opcion+para w:passwo+link
      w:peligr w:result+| w:ring w:se+entien
  - weight: -0.46
    features: >
      field:dependencies+ w:404+| w:alphab w:are+these w:code w:consol+log w:detail+| w:gitign+|
      w:keyboa+shortc w:on+receip w:sure w:throw+when w:to+gitign
  - weight: -0.47
    features: >
      manner:tiny+ w:aba w:allowe+to w:are+stale w:clase+docume w:compla+about w:de+uso w:empiez
      w:import+que w:leftov w:long w:new+svg w:packag+count w:pagina w:remove+dead w:that+part w:use
      w:when+list w:writte+to w:|+code w:|+guide w:|+login w:|+mostra w:|+script
  - weight: -0.48
    features: >
      field:credentials? field:law field:law? w:allowe w:attach w:black w:branch+name w:flag+|
      w:gauge w:invali+| w:line w:met w:met+or w:quita w:s+clear w:since w:sort w:stale+|
      w:thi+commit w:twilio w:with+| w:|+quita w:|+slider
  - weight: -0.49
    features: >
      w:0+even w:10 w:cadena w:cadena+de w:call+in w:camera w:commit w:comple+en w:danger w:delay
      w:do+we w:drop+it w:mostra w:name+is w:on+that w:our+packag w:quebra w:tab+| w:|+saldo
  - weight: -0.5
    features: >
      last:alter w:blurry w:button+stay w:descue+| w:escolh w:fix+typo w:it+at w:look+blurry w:non
      w:quando+nao w:stay+disabl w:stdin+| w:timeou w:timer w:token+de
  - weight: -0.51
    features: >
      w:creden w:de+acceso w:footer w:friend+wordin w:is+that w:none+| w:respon w:safe+to w:we+call
      w:|+essa w:|+priori
  - weight: -0.52
    features: >
      w:aponta w:carpet w:color w:correc w:errata w:git w:heartb w:mas+| w:pone w:scrape w:silenc
      w:tamanh w:typo+in w:we+ask w:|+se
  - weight: -0.53
    features: >
      w:cookie+is w:do+manual w:includ w:instal+step w:para+as w:per+page w:say+| w:secret
      w:skip+three w:unused w:user+s w:|+will
  - weight: -0.54
    features: >
      w:48 w:be+one w:ctrl w:ds w:ds+store w:fixa w:output w:should w:word+count w:|+doe w:|+es
      w:|+should
  - weight: -0.55
    features: >
      w:1+5 w:button+next w:card w:card+or w:github w:icono w:inclui w:invali w:langua w:limit
      w:never+expire w:of+old w:sectio+| w:size w:|+releas
  - weight: -0.56
    features: >
      w:behavi+| w:cargo w:egg w:in+stock w:is+left w:two+pixel w:typed+| w:versio w:|+fail
      w:|+secret
  - weight: -0.57
    features: >
      w:erro w:in+second w:no+menu w:off+centre w:sell w:token+in w:usamo w:|+lower w:|+true
  - weight: -0.58
    features: >
      field:user_interfaces? w:30s w:30s+| w:be+30s w:call w:code+in w:consta w:de+iten w:foi
      w:in+import w:label w:result w:ta w:yaml
  - weight: -0.59
    features: >
      w:above w:backgr w:clippy w:do+| w:dropdo+| w:main w:no w:passin w:rs+| w:trim w:trim+it
      w:|+long w:|+passin w:|+pressi w:|+trim w:|+use
  - weight: -0.6
    features: >
      w:en+produc w:font+| w:forty+line w:has w:health+check w:muestr w:python+3 w:sensit w:skippe
      w:|+date
  - weight: -0.61
    features: >
      w:aparec+como w:de+meno w:i+sell w:minuto w:move+it w:paused w:paused+| w:pixel w:quital+|
      w:reques+| w:skippe+| w:|+ticket
  - weight: -0.62
    features: >
      w:call+it w:copyri w:copyri+year w:progre w:progre+bar w:to+50
  - weight: -0.63
    features: >
      w:al+lado w:input+are w:still w:verde w:verde+| w:|+delete
  - weight: -0.64
    features: >
      manner:tiny manner:tiny? w:60 w:comma w:full+| w:in+full w:para+escolh w:tsx w:use+to
      w:what+change w:|+bump
  - weight: -0.65
    features: >
      w:2 w:feriad w:ja w:monday+| w:respon+| w:test+button w:token+do w:wrote w:zone+|
  - weight: -0.66
    features: >
      w:esta+rama w:file+with w:on+import w:perigo w:shortc
  - weight: -0.67
    features: >
      w:attrib w:count w:invest w:z w:|+can
  - weight: -0.68
    features: >
      act:mend>documents w:2+| w:are+writte w:decima w:decima+| w:fall+back w:meno w:on+thi w:say
      w:tmp w:|+correc w:|+e
  - weight: -0.69
    features: >
      w:5+| w:databa+url w:fail+| w:noise w:noise+| w:titulo w:|+pagina
  - weight: -0.7
    features: >
      w:certif w:explai+how w:import+| w:mentio+in w:pool w:saida+| w:spinne w:|+spinne
  - weight: -0.71
    features: >
      w:column+in w:favor w:regres+case w:vazia
  - weight: -0.72
    features: >
      w:1 w:archiv w:codigo w:infini+scroll w:it+ought w:por+de w:stderr w:stderr+|
  - weight: -0.73
    features: >
      w:dime+si w:pon w:portad w:typo w:|+boton w:|+pon
  - weight: -0.74
    features: >
      w:enter w:i+ve w:path w:texto
  - weight: -0.75
    features: >
      w:badge w:login w:should+be w:stretc w:variav w:we+print w:|+archit w:|+are w:|+instal
      w:|+modo
  - weight: -0.76
    features: >
      w:log+how w:round w:set+with w:toast
  - weight: -0.77
    features: >
      w:are+you w:de+2 w:doe w:for+archiv w:pad w:secret+| w:tecla w:true w:you+sure w:|+passwo
      w:|+tecla
  - weight: -0.78
    features: >
      w:decemb w:length w:missin w:tab w:tilde+| w:|+comand
  - weight: -0.79
    features: >
      w:24 w:font w:imprim w:on+badge w:out+as
  - weight: -0.8
    features: >
      w:lower w:plain+langua w:salen
  - weight: -0.81
    features: >
      w:arquit w:below w:bundle w:contad w:rodape w:to+backup w:|+logo
  - weight: -0.82
    features: >
      w:care w:first+| w:join w:quedo w:that+can
  - weight: -0.83
    features: >
      w:banner w:is w:|+env
  - weight: -0.84
    features: >
      w:even+with w:hardco w:limit+on w:securi+camera w:that+two w:|+inject
  - weight: -0.85
    features: >
      w:articl+on w:badge+| w:throug+what
  - weight: -0.86
    features: >
      w:grafan w:word
  - weight: -0.87
    features: >
      w:dropdo w:reposi+| w:thi+releas w:|+it
  - weight: -0.89
    features: >
      w:key w:review+my
  - weight: -0.9
    features: >
      w:tile w:window+path
  - weight: -0.91
    features: >
      w:print w:|+readme
  - weight: -0.92
    features: >
      w:are+missin w:salen+en w:vazia+| w:|+en
  - weight: -0.93
    features: >
      w:4 w:dist w:newest+first
  - weight: -0.94
    features: >
      act:examine>requirements w:in+1 w:point w:token
  - weight: -0.97
    features: >
      w:17 w:favor+| w:tokeni w:|+remove
  - weight: -0.98
    features: >
      w:|+file w:|+mentio
  - weight: -0.99
    features: >
      w:3 w:thi+spec
  - weight: -1.0
    features: >
      w:enviro w:favico w:openst w:|+actual
  - weight: -1.01
    features: >
      w:ignore w:what+people
  - weight: -1.02
    features: >
      w:number
  - weight: -1.03
    features: >
      w:firefo
  - weight: -1.04
    features: >
      w:say+1 w:when+i
  - weight: -1.06
    features: >
      w:esta w:has+wrong
  - weight: -1.07
    features: >
      w:contad+de w:gitign w:slugif w:sugges+friend w:toolti
  - weight: -1.09
    features: >
      w:aparec w:cor w:pressi
  - weight: -1.1
    features: >
      w:ainda w:story
  - weight: -1.11
    features: >
      w:case
  - weight: -1.13
    features: >
      w:swappe w:swappe+|
  - weight: -1.17
    features: >
      w:boton w:button w:grey
  - weight: -1.22
    features: >
      w:add+health w:lune
  - weight: -1.23
    features: >
      w:logo
  - weight: -1.24
    features: >
      w:name
  - weight: -1.33
    features: >
      w:404
  - weight: -1.34
    features: >
      w:cookie w:py+|
  - weight: -1.36
    features: >
      w:missin+from
  - weight: -1.37
    features: >
      w:elemen
  - weight: -1.43
    features: >
      w:|+rename
  - weight: -1.5
    features: >
      w:py w:quiet
  - weight: -1.6
    features: >
      w:readme
  - weight: -1.64
    features: >
      w:mentio
  - weight: -1.8
    features: >
      w:pie
