# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.89
bands:
  - weight: 1.76
    features: >
      w:projec
  - weight: 1.67
    features: >
      w:whatev
  - weight: 1.63
    features: >
      field:accessibility
  - weight: 1.44
    features: >
      field:privacy?
  - weight: 1.43
    features: >
      w:idea
  - weight: 1.4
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
  - weight: 1.19
    features: >
      w:|+conver
  - weight: 1.14
    features: >
      w:leak
  - weight: 1.12
    features: >
      w:delive
  - weight: 1.11
    features: >
      w:normal
  - weight: 1.1
    features: >
      longer:12 w:commen+|
  - weight: 1.09
    features: >
      act:compare field:testing+ w:issue
  - weight: 1.08
    features: >
      field:performance w:i+want w:|+implem
  - weight: 1.07
    features: >
      w:like w:over w:way+to
  - weight: 1.06
    features: >
      act:settle w:inside w:own
  - weight: 1.04
    features: >
      w:into w:state
  - weight: 1.02
    features: >
      w:throug w:|+descri
  - weight: 1.0
    features: >
      w:tre
  - weight: 0.99
    features: >
      w:size+|
  - weight: 0.98
    features: >
      w:explic w:record w:schedu w:usuari w:|+explic
  - weight: 0.97
    features: >
      w:rate w:redi w:toda w:|+how
  - weight: 0.96
    features: >
      w:stored w:try
  - weight: 0.95
    features: >
      w:need
  - weight: 0.94
    features: >
      act:compare>other
  - weight: 0.93
    features: >
      w:us
  - weight: 0.92
    features: >
      w:board w:do+not
  - weight: 0.9
    features: >
      w:automa w:checkl w:outsid w:take
  - weight: 0.89
    features: >
      w:make+them
  - weight: 0.88
    features: >
      w:accoun+| w:route
  - weight: 0.87
    features: >
      w:public w:s+no
  - weight: 0.86
    features: >
      w:|+por
  - weight: 0.85
    features: >
      act:make>designs mood:statement w:ten
  - weight: 0.84
    features: >
      w:reorde w:|+with
  - weight: 0.83
    features: >
      w:down w:report w:|+everyt
  - weight: 0.82
    features: >
      w:back+| w:nota w:servic w:su
  - weight: 0.81
    features: >
      w:contra w:cria w:whenev
  - weight: 0.8
    features: >
      w:altern w:wizard
  - weight: 0.79
    features: >
      act:devise w:core w:|+cria
  - weight: 0.78
    features: >
      field:databases field:distributed_work? w:com w:what+to w:with w:|+build
  - weight: 0.77
    features: >
      w:export w:i+can w:servid w:share w:up w:|+search
  - weight: 0.76
    features: >
      w:donde w:every
  - weight: 0.75
    features: >
      w:client w:sistem w:|+requir
  - weight: 0.74
    features: >
      act:settle>requirements w:let w:team
  - weight: 0.73
    features: >
      w:deberi w:thi+|
  - weight: 0.72
    features: >
      w:free+| w:not+| w:six
  - weight: 0.71
    features: >
      w:editor+| w:entre w:grafic+de w:lock w:month w:once w:pessoa w:post w:recurr
  - weight: 0.7
    features: >
      w:catalo w:convie w:merge
  - weight: 0.69
    features: >
      field:interfaces_between_programs? field:localisation+ w:barcod w:clock w:follow
  - weight: 0.68
    features: >
      w:filtro w:resolv w:unders w:|+cover
  - weight: 0.67
    features: >
      w:bring w:past w:see w:|+cada
  - weight: 0.66
    features: >
      act:write>requirements w:can+be w:everyt w:nas w:row+| w:rule
  - weight: 0.65
    features: >
      w:broke w:can w:from w:order+| w:phone+| w:por+que w:step+| w:they w:|+suppor
  - weight: 0.64
    features: >
      w:contac w:contro w:genera w:patien w:runnin w:to+be w:|+client w:|+deixa
  - weight: 0.63
    features: >
      object:checks w:addres+| w:cope w:de+pedido w:event w:have w:recipe w:serie
  - weight: 0.62
    features: >
      act:examine>decisions manner:upheaval manner:upheaval? manner:wish+ w:app w:cobert w:coment
      w:conten w:defaul+| w:flat w:podcas w:refund w:transf w:v1 w:we+have w:|+al w:|+ningue
  - weight: 0.61
    features: >
      w:000 w:ask+for w:commen w:factur w:odd w:outro w:refact w:signed w:step w:ver w:way+| w:|+as
  - weight: 0.6
    features: >
      act:write w:going w:meet w:on+window w:only+| w:valida w:|+que
  - weight: 0.59
    features: >
      w:laptop w:medica w:pupil w:say+which w:segfau w:|+segfau
  - weight: 0.58
    features: >
      w:at+all w:format+| w:queda w:reopen w:rest w:their
  - weight: 0.57
    features: >
      w:diagno w:leitor w:money w:postgr w:publis w:server w:sheet w:suppor w:tracke w:visito w:why
  - weight: 0.56
    features: >
      w:it+in w:proces w:tour w:|+someon w:|+what
  - weight: 0.55
    features: >
      w:active w:betwee w:billin w:love w:mainta w:must w:otro w:sesion w:son w:us+to
  - weight: 0.54
    features: >
      object:findings w:ai w:animat w:asking w:can+still w:coisa w:conseg w:explic+en w:land
      w:modelo w:plano w:pro w:rework w:you w:|+con
  - weight: 0.53
    features: >
      w:engine w:person w:rememb+me w:revisi w:shoppe w:somewh w:tap w:togeth w:trip w:who
      w:|+contra
  - weight: 0.52
    features: >
      last:examine w:algori w:alongs w:featur w:gente w:public+| w:range w:redo w:servic+| w:standa
      w:turn+my w:upgrad w:|+rework
  - weight: 0.51
    features: >
      manner:sweeping manner:sweeping? w:aplica+| w:arregl w:busine w:door w:each+| w:escrib
      w:inheri w:interf w:proper w:reorga w:visito+| w:we+can
  - weight: 0.5
    features: >
      w:actual w:enviad w:estao w:filter w:gb w:minha w:order w:passo+passo w:render w:shared w:ship
      w:suite w:worker w:|+bring w:|+new
  - weight: 0.49
    features: >
      act:devise>other w:apple w:format w:gues w:histor w:lost w:our+error w:still+get w:tiene
      w:were w:wiki w:|+switch
  - weight: 0.48
    features: >
      field:analytics? longer:20 manner:irreversible manner:irreversible? w:driver w:le w:monoli
      w:more w:para+quem w:search w:strang w:subcom w:tabela w:usabil w:versao w:|+redo
  - weight: 0.47
    features: >
      w:admin+| w:carry w:hundre w:in+| w:later w:layout+| w:lose w:metric w:of+thi w:pay w:produt
      w:receiv w:reescr w:shop w:use+| w:when+you
  - weight: 0.46
    features: >
      w:addres w:backup+| w:book w:bump+| w:checko+| w:direct w:editor w:let+people w:loadin
      w:millio w:para+que w:que w:rent w:run+in w:schedu+| w:someth w:their+own w:wall w:warnin+|
      w:|+coloca w:|+design w:|+my
  - weight: 0.45
    features: >
      field:outside_services? w:audit w:downlo w:modulo w:screen+| w:sql w:straig w:up+| w:will+not
      w:xml w:|+ship w:|+stock w:|+transf
  - weight: 0.44
    features: >
      w:actual+meet w:branch+actual w:cero w:conta+| w:dato+| w:de+cada w:end+| w:entrie w:first+run
      w:focu w:folk w:herram w:hora w:if+you w:integr w:linked w:more+than w:organi w:quebra+|
      w:slot w:todo w:wareho w:|+refact
  - weight: 0.43
    features: >
      manner:fault+ w:ao w:api+| w:audito w:block+| w:button+| w:confus+| w:each w:entra w:fix+it
      w:has+to w:is+admin w:let+us w:lexer w:local w:player w:scenar w:social w:typing w:watche
      w:way w:|+allow w:|+arregl w:|+como w:|+teste
  - weight: 0.42
    features: >
      field:payments w:area w:dashbo w:django w:email+| w:level+| w:overwr w:petici w:semver
      w:templa w:teste+| w:write
  - weight: 0.41
    features: >
      last:settle w:bun w:caught w:contra+| w:criter+in w:data+| w:edit w:hook w:mes w:notifi
      w:paying w:polar w:regrou w:remind w:stand w:websoc w:x w:|+everyo w:|+hash w:|+on w:|+regrou
      w:|+reorga
  - weight: 0.4
    features: >
      w:aceita w:at w:back+end w:believ w:browse+| w:bucket w:channe w:cover w:duckdb w:em w:fiscal
      w:for w:packag+| w:picker w:resume w:screen w:share+link w:staff w:tenant w:we+build w:weight
      w:withou w:|+convie w:|+its w:|+quiero
  - weight: 0.39
    features: >
      manner:upheaval+ object:designs w:actual+passwo w:fill w:google w:happil w:in+log w:invent
      w:it+down w:most w:nightl w:on+empty w:pacien w:some w:style w:toda+as w:unit+test w:unlock
  - weight: 0.38
    features: >
      act:devise>decisions act:prove act:prove>checks field:identity+ manner:and_build_it
      manner:and_build_it? w:alguem w:aplica w:back w:clock+change w:de+arquiv w:each+other w:entire
      w:even+when w:histor+de w:in+doc w:librar w:navega+| w:not w:option+are w:our w:overla w:pick
      w:post+| w:right w:run+tour w:spelli+game w:them w:vale w:where w:wirefr w:with+no w:|+break
      w:|+desde w:|+suite w:|+you
  - weight: 0.37
    features: >
      field:dependencies? w:before w:budget w:cope+with w:curren w:dado w:define w:drop w:give
      w:holdin w:how+should w:newlin w:no+| w:outra w:pena w:precis w:quero w:redux w:role w:sentry
      w:slow w:teache w:these+icon w:tracki w:weeken w:weeken+| w:yester w:zsh w:|+chart w:|+com
      w:|+import w:|+next w:|+nothin w:|+offer
  - weight: 0.36
    features: >
      field:accessibility? w:about+it w:axe w:comand+de w:desenh w:ever w:hand w:kill w:log
      w:make+sense w:mobile w:numa w:primei w:run w:segfau+on w:source w:storag w:survey w:throug+|
      w:tidy w:timest+are w:uno w:verifi w:vouche w:window+| w:|+add w:|+reescr w:|+tidy
  - weight: 0.35
    features: >
      w:al w:cero+| w:drop+final w:encryp w:final+token w:from+outsid w:hay+que w:i+need w:in+with
      w:instea+of w:it+work w:loader w:meet+criter w:nadie w:page w:sao w:usuari+| w:year+of
  - weight: 0.34
    features: >
      act:examine>checks w:add+case w:autent w:backof w:break+| w:catch w:chat w:contin w:de
      w:displa+| w:docume+como w:drift w:else+s w:exchan w:go+red w:hit w:honest w:in+five w:job+|
      w:lancam w:leitor+de w:meetin w:mesma w:ocr w:onboar w:one+of w:paid+| w:pausa w:pausa+|
      w:people+throug w:pequen w:place w:posted w:quai w:replac w:self w:spell w:tarea w:target+|
      w:teach w:throw w:to+use w:upgrad+guide w:veze w:visual w:what+could w:whatsa w:why+|
      w:|+change w:|+cut w:|+let w:|+report
  - weight: 0.33
    features: >
      w:412 w:anchor w:backen w:balanc w:buyer w:choose w:custom w:descri w:double+| w:entend
      w:escopo w:fork w:forma w:genera+comman w:hour+off w:instru w:json+| w:meilis w:micros
      w:multip w:networ w:now+that w:nuestr w:on+each w:open+| w:opened w:pile w:previo w:revoke
      w:score w:shadow w:signed+in w:sketch w:three+time w:two w:vs w:|+bot w:|+de w:|+faz
      w:|+podcas w:|+sketch
  - weight: 0.32
    features: >
      last:prove w:ci w:copia w:correo+| w:diez w:direct+| w:estado w:evalua w:evento w:expect+in
      w:falha w:fetche w:fill+in w:find+export w:foreve w:habit w:have+to w:horari w:invoic w:it+so
      w:keep+going w:nobody+find w:or+one w:parser w:pi w:reach w:so w:spell+out w:stay+| w:suppli
      w:that+walk w:thumbn+| w:tip w:to+send w:toml w:veze+| w:with+test w:|+commen w:|+onde
      w:|+resolv w:|+spell
  - weight: 0.31
    features: >
      field:interfaces_between_programs w:altern+to w:anythi+| w:approv w:better+| w:bill w:consul
      w:dar w:depend+on w:eviden w:first+launch w:how+would w:junta w:lint+| w:made w:messag w:named
      w:necesi w:need+to w:passwo+in w:plu w:push w:quien w:rotar w:runboo w:saem+com w:seller
      w:sequen w:sesion+| w:solo w:stage w:table+| w:that+doe w:thi+repo w:timer+| w:twice+when
      w:we+ve w:|+ahora
  - weight: 0.3
    features: >
      field:identity field:product_planning+ w:al+ingle w:androi w:apart w:beta w:breaki w:correo
      w:crea w:custom+| w:decide w:encuen w:for+one w:how+do w:in+ticket w:live+in w:look+| w:marked
      w:misma w:mode w:mode+that w:obviou w:on+iphone w:other+s w:parent w:passwo+reset w:plugin
      w:propos w:rail w:rehaz w:saniti w:shape w:sprint w:start+| w:theme w:to+fix w:top w:volta
      w:we w:what+can w:|+aplica w:|+crea w:|+escrib w:|+mi w:|+rehaz w:|+table
  - weight: 0.29
    features: >
      act:make>checks field:embedded_systems field:embedded_systems? field:privacy w:around w:arrive
      w:assess w:based w:comand w:combin w:comeca w:crash+on w:durati w:etique w:expose+| w:found
      w:fuera w:game+s w:improv w:is+there w:linea w:lista+de w:mid w:model+| w:monta w:naviga
      w:not+enough w:on+open w:option w:over+| w:petici+| w:playli w:podem w:proyec w:reacha+from
      w:read+our w:regret w:repeti w:restau w:sensor w:serve w:simpli w:sleep+| w:someth+|
      w:unders+| w:wav w:whethe w:would+be w:year+old w:|+define w:|+duplic w:|+feed w:|+half
      w:|+monta w:|+necesi w:|+simpli w:|+wirefr
  - weight: 0.28
    features: >
      last:devise w:are+we w:arquit+| w:by+side w:cobrar w:compra w:covera+on w:docume w:down+|
      w:estoqu w:functi+| w:grafic w:gues+what w:inbox w:inform w:interf+| w:is+| w:leer w:login+|
      w:losing w:loyalt w:map+| w:matche w:month+| w:on+same w:pedido+de w:propon w:proxy w:prueba
      w:prueba+| w:race w:regist+no w:reset w:revisa+si w:scroll+past w:select w:sentid w:settle
      w:show+up w:side+by w:sidewa w:sms w:statem w:switch w:tarefa w:thinki w:to+set w:token+are
      w:tolera w:who+can w:whoeve w:with+react w:wrong+when w:|+celula w:|+cronom w:|+people
      w:|+propon w:|+their w:|+why
  - weight: 0.27
    features: >
      act:make act:make>findings field:distributed_work field:operations object:decisions w:0+0
      w:agenda w:are+too w:button+are w:contra+say w:crashe+on w:desact w:docstr+| w:employ
      w:etique+| w:expens w:how+in w:is+finish w:is+green w:like+it w:media w:memory w:metric+for
      w:nothin w:on+phone w:our+contac w:pas+| w:pile+up w:postin w:pr+| w:quoted w:sale+|
      w:saving+| w:se w:suite+| w:tem+que w:they+can w:too+| w:troubl w:trust w:user+how w:vanish+|
      w:verbos w:versio+| w:vite+| w:which+featur w:you+in w:|+config w:|+flag w:|+junta w:|+replac
      w:|+revoke w:|+who
  - weight: 0.26
    features: >
      act:examine>designs field:payments+ last:write w:add+login w:affect w:affect+us w:also
      w:becaus+we w:become w:cada w:cadast w:can+meilis w:claro+| w:comuni w:conver w:could w:disk
      w:drag w:eat w:ex w:fazer w:feel w:float w:get w:gps w:intere w:layout w:ledger w:meilis+cope
      w:memori w:nada w:name+| w:night w:ningue w:notifi+| w:or w:our+test w:promis w:rerun w:rota
      w:runboo+for w:scroll w:set+it w:stripe+| w:tempo w:that+affect w:that+say w:them+out w:todo+|
      w:two+of w:verify w:voce w:which w:worksp+| w:|+divide w:|+docume w:|+menu w:|+quero
      w:|+reorde w:|+reprod w:|+visito
  - weight: 0.25
    features: >
      field:databases+ field:payments? manner:opinion manner:opinion? manner:sweeping+ w:after w:age
      w:antigo+contin w:assign w:big w:bundle+| w:cobert+do w:depth w:die w:direcc w:do+everyt
      w:draggi w:dua w:else+is w:escrev+tutori w:europe w:everyb w:export+or w:firing w:gap w:german
      w:giro w:head w:her w:in+every w:in+filter w:incluy w:it+for w:just+list w:kanban w:minute
      w:name+with w:office w:one+long w:pacien+| w:palett w:pantal w:partir w:perceb w:prisma
      w:rapido w:raw w:rebuil w:renami w:roubad w:scanne w:scanni w:seguir w:shared+folder w:shell
      w:shop+| w:should+we w:si+rama w:snippe w:solver w:suit w:tax w:them+to w:type+| w:vecino
      w:what+else w:which+librar w:world w:wrong+| w:|+docker w:|+each w:|+improv w:|+list w:|+lock
      w:|+old w:|+redi w:|+removi w:|+though w:|+toda
  - weight: 0.24
    features: >
      w:1+0 w:add+user w:admin w:avalia w:confid w:confus w:de+todo w:deadlo w:deploy w:discor
      w:done w:escola w:faq+md w:file+instea w:for+when w:gzip w:hold+key w:intent w:keep+asking
      w:lectur w:lesson w:let+custom w:linear w:loaded w:mapbox w:market w:mile w:narrow w:nobody
      w:node+| w:note+| w:older w:poder w:podria w:prueba+de w:purpos w:quiz w:resend w:restab
      w:retrie w:rework+that w:saw w:search+find w:sendin w:simula w:swatch w:test+really w:va
      w:vario w:vended w:what+we w:whiche w:while w:with+exampl w:with+one w:with+swatch w:|+decide
      w:|+lista w:|+make w:|+order w:|+quai w:|+vale
  - weight: 0.23
    features: >
      act:make>documents w:12 w:any w:before+i w:before+we w:blanco w:colour w:como+voce w:compat
      w:dbt w:demai w:diagno+| w:differ w:dispos w:docume+de w:en+blanco w:en+guia w:firmwa w:formul
      w:forwar w:friend+| w:go+back w:habria w:habria+que w:instru+| w:into+storie w:is+not w:it+go
      w:just+say w:leak+| w:least w:login+for w:menu+| w:midnig w:monito w:mundo w:my+machin
      w:negoci w:no+change w:notice w:one+i w:open w:partne w:pequen+| w:pueda w:recove w:repart
      w:reques+for w:reshap w:resizi w:route+| w:rss w:rule+| w:s+me w:s+one w:save+file
      w:settin+page w:sort+out w:spelli w:subtit w:tener w:todo+mundo w:url+| w:using w:vale+pena
      w:varian w:you+can w:|+confir w:|+custom w:|+histor w:|+inheri w:|+reshap w:|+say w:|+title
      w:|+write
  - weight: 0.22
    features: >
      act:mend>other act:prove>documents field:analytics manner:wish manner:wish? w:acaba w:acros
      w:add+csv w:aguant w:answer w:autoco w:averag w:backof+| w:bearer w:blob w:bought w:carrin
      w:cedilh w:change+number w:common w:contac+| w:cut+it w:dame w:de+progre w:de+verdad w:docstr
      w:down+to w:drawn w:excel w:feel+like w:get+drawn w:grocer w:handwr w:hasta w:hint w:idea+|
      w:inicio w:intern+| w:it+proper w:kiosk w:know+how w:levant w:lobby w:lugar w:micros+|
      w:newlin+| w:no+lugar w:no+notebo w:no+traili w:not+compil w:not+tell w:of+page w:on+friday
      w:passwo w:policy w:policy+| w:proxim w:que+eu w:quicks+is w:recent w:retry+failed w:revenu
      w:sdk w:surviv w:techni w:thousa w:traili+newlin w:use+it w:user+input w:verdad w:vulner
      w:weathe w:web+| w:what+person w:what+would w:which+should w:will w:would+we w:yester+s w:|+2
      w:|+dame w:|+four w:|+memory w:|+privat w:|+propos w:|+stripe
  - weight: 0.21
    features: >
      field:distributed_work+ w:able w:able+to w:al+dia w:articl+| w:atra w:authen w:bar+| w:be+able
      w:bloque w:bother w:branch+agains w:budget+| w:by+email w:como+rotar w:conver+de w:cual w:dato
      w:design+| w:dotdot w:duplic+| w:en+markdo w:env+var w:estima w:expiry w:fluxo w:fronte+|
      w:get+me w:github+| w:having w:html w:is+open w:its+own w:jump w:laptop+| w:last+week w:librer
      w:look+like w:manage w:mano w:migra w:movil w:numero+en w:offlin w:paragr w:recebe w:recipi
      w:should+includ w:site+| w:sleep w:so+they w:stuff w:substi w:to+take w:tree w:tv w:var
      w:volta+| w:wallet w:wareho+| w:we+alread w:we+get w:whatev+is w:wheel w:when w:where+i
      w:you+d w:|+debug w:|+migra w:|+seller
  - weight: 0.2
    features: >
      act:settle>other field:machine_learning? field:testing field:testing? w:19 w:add+missin
      w:arabic w:async w:averig w:bank+statem w:barcod+| w:bracke w:catego+| w:cent w:check+|
      w:cleare w:codeba w:countr+| w:cover+it w:covera+| w:crashe w:curl w:de+client w:de+outra
      w:dele w:depend+do w:descri+each w:desde w:do+someth w:entreg+| w:facil w:factur+del w:fake
      w:februa w:fixing w:for+our w:foreve+| w:gasto w:given w:guide+| w:home+tab w:if+we w:lay
      w:layout+for w:listin+| w:logged+in w:motor w:notebo w:npm w:ofx w:online w:our+share
      w:out+wrong w:paso w:passwo+page w:pedir w:people+s w:protec+| w:que+fica w:ran w:really+do
      w:reason w:receta w:refact+parser w:rehaz+pantal w:rely w:rely+on w:reserv+| w:right+after
      w:root w:runner w:scale w:school+| w:sellin w:semico w:short+step w:spread w:suite+leave
      w:suport w:thermo w:thread+| w:to+their w:today w:tool+| w:ui w:upgrad+| w:varian+| w:veo
      w:vez+| w:vierne+| w:vista w:what w:with+link w:with+semico w:|+alguie w:|+balanc w:|+lay
      w:|+regist w:|+sin w:|+tiene w:|+undo
  - weight: 0.19
    features: >
      field:localisation w:600 w:add+commen w:add+docstr w:agenci w:anexo w:antigo w:be+in w:blind
      w:carous w:codigo+de w:comand+que w:commen+to w:conseg+fazer w:csv+import w:csv+| w:cualqu
      w:cumple+criter w:del+ticket w:detect w:devolu w:dime+que w:direto w:ejecut w:em+histor
      w:en+calend w:en+readme w:existi w:find+edge w:for+forty w:get+you w:going+to w:holida+|
      w:identi w:impres+termic w:in+schedu w:instal+guide w:instea w:invent+| w:is+just w:layer+|
      w:lectur+| w:limpa w:limpa+| w:loadin+| w:locall w:locall+| w:mainta+| w:match w:mientr
      w:my+laptop w:nada+| w:need+| w:newlin+in w:nice w:on+top w:on+workin w:one+sqlite w:pierde
      w:pipeli w:portat w:presen w:propri w:quiere w:read+only w:report+page w:resizi+termin
      w:restru w:review+archit w:revoke+api w:roadma+md w:rotate+| w:s+still w:sessio+expiry
      w:ship+these w:should+not w:so+it w:stay+on w:svelte w:tauri w:telefo w:termic w:third
      w:to+first w:to+pick w:tra w:track w:turn+thi w:twice w:up+on w:update+instal w:usabil+|
      w:value+| w:week+s w:what+are w:what+will w:who+s w:why+do w:why+doe w:yoga+sessio w:|+aguant
      w:|+both w:|+busca w:|+deja w:|+delive w:|+durati w:|+encryp w:|+guarda w:|+media w:|+move
      w:|+named w:|+pause w:|+publis w:|+qualqu w:|+separa w:|+somebo w:|+tempor w:|+url
  - weight: 0.18
    features: >
      field:documentation+ manner:vague+ w:ad w:adapte w:adding w:agente w:album w:alguna w:anadir
      w:are+still w:around+leap w:arregl+| w:as+plain w:autome w:basket+| w:before+anyone
      w:belong+to w:blank w:callba w:circul w:comman+palett w:confer w:curso w:da+pra w:desemp
      w:despue w:disena w:doc+so w:durati+parser w:europe+| w:event+| w:expiry+| w:filena w:fire
      w:first+versio w:for+handwr w:from+back w:fronte w:get+at w:get+in w:handwr+delive w:hook+|
      w:i+keep w:in+europe w:in+issue w:instan w:intege w:is+2 w:is+for w:isolat w:it+can w:it+has
      w:juego w:land+on w:leak+in w:leavin w:ler w:memory+| w:mi w:mile+de w:mismat w:modela
      w:moment+| w:newcom w:ningue+sabe w:no+leitor w:on+how w:one+run w:other+people w:out+how
      w:page+to w:pane+| w:para w:paragr+| w:pedido w:plug w:price w:procur w:puede+alguie
      w:que+falla w:quem w:read+from w:ready w:redise w:review+of w:ruta w:sabe+que w:sessio+|
      w:ship+| w:single+use w:sistem+| w:sit+in w:store w:studen+found w:table+or w:te w:team+s
      w:term+| w:text+in w:that+all w:their+defaul w:there+are w:thi+projec w:thrott w:to+regist
      w:togeth+| w:tomorr w:top+| w:tre+vece w:uso+| w:verdad+| w:view+for w:vulner+| w:watche+|
      w:we+could w:we+launch w:websit w:week+off w:which+part w:which+scenar w:with+their w:you+|
      w:|+contri w:|+desenh w:|+disena w:|+double w:|+first w:|+idea w:|+inform w:|+invest
      w:|+produc w:|+redise
  - weight: 0.17
    features: >
      act:alter>other w:agreed w:al+cerrar w:allow w:anade+prueba w:arrast w:at+once w:at+our
      w:audit+thi w:baja w:barra+de w:be+free w:builde+| w:bulk w:busca+| w:campo w:capa w:cerrar
      w:change+its w:charge+| w:cli+| w:code+on w:contac+form w:curl+| w:curren+| w:de+nota
      w:de+trocar w:distin w:do+lancam w:door+| w:encode w:encode+| w:end+from w:escrev+teste
      w:event+table w:execuc w:exerci w:expens+| w:featur+should w:final w:first+timer w:for+them
      w:glance w:gone w:haga w:html+in w:in+each w:in+parall w:in+review w:ins w:is+gone w:is+single
      w:is+suite w:it+time w:it+| w:japane w:junta+as w:just+make w:locals w:mornin+| w:move w:mucho
      w:nan+when w:on+row w:organi+| w:out+there w:partid w:platfo w:porfa w:porfa+| w:portal
      w:postgr+| w:projec+| w:provin w:qualqu w:quem+usa w:raspbe w:raspbe+pi w:react w:reject
      w:revise w:robo w:s+messag w:sair w:salvo w:she w:so+na w:sold w:someti w:splitt w:still+open
      w:studen w:suite+is w:terrib w:test+that w:them+in w:thing+on w:thing+| w:tienda w:time+out
      w:to+gues w:to+hook w:to+try w:trimme w:up+by w:user+can w:user+| w:vite w:wall+of w:we+should
      w:what+you w:when+they w:wiki+| w:win w:with+it w:with+them w:wizard+| w:|+accept w:|+after
      w:|+barra w:|+before w:|+deprec w:|+descue w:|+focu w:|+loyalt w:|+melhor w:|+nunca w:|+precis
      w:|+rent w:|+revise w:|+see w:|+still w:|+typing w:|+usuari w:|+widget
  - weight: 0.16
    features: >
      field:mobile? w:16+| w:80+000 w:adr w:ajuda w:anidad w:anidad+| w:apart+| w:app+| w:apunta+en
      w:at+time w:back+office w:backfi w:backlo w:badly w:basket w:binary w:botone w:bounda+|
      w:caller w:canal w:celery w:change+that w:change+| w:chatbo w:cheape w:compra+| w:con+prueba
      w:convit w:cookie+banner w:cuenta w:dado+| w:datase w:de+dato w:de+redond w:dead+end w:declar
      w:defaul w:demasi w:differ+card w:disagr w:dishon w:doe+it w:donde+se w:door+code w:each+time
      w:easier w:emplea w:en+campo w:en+manual w:encryp+stored w:enlace+magico w:entreg w:escrev
      w:fail+on w:favour w:flicke w:guide w:had w:half+want w:has+two w:heard w:hittin w:in+basket
      w:in+one w:indepe w:is+dead w:it+need w:it+use w:journa w:listad w:listad+de w:mac w:magico
      w:mao w:mas+client w:me+where w:medico w:melhor w:mit w:navega w:nested+list w:node+16
      w:not+start w:of+loadin w:on+server w:once+| w:or+no w:our+cli w:our+| w:page+listin
      w:pagina+| w:paid w:parcel w:people+with w:perfil+| w:perfor w:perfor+| w:permis w:photo+|
      w:playwr w:por+correo w:porque w:pouca w:power w:privat w:provid w:puttin w:que+hay
      w:que+probar w:quick+| w:read+them w:red+| w:reescr+mensaj w:rest+| w:restar+| w:rewrit
      w:school w:se+pierde w:se+queda w:sort+it w:spark w:spread+| w:sqlalc w:start+with w:statu+is
      w:stay w:sum w:table w:talk w:that+way w:these w:they+never w:thi+thing w:trade w:turno
      w:two+hundre w:us+off w:user+want w:utc w:vivo w:volunt w:want+more w:we+d w:weekly+digest
      w:what+our w:white+page w:will+we w:write+runboo w:you+get w:|+barcod w:|+contro w:|+entreg
      w:|+escrev w:|+format w:|+patch w:|+pedido w:|+plug w:|+respon w:|+same w:|+servid w:|+someth
      w:|+sum w:|+verify w:|+vivo
  - weight: 0.15
    features: >
      act:ask>requirements field:user_interfaces w:3+12 w:900 w:95 w:add+passwo w:ago w:ago+still
      w:ajusta w:anothe+s w:are+stored w:are+they w:banner+| w:bike w:bike+| w:bloque+| w:booked
      w:branch w:by w:by+cent w:by+hand w:cada+uno w:caminh+| w:casino w:check+that w:checko w:cup
      w:cup+into w:cup+| w:de+usuari w:do+in w:doe+thi w:dump w:early w:escopo+da w:ficher
      w:filtro+por w:float+| w:for+people w:fun w:geocod w:goe+out w:halvin w:halvin+recipe
      w:hay+solo w:he w:histor+tab w:http+client w:hueco w:implic w:in+here w:in+report w:in+sideba
      w:in+spread w:in+way w:invoic+| w:is+allowe w:it+is w:last+item w:libera w:locals+| w:locked
      w:login+with w:lts w:maplib w:maplib+para w:me w:me+what w:mes+| w:mil w:mismo w:money+|
      w:move+us w:mvp w:na+api w:nginx w:ningue+acha w:ningue+entend w:no+nome w:not+read w:notebo+|
      w:off+for w:on+disk w:on+whatev w:one+s w:only+key w:ontem w:our+token w:overni w:pantal+de
      w:parcel+| w:paste w:plan+| w:play w:pollin w:proyec+| w:querem w:quick w:real+bug
      w:recipe+turn w:redese w:rompe w:routin w:script+that w:someon+s w:strip w:sus w:tambie
      w:task+| w:that+follow w:there w:to+it w:to+one w:traduc w:trial+| w:tutor w:unchan w:unchan+|
      w:vao w:versio+1 w:when+nightl w:you+re w:|+ajusta w:|+autoco w:|+backup w:|+downlo w:|+find
      w:|+halvin w:|+mas w:|+minha w:|+record w:|+reopen w:|+route w:|+server w:|+stop w:|+total
      w:|+traduc w:|+whoeve
  - weight: 0.14
    features: >
      w:2+millio w:3d w:3d+| w:added w:aggreg w:answer+its w:artist w:as+is w:baffle w:banco+|
      w:bigges w:break w:candid w:carrit w:case+are w:cenari w:chave+de w:childr w:cobrar+|
      w:come+back w:coming w:como+restau w:congel w:copiar w:covera+for w:cuando+se w:cypres
      w:databa+that w:de+foto w:de+mi w:de+teste w:design w:discov w:drop+| w:due w:ending
      w:enough+| w:epico w:estan w:every+table w:expira w:falar w:feel+that w:fetch w:fiable w:fila
      w:find+nothin w:firm w:fit+for w:flow w:flutte w:for+each w:for+me w:for+shift w:freeze
      w:galler w:girar w:giro+tela w:global w:group w:guessi w:guide+into w:handle w:harden
      w:have+eleven w:headph w:ical w:import+de w:in+folder w:in+front w:in+place w:into+small
      w:into+spanis w:it+again w:it+obviou w:just+tell w:keep+hittin w:litera w:mano+| w:median
      w:mine w:mira w:near w:night+| w:null w:of w:old+one w:on+anothe w:on+it w:only w:open+to
      w:opinio+only w:orm w:our+aws w:out+what w:own+messag w:panda w:para+pedir w:parece w:path+|
      w:pi+| w:privad w:prod w:prs w:put+in w:quando+giro w:que+caso w:rapido+| w:read+file
      w:read+my w:recipe+box w:recycl w:removi w:reveal w:root+| w:s+ticket w:same+| w:script+into
      w:second+after w:serial w:servic+de w:si+es w:somem w:son+fiable w:space w:space+| w:spanis
      w:sprint+| w:stand+out w:state+| w:studio w:succes w:sustit w:tal w:tal+cual w:task w:termin+|
      w:that+out w:that+run w:third+party w:tienda+| w:time w:time+| w:traili w:transp w:troubl+page
      w:true+| w:two+line w:up+after w:util w:vendor w:vista+de w:voiceo w:we+know w:we+show
      w:what+it w:what+s w:when+key w:where+are w:where+should w:write+user w:x+| w:yoga w:zustan
      w:|+acha w:|+arquiv w:|+automa w:|+averig w:|+da w:|+encuen w:|+forwar w:|+pull w:|+querem
      w:|+restru w:|+sentry w:|+son w:|+state w:|+statu w:|+tauri w:|+tenant w:|+user
  - weight: 0.13
    features: >
      field:outside_services w:3+0 w:about+one w:acesso w:add+page w:algo+| w:anothe w:anunci
      w:app+de w:around+it w:ask w:asking+| w:async+| w:at+my w:audito+de w:blanco+| w:book+|
      w:booked+| w:classe w:click+throug w:closed+| w:code+| w:cola w:com+mao w:compos w:conseg+ver
      w:cost+| w:could+do w:counci w:count+as w:couple w:cuenta+| w:custom+twice w:day w:de+barra
      w:de+diez w:descri+in w:desliz w:develo w:dia+del w:docume+clas w:downlo+| w:driver+|
      w:durati+| w:email w:enough+for w:entra+en w:ex+funcio w:expose w:fetcha w:fewer w:fewer+|
      w:fiftee w:firing+on w:fluxo+de w:free+weeken w:from+second w:fuera+para w:get+one w:godot
      w:grocer+| w:guia+como w:hash+| w:hesita w:hiding w:hosted w:how+releas w:how+we w:i+still
      w:intere+| w:invita w:invita+| w:is+in w:is+missin w:is+none w:it+more w:jump+to w:justo
      w:keep+breaki w:keep+sellin w:light w:listen+to w:listin w:llegan w:markdo w:mergin
      w:mergin+two w:modelo+de w:my+whole w:nan w:nao+e w:nobody+notice w:of+docume w:of+them
      w:on+our w:only+by w:orient w:our+chatbo w:outra+pessoa w:parada w:parada+| w:part+of
      w:percen+| w:permis+por w:php w:pizza w:planil+| w:posted+to w:pr w:priori+backlo w:proban
      w:produt+| w:put+togeth w:que+abre w:que+entra w:que+podria w:rate+limit w:re w:readin
      w:recupe w:reempl w:refere w:replac+it w:reserv+en w:reused w:s+least w:segund w:servid+|
      w:seven w:shell+| w:slack w:small w:solo+dime w:someon w:sql+inject w:startu w:storef
      w:system+| w:telefo+de w:ten+year w:test+suite w:than+one w:that+cover w:that+fail
      w:that+would w:thi+branch w:though+| w:to+field w:tutori w:update+| w:varia w:ver+| w:visiti
      w:vote w:websoc+| w:when+someon w:when+two w:wifi w:wipe w:wish w:with+someth w:|+addres
      w:|+check w:|+driver w:|+enlace w:|+free w:|+guest w:|+mergin w:|+other w:|+path w:|+player
      w:|+rebuil w:|+todo w:|+worker
  - weight: 0.12
    features: >
      act:alter>designs field:credentials w:2+0 w:accesi w:after+midnig w:agree w:ahi w:ambien+de
      w:any+of w:apagar w:aparte w:are+four w:around+for w:at+random w:atrasa w:betwee+page w:binari
      w:binary+| w:bookin w:bot w:build w:checki+anythi w:cien w:cita w:clip w:close+| w:code+is
      w:comput+| w:cupone w:cut w:damage w:dame+lista w:de+baja w:de+curso w:de+entrad w:de+gasto
      w:de+turno w:differ+custom w:discov+| w:do+other w:doc+| w:dos+| w:earlie w:editar w:enrolm
      w:entrad w:entrad+| w:entrar w:everyo w:exchan+rate w:existi+accoun w:facil+de w:fail+every
      w:feria w:file+it w:flight w:flutte+| w:for+that w:form+into w:found+| w:front w:game+|
      w:geomet w:geomet+packag w:gera w:gerent w:get+render w:going+from w:hacer+| w:half+my
      w:hardly w:haz w:hazlo w:if w:image+in w:import+core w:in+for w:in+geomet w:indica
      w:into+troubl w:issue+| w:it+into w:it+ran w:itself w:itself+| w:js w:keyboa+| w:kotlin+|
      w:log+you w:logica w:logica+de w:mapa+de w:marcar w:mensaj w:modelo+| w:month+s w:motori
      w:na+pagina w:negoci+de w:networ+tab w:new+onboar w:ni+se w:no+sabe w:notici w:odd+|
      w:one+shared w:ordem w:order+by w:orderi w:orderi+| w:out+of w:out+to w:packag+have
      w:packag+into w:pagina+inicia w:panda+| w:persis w:plano+de w:plano+| w:planti w:player+|
      w:png w:por+sms w:prd w:prueba+para w:pulsar w:que+situac w:quedan w:queria w:readin+|
      w:red+at w:refaz w:reinte w:render+as w:report+builde w:rol w:s+releas w:saving w:say+to
      w:scope w:script+| w:scrub w:second+wareho w:see+what w:sense w:share+one w:sign+up
      w:simpli+it w:situac w:snippe+in w:solve w:stock+is w:streak w:tangle w:teste+do w:them+into
      w:them+locall w:them+versio w:they+are w:thinki+they w:to+add w:to+mean w:to+you w:toggle+|
      w:too+small w:town w:transi w:tuesda w:used+by w:venta w:versio+format w:vez+de w:vizinh
      w:we+re w:whole+page w:workin+after w:worst w:would+have w:would+it w:you+with w:zsh+|
      w:|+hardly w:|+haz w:|+hazlo w:|+ja w:|+label w:|+langua w:|+mira w:|+nadie w:|+nos w:|+onto
      w:|+out w:|+pesqui w:|+pessoa w:|+pick w:|+queria w:|+refaz w:|+retry w:|+screen w:|+servic
      w:|+staff w:|+withou w:|+yet
  - weight: 0.11
    features: >
      act:ask>findings field:mobile+ field:observability? field:programming+ w:1+9 w:9 w:9+|
      w:about+to w:acesso+| w:acha w:acros+all w:add+comman w:after+seekin w:alarm w:album+| w:all
      w:alread w:aluno w:answer+in w:anybod w:api+key w:as+test w:at+thi w:at+top w:atuali
      w:averig+si w:aws w:baixo w:baixo+| w:banner+is w:be+nice w:best+| w:beta+| w:bin w:bookin+|
      w:bottom+| w:brand w:breaki+| w:can+see w:chart+has w:checki+| w:client+| w:cold w:cold+|
      w:compon w:compos+file w:compro+para w:con+ejempl w:copie w:cosa w:could+one w:de+etique
      w:de+otro w:de+public w:deberi+vivir w:deprec w:devolu+| w:diez+vece w:direcc+| w:disk+|
      w:dispos+| w:do+to w:due+date w:edge w:effect w:eight w:empeza w:empty+dashbo w:en+portat
      w:eso w:eval w:evento+| w:every+module w:every+revisi w:factor w:failed+sign w:fallo w:faz
      w:fifty w:fifty+time w:filtro+de w:finger w:for+us w:frame w:from+rest w:gantt+view w:gratui
      w:gratui+| w:grown w:guided w:hacer w:halfwa w:handbo w:have+severa w:help+articl w:hour w:i+d
      w:i+drop w:image+will w:is+printe w:is+too w:it+cost w:it+just w:jargon w:just+verdic
      w:keep+every w:large w:last+month w:last+one w:leader w:librer+de w:list+what w:list+| w:live
      w:ll+do w:logic+| w:lookup w:marco w:mayore w:mayore+no w:mejora w:mi+correo w:minute+|
      w:modulo+| w:moro w:mouse w:mutati w:normal+| w:nosso w:nota+fiscal w:nota+| w:note
      w:nothin+check w:notice+| w:number+at w:of+my w:one+more w:our+log w:out+for w:out+with
      w:pagar w:page+in w:para+baixo w:passpo w:people+keep w:people+what w:pix w:placa
      w:please+sort w:por+donde w:portug w:postma w:premiu w:prepar w:pushe w:python+| w:que+faz
      w:que+hacer w:que+| w:rama+de w:reader w:region w:replay w:reques+from w:reset+| w:resize
      w:resolv+| w:revisi+of w:ruim w:run+on w:s+data w:say+no w:say+they w:scope+| w:screen+that
      w:sdk+| w:seam w:seat w:seekin w:sense+to w:separa+| w:sequen+| w:set+| w:shippi w:show
      w:shuffl w:sign+ins w:siguie w:so+people w:soluci w:someon+with w:somewh+to w:soport
      w:sort+that w:sound+like w:spot w:stare w:stop+that w:stored+as w:tell+people w:teste w:text
      w:than+it w:that+do w:that+list w:that+start w:three+differ w:tiene+sentid w:to+config
      w:to+for w:to+go w:tomorr+s w:top+of w:tour+| w:try+| w:twenty w:twice+for w:two+week w:untest
      w:untest+| w:vece+mas w:vivir w:went+out w:wiki+page w:with+keyboa w:worth w:|+androi w:|+at
      w:|+backfi w:|+banco w:|+excel w:|+google w:|+green w:|+mejora w:|+mis w:|+no w:|+plu
      w:|+pushe w:|+puttin w:|+resend w:|+run w:|+shuffl w:|+siguie w:|+step w:|+studen w:|+tela
      w:|+thi w:|+track w:|+viewer w:|+volunt
  - weight: 0.1
    features: >
      act:examine>other act:order act:write>decisions act:write>documents manner:vague manner:vague?
      w:aa w:add+exclud w:alert w:all+our w:all+way w:anywhe w:are+redund w:as+change w:asked
      w:atacar w:backen+| w:baixar w:base+de w:be+found w:bill+double w:bookma w:box+| w:broken
      w:browse w:can+tell w:carry+on w:caso+raro w:certo w:chama w:cita+| w:climb w:coding
      w:com+acesso w:como+deberi w:compan+| w:correo+de w:cortam w:could+use w:cubre w:dar+zoom
      w:de+como w:de+negoci w:de+punto w:de+saldo w:de+seguri w:deskto w:discon w:do+sistem
      w:easier+to w:en+su w:ending+differ w:este w:even+we w:everyt+in w:exclud w:exclud+to
      w:export+featur w:fail+about w:filter+| w:flag w:fuga w:fuga+de w:gem w:giant w:gibber
      w:give+it w:habit+tracke w:hardly+any w:have+that w:hay+fuga w:header+| w:how w:i+close
      w:i+use w:import w:imposs w:in+docume w:into+proper w:is+reacha w:is+using w:it+feel
      w:it+under w:keepin w:kid w:kit w:lanzam w:later+| w:lighte w:line+ending w:mai+intere
      w:make+app w:manipu w:map w:mapa+| w:may w:md w:missin+| w:monoli+| w:monore w:montar
      w:more+social w:move+my w:moved w:multi w:mush w:need+their w:new w:no+sistem w:not+delete
      w:not+one w:nota+del w:of+overwr w:of+trial w:offer w:only+line w:our+librar w:overla+|
      w:overwr+row w:owner w:pairin w:palavr w:para+conver w:parall+| w:passwo+is w:patter
      w:people+will w:permit+export w:pi+5 w:plain+text w:planni w:player+are w:positi w:previe+|
      w:primer+| w:princi w:pro+| w:profes w:progra+de w:projet w:put+thi w:quarte w:quarte+|
      w:que+atuali w:que+cortam w:que+solo w:questi+| w:read+up w:redeem w:redesi w:redsy w:redund
      w:redund+| w:regres+test w:report+| w:reprod w:reword w:rewrit+it w:right+to w:right+| w:s+at
      w:s+in w:s+worst w:se+pueda w:se+que w:second+becaus w:see+| w:sensib w:servic+worker
      w:sessao+de w:set w:short w:showin w:six+digit w:snap w:so+lista w:so+| w:sold+out w:someth+is
      w:sorted w:sso w:state+in w:storie+| w:straig+into w:struct w:suit+us w:svelte+| w:t+test
      w:table+to w:tarefa+| w:tela w:tenemo w:thread+into w:to+addres w:to+cut w:to+have w:to+intege
      w:to+mush w:to+show w:to+sync w:too+long w:trabaj w:trava w:travel w:trimes w:usage
      w:verify+for w:vuelta w:wander w:we+import w:what+they w:when+only w:whispe w:with+empty
      w:withou+breaki w:|+aceita w:|+api w:|+avalia w:|+be w:|+bookin w:|+branch w:|+button
      w:|+close w:|+diff w:|+home w:|+ios w:|+lose w:|+redesi w:|+reserv w:|+reword w:|+sem w:|+set
      w:|+shop w:|+svg w:|+take w:|+tenemo w:|+that w:|+vamo
  - weight: 0.09
    features: >
      w:1+1 w:140 w:about+our w:add+side w:agora w:altern+hay w:anyone+who w:aos+pouco w:api+de
      w:appear+for w:arma w:as+nota w:as+they w:assess+| w:audiob w:aula w:authen+| w:avatar w:aviso
      w:base w:be+rerun w:be+separa w:beginn w:bigger w:bigger+compan w:blocke w:boot+| w:build+from
      w:build+log w:bullet w:by+editin w:by+| w:cambia+| w:came w:card+number w:carreg w:celula
      w:changi w:cli w:clicki+pay w:close+tab w:comman+| w:compar+two w:con+su w:config+for w:cycle
      w:dashbo+| w:databa+passwo w:de+cobert w:de+inicio w:de+leer w:de+pantal w:disagr+about w:dni
      w:do+agenda w:do+servid w:do+they w:docker+image w:doe+what w:doi w:double+clicki w:durant
      w:each+releas w:edge+case w:edito w:electr+for w:empty+state w:en+mapa w:equipo w:esquem
      w:estati w:fala w:fase w:feedba w:filter+by w:first w:first+boot w:fix+| w:flaky w:flood
      w:folder+that w:for+everyo w:for+exchan w:for+second w:format+de w:format+for w:free
      w:from+url w:from+web w:frozen w:genera+passwo w:get+us w:go+or w:goe+| w:google+| w:got+my
      w:gpx w:green+dot w:guarda+| w:guest+| w:helped w:helpfu w:hittin+wrong w:horari+| w:hurt
      w:i+click w:i+wish w:idle w:is+called w:is+so w:is+wall w:it+only w:it+somewh w:js+| w:lab
      w:lancam+| w:lay+it w:lector w:leitur w:let+you w:licenc+of w:like+to w:like+| w:list+by
      w:llegad w:llegad+| w:long+| w:make+thi w:markdo+| w:mask w:meno+de w:meta w:mongo w:mouse+|
      w:mqtt w:my+accoun w:n w:nice+| w:no+go w:no+patche w:not+believ w:not+say w:occasi
      w:one+binary w:one+client w:only+keyboa w:opinia w:or+are w:or+electr w:otra+| w:our+deploy
      w:packet w:pague w:papel w:para+client w:para+primei w:partne+| w:patche+| w:pay+charge
      w:pedir+cita w:people+are w:perde w:perten w:pipeli+| w:pizza+| w:plan+for w:plenty+of
      w:popup+appear w:possib w:pouco w:pouco+| w:prefer w:probar+en w:progre+| w:propri+| w:puso
      w:puso+etique w:que+altern w:que+gente w:raton w:razona w:reacha w:recibi w:recien
      w:recien+llegad w:recomp w:recorr w:recurr+invoic w:regrou+it w:renew w:requir w:rerun+|
      w:resolv+isso w:restau+backup w:rethin w:reward w:room w:runner+| w:same+behavi w:set+up
      w:show+| w:side w:six+month w:so+we w:someon+has w:speech w:summer w:symbol w:take+minute
      w:tap+| w:tauri+or w:temo w:ter w:their+accoun w:there+standa w:these+day w:thi+featur
      w:thi+one w:thing+stand w:to+other w:to+renew w:too w:total w:track+down w:treino w:turn+up
      w:undefi w:unique w:uuid w:van w:ve+got w:voce+organi w:walkth w:we+regret w:websit+| w:weekly
      w:whole w:wire w:with+all w:withou+mouse w:wrappi w:|+arma w:|+audit w:|+blocke w:|+draft
      w:|+escolh w:|+form w:|+kill w:|+mask w:|+note w:|+pdf w:|+plenty w:|+prepar w:|+profes
      w:|+projec w:|+rethin w:|+scope w:|+store w:|+survey w:|+sustit w:|+talk w:|+thrott w:|+voiceo
  - weight: 0.08
    features: >
      field:embedded_systems+ field:identity? field:operations+ manner:opinion+ manner:settled
      manner:settled? w:about+80 w:achar w:adapte+| w:add+unit w:al+listad w:androi+| w:ano+|
      w:any+way w:anybod+who w:aparte+| w:arabic+reader w:arrang w:arrive+| w:assina w:at+glance
      w:attemp w:audio w:automa+| w:becaus w:behave w:believ+it w:belong w:betwee+| w:birthd
      w:build+on w:busca w:cada+versio w:cadast+| w:chain w:close+it w:codigo+por w:coding+|
      w:coffee w:compar+table w:comum w:con+please w:confir+it w:conseg+se w:copia+| w:cortam+do
      w:could+be w:course+| w:criar w:cubre+con w:custom+keep w:custom+say w:da+para w:date+for
      w:day+now w:de+codigo w:de+confir w:de+xml w:deben w:dele+| w:despue+| w:devolv w:dez
      w:dez+minuto w:did+not w:digit w:digit+code w:direcc+de w:dividi w:divisa w:do+formul
      w:do+menu w:earn w:easy+to w:eleven w:emitir w:emitir+nota w:endere w:endpoi+| w:entre+servic
      w:error+del w:esm w:esm+| w:everyw+| w:except w:expedi w:expedi+| w:fallan w:fan
      w:featur+reques w:findin+only w:five+tab w:fixed+| w:flashc w:flippi w:flow+| w:for+guest
      w:formul+de w:free+slot w:from+fork w:from+forum w:front+| w:fun+| w:give+people w:goe w:heart
      w:heart+rate w:helpin w:hostin w:i+m w:if+i w:impres w:in+its w:incogn w:ini+| w:inicia+sesion
      w:insura w:isso+| w:it+would w:launch+| w:lector+de w:librar+would w:link+do w:list+of w:lo
      w:loggin w:machin w:marca w:marco+| w:mean w:memory+until w:mend w:messag+| w:minha+senha
      w:mobile+app w:music+player w:music+| w:my+game w:my+passwo w:nas+| w:need+it w:need+screen
      w:negati w:negati+| w:newcom+| w:nomina w:not+know w:nunca w:obviou+| w:of+one w:off
      w:on+raspbe w:one+custom w:one+see w:one+shop w:one+slot w:operat w:opinio+| w:or+in w:orm+|
      w:otro+| w:our+enviro w:our+markdo w:our+own w:out+into w:page+on w:para+emitir w:para+genera
      w:para+mostra w:parcei w:passa w:passke w:pedido+com w:permis+| w:pickle+load w:planif
      w:planti+| w:pleasa w:pop+up w:power+user w:princi+| w:priori+| w:privat+repo w:probar
      w:protob w:protob+| w:puedan w:pytest w:qualit w:que+alguem w:que+nao w:raise w:reachi
      w:redux+with w:reembo w:referr w:releas+candid w:replac+redux w:repo+name w:reques+is w:reserv
      w:resour w:revoki w:reword+them w:s+file w:s+out w:sabe w:screen+reader w:se+ejecut
      w:se+quedan w:search+box w:second+one w:sectio+in w:see+first w:should+they w:show+blank
      w:sideba+| w:signup w:siguen w:single+page w:someth+about w:spacin+| w:split+monoli w:ssh
      w:staff+can w:stat w:static w:statu w:storef+| w:suppos w:suppos+to w:tab+togeth w:tablet
      w:team+| w:tempor w:test+fail w:test+is w:test+or w:they+ll w:those w:three+plan w:three+step
      w:throwi w:tidy+it w:to+find w:to+new w:to+postgr w:to+what w:to+work w:tocar w:trocar w:una
      w:us+anythi w:usabil+do w:user w:util+py w:util+| w:ventan w:video+with w:vuelve w:we+say
      w:what+each w:what+goe w:which+screen w:with+unit w:work+with w:workou w:|+also w:|+appoin
      w:|+calcul w:|+ci w:|+codigo w:|+consol w:|+cubre w:|+findin w:|+health w:|+hold w:|+link
      w:|+mend w:|+money w:|+need w:|+or w:|+packag w:|+parame w:|+port w:|+pro w:|+profil w:|+raise
      w:|+revoki w:|+robo w:|+scrub w:|+shoppe w:|+spacin w:|+teache w:|+think w:|+vista
  - weight: 0.07
    features: >
      act:make>other w:2+gb w:aa+| w:about+them w:access w:actual+exerci w:adapta w:agrega w:algo+de
      w:alguie+se w:angula w:anonym w:api+return w:approa w:artist+| w:as+button w:asked+for
      w:asking+how w:assist w:at+anothe w:author w:author+| w:aviso+de w:ayudam w:be+fetche
      w:before+launch w:biblio+boa w:blow w:blow+up w:boa w:boceto w:bottom+bar w:bought+sofa w:cafe
      w:caixa w:callin w:calmer w:calmer+layout w:cambio+de w:can+get w:carrit+| w:cause w:cause+|
      w:centra w:chapte w:checkl+for w:choosi w:claim+to w:cobert+| w:code+it w:colour+blind
      w:como+modela w:como+se w:con w:confun w:contra+por w:contro+| w:counte+in w:crea+pantal
      w:d+regret w:date+with w:de+carreg w:de+comuni w:de+desfaz w:de+instal w:de+memori w:de+pago
      w:de+saida w:dejamo w:delete+button w:deploy+key w:deploy+| w:descri+existi w:desenh+arquit
      w:desfaz w:desist w:differ+way w:dni+de w:do+for w:dog w:dua+veze w:during w:ebook w:editio
      w:en+servid w:engine+so w:entorn w:estoqu+| w:every+new w:eviden+| w:expire+| w:faltam
      w:fase+| w:faster w:fatura w:fatura+| w:few+short w:ficar w:file+in w:file+outsid w:find+me
      w:find+| w:flaky+| w:folder+or w:for+flight w:for+more w:for+recurr w:free+accoun w:from+there
      w:funcio w:fuzzy w:gate w:gate+| w:give+teache w:glance+| w:go+from w:go+with w:gpl w:grande
      w:guessa w:half w:handin w:hash w:heroku w:hoje w:hoster w:how+receiv w:i+do w:i+remove
      w:i+touch w:impede w:in+client w:in+inbox w:in+my w:in+range w:in+termin w:indexa w:indexe
      w:indexe+| w:ini w:inicio+| w:input+would w:into+its w:ios+| w:is+back w:is+copied w:is+out
      w:it+must w:journe w:ledger+to w:libro w:libro+puede w:limit+it w:linha w:lista+| w:ll+see
      w:lo+minimo w:local+file w:locked+note w:loja w:march w:match+| w:matrix+| w:me+whethe
      w:mean+| w:mislea w:mistyp w:mode+| w:moved+betwee w:mundo+| w:mvp+| w:my+ex w:my+locked
      w:my+wall w:nadie+encuen w:nest w:no+login w:no+tiene w:nos+| w:nueva w:on+tablet w:one+anothe
      w:only+allow w:open+intern w:our+custom w:our+intern w:out+| w:outlin w:outro+| w:overha
      w:overni+| w:page+where w:para+movil w:para+nos w:parser+should w:party+| w:payrol w:paysli
      w:perder w:phone+number w:photog w:pin+| w:plan w:planne+pick w:plataf w:plataf+|
      w:podria+hacer w:poke w:por+catego w:por+postgr w:primer w:privad+| w:ps w:pueden w:que+dejamo
      w:que+tocar w:queda+en w:questi+in w:quiosq w:range+module w:react+| w:readme+table w:recept
      w:refere+| w:refres+| w:repeat w:restau+| w:restor w:return+200 w:s+mislea w:sabien w:salvo+|
      w:say+invali w:say+whethe w:scan+can w:scorin w:screen+from w:search+sugges w:second+opinio
      w:see+each w:seed w:self+hoster w:sentid+que w:server+on w:severa+artist w:shape+|
      w:share+dialog w:she+could w:shortl w:should+nest w:sincro w:so+i w:so+on w:sofa w:sofa+for
      w:soma w:someth+i w:sort+parame w:spec+ts w:static+site w:strang+can w:sum+ignore w:summer+|
      w:swap+it w:switch+off w:syntax+error w:tengo w:tentat w:terraf w:test+in w:that+goe w:therap
      w:these+accept w:thing w:think w:though+they w:thread w:throug+pr w:tiny w:tired w:to+anothe
      w:to+backgr w:to+left w:to+releas w:transf+isso w:ts w:turno+| w:tutori+| w:two+mainta
      w:up+mid w:video+call w:voiceo+read w:way+for w:wcag w:wcag+aa w:we+got w:we+lose w:we+send
      w:well+as w:what+input w:what+someon w:whatev+break w:where+each w:where+to w:will+be w:winter
      w:with+code w:with+everyt w:worksp w:write+help w:write+some w:write+test w:writin w:you+put
      w:zigbee w:|+agrega w:|+arrow w:|+atuali w:|+audito w:|+ayudam w:|+collec w:|+curren w:|+draw
      w:|+eso w:|+expiry w:|+impede w:|+introd w:|+look w:|+medica w:|+modulo w:|+nightl w:|+outlin
      w:|+overha w:|+page w:|+parser w:|+sessio w:|+sold w:|+some w:|+stagin w:|+strang w:|+su
      w:|+substi
  - weight: 0.06
    features: >
      act:alter>findings act:devise>findings act:examine last:compare w:3+en w:40+000 w:500 w:8+|
      w:80 w:achiev w:aconte w:adicio w:adopt w:agreed+| w:agrega+salida w:alcanc w:alguem+conseg
      w:alguie w:almace w:amigo w:ante+que w:any+custom w:ao+mesmo w:apart+from w:around+|
      w:arrast+| w:as+differ w:as+opcoe w:asiste w:author+header w:avatar+upload w:batter w:behalf
      w:being w:billio w:bottom w:brace w:break+my w:build+it w:busine+rule w:by+what w:caja
      w:callba+| w:camara w:cambia w:cantid w:cantid+3 w:carrin+| w:cartao+salvo w:caso+limite
      w:causa w:causa+| w:cdn w:cep w:chart+librar w:check+whethe w:choose+| w:ci+| w:clara
      w:clara+| w:classe+| w:cli+s w:click+it w:client+keep w:clip+| w:closin w:cockpi w:cockpi+|
      w:cola+de w:come+in w:commun w:concer w:confli w:connec+| w:consum w:conten+| w:convie+para
      w:core+| w:corrig+| w:courie w:critiq+our w:cubrel w:curly w:curly+brace w:custom+email
      w:cypres+| w:dado+de w:daemon w:de+homolo w:de+hora w:de+interf w:de+markdo w:de+proyec
      w:de+tela w:declin w:declin+| w:defaul+to w:defini+| w:demai+| w:depart w:depend+inject
      w:deposi w:descar+| w:device w:digest w:dinhei w:do+app w:do+carrin w:do+with w:done+|
      w:dotdot+config w:dotdot+dotdot w:double+curly w:ecs w:empres w:en+capa w:en+carrit
      w:encuen+causa w:engine+| w:enlace+roto w:entra+no w:es+lo w:escala w:escrib+en w:espera
      w:esta+abando w:everyb+| w:everyo+in w:everyo+just w:expiri w:fact w:faz+troca w:featur+for
      w:feed+| w:ficam w:find+cause w:firmwa+| w:fix+that w:for+every w:for+thirty w:fora w:fosse
      w:freela w:full+text w:fuzzy+matchi w:get+new w:give+way w:good+enough w:gps+positi w:grado
      w:grande+| w:graphq w:greet w:growin w:handed w:handed+| w:here+are w:homolo w:househ w:huge
      w:hypoth w:i+edit w:idea+into w:implem+it w:in+app w:in+incogn w:in+order w:ingest w:inner
      w:intege+minor w:integr+guide w:integr+| w:intera w:interc w:into+ticket w:is+painfu
      w:it+first w:it+right w:it+was w:kanban+board w:keyclo w:laptop+is w:launch w:lay+out
      w:linea+del w:lo+que w:machin+| w:mailer w:mailer+| w:manage+| w:me+out w:melhor+no w:member+s
      w:memori+no w:mesa w:mesmo+tempo w:minimo+que w:minor w:minor+unit w:monta+plano w:monthl
      w:movil+| w:must+do w:my+music w:na+tela w:necesi+que w:never+find w:new+owner w:not+see
      w:nota+de w:note+by w:nurse w:of+scope w:onde w:online+| w:onto w:opcoe w:open+it w:or+cypres
      w:otra+web w:our+app w:our+databa w:our+publis w:out+my w:overwr+file w:oye w:page+with
      w:painel w:painfu w:pantal+para w:para+ler w:parser+| w:pc w:pdf+librar w:permit w:pessoa+|
      w:pictur w:playwr+or w:plu+curren w:prd+for w:precio w:preset w:preset+| w:pricin w:printi+|
      w:probar+ante w:profil w:promis+| w:propon+como w:publis+token w:questi w:quien+puede
      w:quiero+que w:rastre w:rate+| w:reader+| w:ready+before w:reason+| w:receip+to w:recoge
      w:reconn w:redond+| w:refato w:regra w:regra+de w:reliab w:reliab+| w:reorga+| w:report+out
      w:repres w:retrie+| w:rival w:roteir w:roundi w:s+test w:sair+do w:salary w:salida+en w:save+|
      w:saved+| w:scenar+for w:schema+| w:seeing w:senha+| w:serve+para w:set+of w:shop+to
      w:should+only w:show+them w:slide w:snapsh+test w:social+| w:solved w:some+| w:someho
      w:someho+| w:someth+for w:song w:spec+are w:spellc w:split+it w:sqlite+| w:stall w:stay+apart
      w:storie+for w:su+cuenta w:sugges+how w:suppor+staff w:sync+| w:table+of w:talk+me w:tarda
      w:tarjet+| w:tela+de w:term w:that+panel w:that+they w:they+| w:thi+into w:thirty+day
      w:throug+gate w:tie w:till w:timest w:tipo w:to+any w:to+back w:to+break w:to+open w:to+see
      w:today+s w:too+much w:toolba+| w:tracki+page w:transa w:turnin w:tv+| w:unit+plu w:url+for
      w:usable w:using+thi w:utc+| w:van+| w:ven w:vez w:view+of w:visor w:visor+de w:want+my
      w:wanted w:way+first w:whatev+get w:when+search w:where+it w:whethe+it w:with+short w:with+two
      w:write+spec w:xml+import w:you+click w:|+adicio w:|+batter w:|+book w:|+caixa w:|+cancel
      w:|+cubrel w:|+depend w:|+diz w:|+emplea w:|+gente w:|+grafic w:|+group w:|+hotel w:|+leitor
      w:|+map w:|+merge w:|+muestr w:|+our w:|+photo w:|+playwr w:|+printi w:|+prueba w:|+puede
      w:|+rate w:|+rewrit w:|+self w:|+show w:|+smalle w:|+team w:|+three w:|+tie w:|+warn
      w:|+whatev w:|+wire
  - weight: 0.05
    features: >
      act:mend>checks field:performance+ field:system_structure+ manner:later manner:later? w:31
      w:abused w:abused+| w:aceita+| w:acepte w:acha+botao w:achiev+| w:add+rate w:agenda+|
      w:agente+| w:ajusta+| w:al+comand w:alcanc+| w:anythi w:api+public w:app+talk w:as+foto
      w:as+tabela w:assume+one w:ast w:ast+| w:at+checko w:balanc+or w:bar w:be+using w:beat
      w:biblio+| w:borra w:bump w:buy w:by+custom w:by+red w:cambia+format w:can+only w:can+reach
      w:can+run w:cashie w:centra+| w:cifrad w:cinco w:client+en w:collec+| w:con+evento w:convin
      w:cope+| w:copia+de w:crate w:critiq+it w:cuadra w:cumple w:cursor+| w:cut+| w:dad w:dalton
      w:dark+theme w:de+error w:de+espera w:de+horari w:de+montag w:de+plano w:de+sesion w:de+sms
      w:deal+with w:deberi+probar w:decisi w:descar+nomina w:diary w:do+editor w:do+fuso w:do+it
      w:docume+with w:doe+anythi w:doe+| w:dos+campo w:drag+| w:edicio w:editar+| w:em+requis
      w:email+addres w:emaili w:en+calcul w:en+lector w:envio w:escrit+en w:escrit+| w:esquec
      w:esta+petici w:estamo+mandan w:exactl w:exif w:expand w:expiry+date w:extern w:fail+if
      w:faltam+teste w:fastes w:fetche+whatev w:figure w:fila+| w:file+format w:film w:firma w:fish
      w:fish+comple w:fix+whatev w:float+in w:for+my w:for+notifi w:for+remapp w:for+ten w:foto+dos
      w:front+door w:fuera+| w:full+name w:fuso w:fuso+horari w:german+| w:gimnas w:given+| w:glove
      w:glove+| w:go+wrong w:goe+straig w:greyed w:greyed+out w:group+them w:guide+for w:gym
      w:hammer w:hammer+api w:hard w:have+| w:helm w:helm+chart w:here+| w:hidden w:how+could
      w:how+good w:hub w:i+have w:i+open w:in+after w:in+hub w:in+it w:in+locals w:in+queue w:in+ten
      w:in+wiki w:includ+what w:inclus w:inicio+de w:inject+| w:integr+test w:into+order w:is+full
      w:is+hiding w:it+let w:jeito w:json+column w:jumper w:k w:keep+growin w:key+for w:know+where
      w:leader+| w:leadin w:leadin+zero w:leave+| w:legacy w:let+them w:let+user w:lettin w:link+on
      w:list+on w:lockfi w:m+tempte w:mail+| w:manter w:may+ever w:me+same w:mean+editin w:medico+|
      w:memori+| w:mensaj+de w:metric+| w:migrac w:migrac+| w:millio+row w:mirar w:mitad w:mixpan
      w:mixpan+| w:mode+for w:montag w:montag+| w:move+them w:muda+modelo w:my+dad w:my+eye w:neighb
      w:new+one w:new+user w:nine w:number+on w:obra w:obra+| w:of+api w:of+global w:of+it w:of+text
      w:on+call w:on+screen w:one+proces w:one+set w:open+source w:order+table w:orient+| w:other
      w:other+is w:oursel w:out+where w:owner+s w:pacote w:page+so w:palett+for w:para+de
      w:para+gerar w:para+isso w:parque w:parser+de w:paso+para w:paso+paso w:passke+| w:passo+para
      w:passwo+flow w:paying+| w:pela+primei w:people+can w:perdem w:person+s w:pet w:petici+de
      w:picked w:pix+| w:por+fase w:por+mes w:precio+| w:primei+vez w:printa w:priori+esta
      w:probar+| w:proces+| w:produc w:prove w:proxim+trimes w:public+api w:puede+descar w:pytest+|
      w:qual+servic w:quando+dua w:que+aviso w:que+client w:que+deberi w:que+esta w:que+mis
      w:que+produt w:que+se w:queue+depth w:queue+| w:realis w:really+| w:receta+| w:recipe+|
      w:reinte+| w:rellen w:reload w:remapp w:reorde+| w:repair w:repite w:report+we w:restar+from
      w:review+how w:risky w:run+it w:run+throug w:rust w:s+given w:scheme w:scramb w:scroll+|
      w:se+guarda w:see+whethe w:self+hosted w:sent w:seria w:servid+de w:sesion+de w:severa w:shard
      w:shift+| w:shoppe+| w:should+each w:should+try w:show+people w:shown+only w:shut
      w:side+compar w:sideba w:simple w:since+upgrad w:single+| w:slow+| w:so+quero w:sobre+como
      w:socio w:someth+fun w:sqlite w:state+for w:stay+same w:straig+to w:stumbl w:stumbl+| w:sua
      w:sucurs w:swap+shift w:tempo+| w:tempte w:tempte+to w:ten+second w:test+plan w:text+|
      w:that+into w:that+work w:their+name w:them+| w:theme+| w:these+test w:they+try w:thi+in
      w:thief w:threat w:threat+model w:three w:ticket+sale w:to+match w:to+shoppe w:to+them w:took
      w:trap w:trimes+| w:troca+| w:tutori+that w:uno+| w:untang w:upgrad+note w:upload w:user+keep
      w:v2 w:vea w:vece w:venda w:verdic+| w:view+where w:viewed w:wait w:walk w:walk+throug
      w:want+to w:we+only w:we+trust w:wear w:wear+glove w:week+before w:when+readin w:where+people
      w:where+they w:which+are w:who+know w:who+type w:win+| w:with+screen w:would+i w:would+not
      w:you+go w:|+adapta w:|+aluno w:|+audio w:|+browse w:|+cashie w:|+choosi w:|+compil w:|+deskto
      w:|+do w:|+email w:|+estoqu w:|+existe w:|+faltam w:|+figure w:|+freela w:|+host w:|+integr
      w:|+leavin w:|+listad w:|+mandan w:|+memori w:|+moving w:|+phone w:|+proces w:|+procur
      w:|+refere w:|+repair w:|+saving w:|+scroll w:|+send w:|+seria w:|+shard w:|+sincro w:|+six
      w:|+splitt w:|+threat w:|+tracki w:|+try w:|+video w:|+visiti w:|+wareho
  - weight: 0.04
    features: >
      act:describe>decisions act:describe>other act:devise>requirements act:settle>documents
      field:performance? last:describe w:94 w:94+covera w:accept w:aceler w:aceler+| w:add+second
      w:addres+on w:addres+visibl w:adr+| w:after+each w:after+my w:agora+| w:algum w:amenaz
      w:analis w:anothe+| w:anybod+can w:api+para w:arquiv+do w:at+first w:at+same w:at+| w:availa
      w:awkwar w:bateri w:bell w:bienve w:birth w:board+usable w:brasil+| w:break+it w:break+thi
      w:bring+in w:build+| w:buildi w:by+changi w:callba+to w:can+call w:can+jump w:can+use
      w:cashie+can w:centre+| w:change+price w:chart w:check+you w:circul+| w:client+or w:clue
      w:clue+what w:co w:cobra w:cobre w:code+at w:code+so w:codeba+from w:codeba+| w:collab
      w:compon+in w:comput w:concat w:confus+everyo w:consul+| w:copie+of w:could+not w:court
      w:crate+| w:credit w:cual+| w:cuaren w:cuaren+petici w:cubrel+con w:custom+s w:d w:dalton+|
      w:de+bienve w:de+devolu w:de+export w:de+grafic w:de+lo w:de+migrac w:deberi+poder w:decode
      w:define+requis w:del+modulo w:delete+their w:descom w:despue+de w:diario w:doing w:domini
      w:domini+| w:donde+deberi w:down+in w:downlo+withou w:draw+line w:droppe w:dueno w:each+of
      w:each+one w:edit+| w:elixir w:em+doi w:emaile w:entiti w:entorn+| w:entra+| w:entran w:enxerg
      w:escena w:escrib+prueba w:everyo+| w:everyt+we w:excel+| w:exempl w:existi+archit w:export+to
      w:feed+reader w:filesy w:finish+| w:first+time w:fixtur+| w:for+it w:for+same w:from+callba
      w:gatewa w:give+up w:gorout w:gorout+leak w:growin+| w:hacemo w:haircu w:head+| w:help+me
      w:help+page w:hittin+send w:hold+about w:hole w:hora+| w:hoster+need w:hostil w:househ+|
      w:how+far w:how+will w:i+change w:if+any w:if+so w:implem+| w:in+as w:in+betwee w:in+page
      w:in+reques w:in+throug w:in+to w:indepe+| w:inicia+| w:into+it w:into+step w:invest+que
      w:is+misera w:it+take w:iterat w:json+file w:jump+anywhe w:junto w:junto+| w:justif w:kafka
      w:keep w:keep+their w:keep+them w:keycha w:kind w:kind+of w:known w:kubern w:legibl w:legibl+|
      w:like+our w:limite w:line+betwee w:link+sent w:list+edge w:live+update w:livre w:llamad
      w:lleval w:load+| w:loyalt+scheme w:make w:make+kanban w:make+sure w:making w:many+| w:mas+de
      w:me+every w:me+honest w:me+manual w:mensua w:mi+cuenta w:migrar w:misera w:modulo+de w:moment
      w:monito+| w:mum w:must+stay w:my+head w:my+mum w:na+url w:nearly w:need+runboo w:need+tree
      w:neithe w:neste+reposi w:newsle+went w:ni w:nivel w:no+clue w:no+new w:nombre+| w:not+return
      w:not+work w:nothin+is w:objeti w:of+file w:of+what w:old+phone w:once+if w:one+at
      w:one+invoic w:one+page w:only+me w:only+on w:opinia+| w:or+is w:origin w:our+slack w:outgoi
      w:overvi w:pacote+de w:page+is w:para+baixar w:para+eu w:parte w:parte+| w:paso+de w:passa+ter
      w:pasta+por w:paypal w:pena+separa w:picked+up w:pista w:plano+gratui w:plugga w:por+evento
      w:postal w:postal+addres w:prefer+| w:produc+review w:progra w:provee w:quanti+| w:que+cambia
      w:que+dato w:que+escena w:que+ya w:quem+foi w:queria+que w:quero+opinia w:quit w:rara w:really
      w:rearra w:recipe+site w:recomm w:record+| w:refaz+tela w:regres+| w:rein w:rein+it w:rest+of
      w:review+| w:revoga w:rewrit+them w:role+| w:rss+feed w:runner+want w:s+page w:s+pupil
      w:s+smalle w:same+instal w:same+thing w:say+she w:se+da w:se+va w:see+anothe w:self+hostin
      w:seller+| w:sem+querer w:send+code w:sent+to w:servic+por w:shop+s w:should+mobile
      w:should+someon w:should+| w:signat w:signed+out w:silent w:sincro+| w:sirvan w:slot+|
      w:so+much w:so+thing w:source+of w:starti w:still+ship w:subir w:suppor+want w:sure+it
      w:suspen w:tabela+| w:that+expire w:they+be w:thi+app w:thi+codeba w:though w:three+copie
      w:tighte w:tipo+| w:to+2 w:to+answer w:to+anybod w:to+ask w:to+bottom w:to+say w:to+store
      w:to+write w:total+| w:trae w:train w:tree+| w:trip+up w:tudo+que w:undo w:up+how w:upload+|
      w:url+can w:used w:userna w:vamo+abrir w:vault w:vazame w:vazame+de w:vier w:visito+who
      w:vivir+logica w:webhoo w:welcom+| w:whatev+you w:whoeve+is w:with+curl w:with+warnin
      w:write+adr w:year+| w:you+find w:your+email w:zoom+para w:|+anythi w:|+bateri w:|+bookma
      w:|+catalo w:|+did w:|+donde w:|+evalua w:|+folk w:|+given w:|+help w:|+justif w:|+librer
      w:|+lleval w:|+loggin w:|+model w:|+objeti w:|+open w:|+over w:|+push w:|+rein w:|+runner
      w:|+sectio w:|+short w:|+since w:|+somewh w:|+suspen w:|+tighte w:|+turn w:|+websoc w:|+weekly
  - weight: -0.04
    features: >
      field:search_engines field:search_engines? w:30+second w:90 w:add w:al+reve w:amount w:banco
      w:batch w:been w:charac w:chart+| w:choke w:choke+on w:claim w:coluna w:comma+| w:confir+|
      w:conser w:conser+| w:corrid w:criter+| w:cronom w:de+api w:deja w:deleti+thing w:descob
      w:digita w:diz w:en+mi w:entity w:entity+| w:exampl w:explai+in w:extra w:file+when w:fixed
      w:from+my w:good+| w:guia w:hambur+for w:hang w:home w:in+chunk w:includ+| w:ingres w:introd
      w:is+wrong w:it+from w:it+to w:leave+it w:look w:lot+of w:loud+custom w:matric w:mezcla
      w:never w:of+their w:on+my w:on+refere w:one+loud w:order+in w:page+for w:parse w:pickin
      w:prompt w:real w:redire w:relato+| w:requis+| w:reve w:sit w:slip w:smalle w:sphinx
      w:tela+inicia w:to+old w:traili+comma w:trial w:u w:use+thi w:variab+| w:vierne w:vue
      w:what+happen w:which+| w:|+cache w:|+clear w:|+export w:|+forgot w:|+here w:|+job w:|+load
      w:|+put w:|+right w:|+tag w:|+two
  - weight: -0.05
    features: >
      w:3+2 w:a w:algo+que w:anyone+| w:anythi+in w:are+| w:aunque w:calend+| w:caminh w:can+read
      w:card+| w:cart+| w:change+when w:de+tarjet w:descar w:deveri w:displa w:doorbe w:en+grafic
      w:enlace+del w:faq w:in+browse w:indice w:is+two w:just+your w:librar+| w:lodash w:log+out
      w:logged w:m w:meanin w:mesmo w:much w:no+hay w:numero+de w:on+first w:on+one w:on+releas
      w:own+| w:packag w:pantal+| w:pdf+| w:pelo w:projet+| w:put+it w:restar w:result+is w:s+name
      w:send+it w:side+| w:they+re w:thing+that w:toolba w:usado w:user+get w:visibl+in w:week
      w:week+| w:when+conver w:wordin+for w:wrong w:|+deploy w:|+edge w:|+linter
  - weight: -0.06
    features: >
      field:product_planning field:product_planning? field:system_structure w:16 w:admin+admin
      w:admin+page w:after+failed w:audit+| w:bash w:calcul w:cancel w:cart w:celula+| w:charac+|
      w:compar w:contri+| w:cookie+still w:corrup w:de+produc w:device+| w:docker w:expres
      w:failed+| w:faq+| w:for+hour w:form w:form+is w:four+digit w:happen+when w:hour+| w:in+new
      w:in+roadma w:is+thi w:it+up w:javasc w:licenc w:logic w:long+line w:lookin w:loop w:mandal
      w:mandar w:minimo+| w:on+save w:one+free w:one+settin w:ordina w:otra w:our+servic w:pharma
      w:plenty w:port+8080 w:price+| w:quebra+quando w:rama w:regist+| w:reset+link w:retire w:roto
      w:s+| w:saca w:saem w:salvar w:se+ve w:setup+prompt w:short+| w:snapsh w:spacin w:tell+what
      w:them+as w:there+s w:thirty w:to+ordina w:tono w:tool w:vacia w:vamo w:when+player
      w:which+would w:work+on w:you+are w:zoom+| w:|+archiv w:|+blank w:|+create w:|+lot w:|+mandal
      w:|+opinio w:|+refres w:|+transl
  - weight: -0.07
    features: >
      act:make>requirements field:security field:security? w:abrir w:alguma w:ante+de w:as w:bat
      w:block w:blog w:blueto+| w:body w:buscar w:case+for w:claro w:conver+| w:cuatro w:de+compro
      w:deixa w:delete+| w:deve w:driven w:estamo w:failur w:finish w:first+one w:for+now w:forgot
      w:gradle w:helper+return w:high w:in+search w:ipad w:it+by w:it+doe w:mapa w:me+if w:me+which
      w:member w:myself w:next+to w:offset w:our+dialog w:page+that w:pasar w:port w:releas w:sessao
      w:sh+| w:sitema w:switch+to w:sync+comman w:tempor+| w:test+| w:to+keep w:tudo w:two+| w:type
      w:valor w:watch w:we+pas w:web+blueto w:|+back w:|+count w:|+expose w:|+failed w:|+get
      w:|+pode w:|+re w:|+reset w:|+they w:|+webhoo
  - weight: -0.08
    features: >
      act:devise>designs act:mend>requirements act:write>checks field:dependencies field:programming
      w:add+test w:again w:agpl w:antigu w:at+end w:away+| w:bate w:be+listed w:bom w:bump+versio
      w:como+signo w:connec w:cron+expres w:css w:de+acesso w:demo+| w:dialog+for w:docume+|
      w:especi w:file+size w:find w:for+error w:forty w:full w:get+them w:good w:got+one w:hay
      w:it+bad w:it+claim w:json w:kb w:know w:know+| w:last+row w:listed w:meno+| w:menu+latera
      w:more+| w:nothin+| w:novo w:number+of w:of+item w:one+per w:or+do w:other+| w:pager w:pide
      w:precis+de w:puede+hacer w:punto w:put+line w:random+| w:reposi w:row+of w:search+result
      w:segred w:segura w:semana w:served w:sharin w:signo w:signo+raro w:src w:syntax w:system
      w:tablet+| w:take+it w:tapala w:tapala+| w:temp w:temp+file w:think+of w:told+me w:tsx+|
      w:unidad w:unidad+| w:use+them w:vem w:warn w:weekly+| w:what+might w:would+people w:|+aponta
      w:|+app w:|+card w:|+colour w:|+ignore w:|+invita w:|+invite w:|+keep w:|+quick w:|+snapsh
      w:|+tapala
  - weight: -0.09
    features: >
      act:alter>checks w:0+| w:4+| w:any+more w:articl w:behavi w:botao w:box w:calend w:canva
      w:change+md w:closed w:compar+with w:compru w:counte+as w:course w:crash+report w:digit+|
      w:double w:drawer w:duplic w:en+dos w:endpoi w:esse w:eu w:flask w:for+good w:give+out
      w:hand+| w:instal+| w:inteir w:item+in w:line+functi w:link+is w:listen+on w:lower+than w:mas
      w:merge+| w:my+doorbe w:no+celula w:no+guia w:no+meu w:no+readme w:now w:one w:one+column
      w:open+in w:ordena+por w:output+is w:pago w:pixel+lower w:pres w:real+| w:relato w:right+in
      w:se+puede w:shaky w:shaky+hand w:signin w:sittin w:sittin+in w:slice w:stale w:table+in
      w:text+on w:there+anythi w:title+| w:to+check w:to+merge w:user+agent w:user+guide w:vece+|
      w:waitli w:web w:widget+| w:with+same w:year w:|+flow w:|+genera w:|+output w:|+rememb
      w:|+return w:|+saca w:|+timer w:|+usa
  - weight: -0.1
    features: >
      object:documents w:200+zoom w:antigu+| w:appear w:at+200 w:ayuda w:behind w:botao+de w:byte
      w:cancel+| w:chart+on w:check w:checki w:clinic w:come+from w:compil+| w:da+api w:de+impres
      w:delete+for w:do+frete w:do+you w:dos w:draft+| w:end+of w:even w:existe w:fastes+|
      w:featur+| w:file+as w:front+end w:go+for w:happen w:haz+que w:here+s w:imagem w:in+json
      w:in+scope w:instal+sh w:is+being w:is+shown w:ll w:logger w:longer w:module w:my+note
      w:nao+acha w:nested w:no+longer w:of+render w:option+for w:our+user w:pago+| w:panel
      w:passwo+on w:playba w:postco w:que+ningue w:read+| w:receip w:reconc w:refres w:replic w:row
      w:run+as w:s+on w:seen w:settin+screen w:seven+| w:should+open w:spec+| w:start+on w:string+|
      w:subscr w:subscr+| w:tiempo w:two+second w:ultimo w:video w:vuelva w:was w:we+email w:we+run
      w:wind w:wrap w:|+everyw w:|+give w:|+i w:|+reconc w:|+settin w:|+there w:|+wind
  - weight: -0.11
    features: >
      field:interfaces_between_programs+ field:system_structure? w:2024 w:agains+its w:apaga
      w:archit+| w:at+old w:aument w:back+in w:back+to w:boolea w:bug+in w:button+is w:calcul+|
      w:call+| w:centre w:checkb w:consol+| w:cpf w:cpu w:creati w:criter+de w:date+on w:de+compar
      w:decent w:do+what w:docker+compos w:entren w:entry+| w:error+de w:for+| w:foto+de w:fresh
      w:gantt w:go w:http w:i+forget w:id+is w:in+test w:invite+link w:item+| w:listo w:locale
      w:lote w:manual+| w:me+to w:milest w:numero w:one+short w:opcion w:or+on w:pela w:playin
      w:previe w:que+es w:querer w:retorn w:sai w:script+de w:ser w:stoppe w:sugges w:them+green
      w:there+| w:thi+pr w:tiene+que w:to+know w:to+read w:to+stop w:token+never w:trocar+senha
      w:twice+| w:used+| w:value+yaml w:we+need w:who+is w:with+cost w:work+| w:x86 w:yet w:|+aument
      w:|+doc w:|+qual w:|+resear w:|+star w:|+sync w:|+toolti w:|+twilio
  - weight: -0.12
    features: >
      act:describe>documents act:mend field:credentials+ manner:unknowns manner:unknowns? w:accord
      w:accoun+with w:acepta+| w:agains w:aponta+proble w:arrow+point w:blueto+scale w:brasil
      w:cache+key w:claim+| w:cluste w:compru+algo w:databa+| w:de+cuenta w:del w:descon
      w:deveri+ser w:doing+that w:drop+last w:drop+unused w:email+in w:email+to w:field+| w:fix+off
      w:game w:is+cancel w:is+misspe w:is+set w:left+in w:linha+| w:load+for w:log+line w:mb
      w:misspe w:module+s w:newsle w:next w:no+topo w:nobody+can w:object+| w:off+| w:only+one
      w:or+just w:or+right w:para+calcul w:pasar+| w:pick+| w:plan+de w:podemo w:promet w:qual
      w:que+devuel w:quem+tem w:rather w:rather+than w:rating w:restri w:run+| w:saida
      w:servic+return w:shoppi+list w:should+two w:show+it w:show+nan w:sin w:single w:somebo
      w:sortin w:string+in w:tab+or w:table+driven w:templa+| w:tf w:topo w:two+people w:usado+|
      w:visibl w:vpn w:vue+| w:we+do w:window w:|+clicki w:|+fecha w:|+me w:|+progra w:|+quando
      w:|+quebra w:|+restri w:|+second w:|+summar w:|+which
  - weight: -0.13
    features: >
      manner:hands_off manner:hands_off? w:1+4 w:6 w:99 w:aceite w:after+i w:ambien w:append
      w:arm64+archit w:backwa w:backwa+| w:both w:can+we w:config+file w:day+| w:de+al w:de+relato
      w:descri+old w:donati w:enable+| w:enlace w:estour w:execut w:exist+| w:explai w:false+|
      w:family w:fine w:for+arm64 w:for+no w:for+small w:give+me w:hacer+que w:has+been w:headin
      w:home+screen w:i+get w:in+manual w:in+setup w:iphone+| w:kotlin w:ligado+| w:link+|
      w:list+them w:live+| w:manual w:md+| w:muda w:on+every w:on+here w:or+should w:padrao w:para+|
      w:parser+choke w:pasted w:plain w:prove+who w:puedo w:revisa w:sale+en w:shift w:stick
      w:strate w:subjec w:subjec+| w:that+page w:that+prove w:that+| w:to w:to+consol w:to+date
      w:to+get w:way+round w:who+has w:with+that w:word+for w:work w:work+in w:|+any w:|+cuando
      w:|+filter w:|+pantal w:|+passa w:|+plan w:|+plugin
  - weight: -0.14
    features: >
      w:100 w:acces+log w:acresc w:bank w:bate+com w:be+set w:case+enough w:chunk+| w:clave+|
      w:clean+it w:click+| w:comman+line w:como+texto w:compla w:conta+de w:coorde w:cuando
      w:dato+de w:delete w:detail w:devuel w:dime w:dot+| w:e w:emoji w:empty+list w:en+cada
      w:entien w:entrar+| w:folder+| w:for+saved w:foto+| w:friday w:happy w:happy+path w:here
      w:in+javasc w:in+our w:is+ignore w:is+our w:legend w:login+button w:mete w:node w:ok+|
      w:on+shared w:one+happy w:pas w:paste+one w:path+case w:quanti w:readme+still w:renome w:rep
      w:rustdo w:sacar w:saved+search w:sleep+timer w:some+people w:stagin w:stop+one w:sync
      w:texto+| w:time+in w:to+each w:to+me w:topic w:topic+per w:troca w:unread w:usan w:valid
      w:when+there w:wrappe+| w:write+up w:you+think w:|+anyone w:|+clean w:|+mete w:|+pharma
      w:|+tem w:|+warnin w:|+ya
  - weight: -0.15
    features: >
      act:ask>other w:all+| w:amount+| w:ano+bisies w:archit w:bisies w:bug+| w:cache w:caduqu+|
      w:cargar w:checke w:comerc w:contai w:cursor w:data w:dentro+da w:descon+| w:dialog
      w:do+rodape w:e+melhor w:endpoi+that w:enviro+| w:forgot+passwo w:guest w:health+endpoi
      w:icone w:in+header w:in+produc w:in+two w:is+it w:it+do w:ja+existe w:java w:jogo w:label+|
      w:last+releas w:les w:load w:log+| w:music w:myself+| w:nessa w:no+vuelva w:nossa w:novo+|
      w:num w:of+commen w:or+plain w:pagina+para w:paquet w:pnpm w:printe w:put w:quando w:remove+|
      w:seguro w:should+i w:si w:sigue w:slice+| w:sort+them w:spin w:surnam w:svg+| w:tab+title
      w:table+for w:tambem+| w:that+app w:thing+to w:up+when w:vuelva+pasar w:way+we w:worrie
      w:|+corrig w:|+end w:|+from w:|+mail w:|+revisa w:|+update w:|+would
  - weight: -0.16
    features: >
      act:mend>designs w:abando w:aparec+inteir w:atende w:breadc w:charge+custom w:clone w:clone+|
      w:conexi w:config w:de+otra w:delete+unused w:docume+clone w:dot w:emit w:empty+| w:envia
      w:esa w:escrit w:force w:four w:goe+in w:grey+| w:have+no w:inicia w:is+parsed w:it+s w:judge
      w:judge+whethe w:level w:meu+app w:modo+oscuro w:mornin w:new+tab w:next+| w:nivei w:oscuro
      w:parsed w:planil w:poster w:pushed w:qr w:que+lo w:readme+is w:review w:server+| w:share+icon
      w:should+go w:sound w:timeta w:token+for w:ultima+actual w:usual w:visita w:which+one
      w:workfl+| w:writte w:wrong+way w:yes w:yes+| w:|+judge w:|+mock w:|+tokeni w:|+word
  - weight: -0.17
    features: >
      w:00 w:1+item w:acerta w:adivin w:again+| w:annoy w:arm+archit w:blueto w:browsi w:caso
      w:code+block w:contin+dentro w:conver+fail w:copied w:corner w:cronom+| w:de+aceite
      w:de+pestan w:dead+link w:differ+| w:divisi w:doc w:elegir w:even+though w:every+time w:falla
      w:file+name w:fix+dead w:fixtur w:glob w:hace w:hotel w:in+instal w:in+their w:it+should
      w:let+me w:lexer+drop w:line+in w:might w:migrat+script w:mis w:no+accoun w:on+login w:on+|
      w:only+find w:part+| w:pedido+| w:people+use w:pestan+| w:pivot w:por+| w:que+foi w:query
      w:respon+to w:santa w:saturd w:saturd+| w:secret+santa w:sei w:siempr w:siempr+| w:teste+para
      w:token+when w:touch w:unsubs w:warnin w:what+was w:which+of w:with+what w:|+empty w:|+html
      w:|+public w:|+so w:|+swap w:|+timest
  - weight: -0.18
    features: >
      act:alter longer:6 w:action w:algo w:all+in w:are+worth w:as+its w:atribu w:away w:biblio+de
      w:busca+nao w:by+how w:cem w:conta w:contar w:cpu+use w:critiq+thi w:dark w:de+pagina w:deixar
      w:del+client w:design+token w:enable w:env w:essa w:esta+indo w:fall w:fine+| w:free+tier
      w:from+enviro w:from+merged w:has+finish w:how+long w:image+| w:in+export w:indo w:inform+|
      w:its+title w:keep+it w:last w:mantid w:merged w:neste w:note+on w:one+table w:order+number
      w:pod w:point+out w:puede w:punto+| w:que+pide w:rank w:readab+by w:redond w:shorte
      w:should+that w:star+rating w:stripe w:take+| w:tester w:text+file w:there+someth w:tier
      w:to+existi w:user+storie w:ve w:we+put w:what+should w:what+| w:yml+| w:|+accoun w:|+cpf
      w:|+rank w:|+round w:|+start w:|+thumbn w:|+where
  - weight: -0.19
    features: >
      act:ask>designs field:cloud_costs? field:mobile w:add+them w:along w:called w:compro+|
      w:config+in w:dev w:difere w:en+histor w:estar w:file w:file+that w:file+| w:five+star
      w:for+anybod w:for+new w:funcao w:go+to w:go+| w:goal+| w:i+ll w:id w:ios w:ir w:it+goe w:jest
      w:just w:letter w:letter+| w:list w:mark w:matter w:matter+| w:minu w:mock w:nos w:oculto
      w:person+| w:print+| w:que+no w:readme+exempl w:remove w:remove+them w:respec w:safari
      w:semana+| w:sign+| w:single+number w:syntax+| w:t w:that+s w:them+from w:to+render
      w:toggle+in w:transl w:trata w:treat w:uso w:web+server w:work+out w:yarn w:|+defaul w:|+point
      w:|+print w:|+respec w:|+si w:|+thing w:|+trata
  - weight: -0.2
    features: >
      w:200 w:accide w:am w:arredo w:as+it w:as+well w:be w:by+accide w:clave+de w:color+in
      w:comerc+| w:copy+of w:cost w:criter w:de+portad w:debug w:do+banco w:do+i w:draft w:ejempl
      w:ele w:especi+| w:estava w:estava+logado w:even+for w:get+rid w:ingres+| w:inject w:it+ok
      w:ja+estava w:keep+playin w:know+it w:la w:la+| w:leap w:logado+contin w:ok+that w:our+depend
      w:paymen w:pdf+export w:pixel+off w:player+has w:pointe w:produc+| w:quem+ja w:rid w:rid+of
      w:router w:ruff w:senha+do w:sessio+timer w:shippe w:smtp w:sound+| w:summar w:that+it
      w:thursd w:thursd+s w:to+readme w:visa w:walk+me w:would+you w:yet+| w:|+escape w:|+estamo
      w:|+limita w:|+room w:|+walk
  - weight: -0.21
    features: >
      w:aftern+| w:ahora w:are+just w:casa w:comple w:compro+de w:confir w:coorde+| w:count+on
      w:cpf+dos w:custom+want w:de+versio w:defaul+port w:depend w:disabl w:disabl+after w:do+people
      w:e+proble w:end+in w:englis+| w:enough+to w:fechar+| w:field w:for+search w:functi+in w:gerar
      w:happen+in w:has+its w:highli w:icon w:in+footer w:in+user w:ipad+| w:it+off w:just+fix
      w:landin w:landin+page w:line+on w:little w:margin w:me+| w:ought w:overfl w:pagina+de
      w:parar+no w:people+see w:people+think w:peso w:plural w:port+to w:printi w:python w:quote
      w:retry+logic w:specia w:string w:test+de w:that+return w:typed w:with+its w:|+drop w:|+sort
      w:|+trial
  - weight: -0.22
    features: >
      last:make w:00+| w:10+| w:acceso w:action+| w:ask+first w:com+as w:conclu w:count+is
      w:criter+on w:da+conta w:date+| w:deal w:depend+| w:descue w:end+date w:error+| w:esa+pantal
      w:flip w:for+shaky w:functi w:game+is w:help w:hold w:ingred w:intro w:janela w:layer w:ligado
      w:list+is w:low+| w:my w:note+for w:on+as w:on+last w:order+is w:passe w:pesqui w:render+|
      w:rotati w:run+test w:salir w:saved w:workfl w:|+explai w:|+pin w:|+queue w:|+unread
  - weight: -0.23
    features: >
      field:databases? w:all+other w:ano w:anyone+with w:api w:as+one w:at+99 w:boot w:como+funcio
      w:create w:cree w:cree+| w:dead w:drive w:dump+| w:en w:en+client w:existe+| w:exit w:far
      w:fichei w:find+free w:form+| w:in+cart w:in+dump w:instea+| w:invest+| w:it+sound w:me+throug
      w:mensag w:mentio+it w:metade w:one+in w:ought+to w:paid+templa w:pull+reques w:queue w:quital
      w:read w:regist w:s+api w:salon w:sessio w:tem w:to+3 w:turn w:usar w:ux w:way+of
      w:where+would w:workin+| w:you+expect w:|+bad w:|+copyri w:|+emoji w:|+has w:|+librar
      w:|+licenc w:|+mapa w:|+quital
  - weight: -0.24
    features: >
      w:2022 w:2022+| w:add+regres w:after+five w:are+turnin w:arquiv+tempor w:backgr+| w:block+it
      w:by+one w:can+you w:change+on w:could+read w:crash w:da+lista w:debe w:do w:dos+vece
      w:find+out w:foi+descon w:from+zero w:includ+it w:is+empty w:job w:longer+exist w:low w:maquin
      w:mistak w:next+year w:of+every w:opcao+de w:pasta w:salta w:securi+tab w:sharp w:spec
      w:text+is w:that+no w:turnin+up w:value w:wrappe w:|+assert w:|+block w:|+dime w:|+gift
      w:|+leave w:|+scan w:|+upload w:|+we
  - weight: -0.25
    features: >
      act:alter>requirements w:accent w:accept+on w:accide+| w:activi w:activi+| w:anade+opcion
      w:archiv+| w:bindin w:corrig w:defect w:deslig w:embuti w:exam w:examen w:eye w:fly w:fly+|
      w:for+next w:friend w:have+look w:icon+| w:img w:in+thi w:key+in w:list+in w:manten w:of+us
      w:old+domain w:part w:pin w:pode+ir w:por+defect w:pull w:rodape+da w:s+there w:sign+in
      w:so+that w:solo+quiero w:speed w:split w:update+readme w:waitin w:well+| w:when+my w:|+admin
      w:|+calend w:|+compar w:|+handle w:|+if w:|+manual
  - weight: -0.26
    features: >
      w:0 w:8080 w:8080+| w:abando+| w:about w:add+it w:attach+| w:client+aparec w:correc+it
      w:de+prueba w:dictio w:do+client w:domain+| w:dos+client w:es w:five+sectio w:for+five
      w:handli w:in+change w:inteir+nos w:lifeti w:login+endpoi w:look+at w:mai+claro w:method
      w:misse w:no+compro w:nos+log w:obliga w:or+hambur w:ordena w:pon+numero w:s+email w:sobe
      w:stock w:title w:told w:traceb w:turned w:|+cli w:|+five w:|+keyboa
  - weight: -0.27
    features: >
      field:documentation? last:mend object:requirements w:25 w:45 w:abrir+arquiv w:anyone
      w:barra+latera w:cell w:club w:come w:comput+on w:con+codigo w:contri+al w:diff w:divide
      w:file+is w:go+throug w:hardco+in w:how+much w:is+pale w:isso w:just+add w:matriz w:natura
      w:one+still w:pale w:pale+grey w:people w:readab+for w:reposi+| w:salida w:sign+our
      w:that+sign w:thing+we w:thumb w:white w:write+short w:yarn+| w:|+comput w:|+databa w:|+got
      w:|+have w:|+module w:|+percen w:|+previe
  - weight: -0.28
    features: >
      field:observability w:1+8 w:api+with w:are w:argume+| w:at+3 w:cada+vez w:car w:de+conexi
      w:design+matrix w:doe+pdf w:ele+| w:enough w:entien+| w:for+empty w:for+real w:green+|
      w:icon+is w:in+contri w:indent w:key+| w:login+in w:mese w:migrat w:nan+for w:nao w:nome
      w:opinio+on w:secure w:secure+| w:suma w:ticket+| w:to+home w:to+live w:|+all w:|+crash
      w:|+meu w:|+muda w:|+traili
  - weight: -0.29
    features: >
      w:analyt w:answer+| w:bad+is w:bad+| w:better w:boton+de w:broken+link w:cambio w:condit
      w:count+of w:de+digita w:de+reserv w:de+segura w:dice w:en+titulo w:erro+de w:file+has
      w:five+condit w:five+second w:has+accoun w:higher w:histor+del w:home+page w:how+bad w:id+in
      w:ids w:key+is w:lado w:last+token w:latera w:mal w:member+| w:moving w:no+color w:padrao+do
      w:parar w:pause w:people+to w:photo+are w:protec w:readin+my w:reques w:roda w:since+option
      w:stop+| w:time+zone w:titulo+de w:toggle w:valor+padrao w:wordin w:|+covera w:|+falta
      w:|+rodape w:|+skip
  - weight: -0.3
    features: >
      w:1970 w:1970+| w:as+1970 w:baixa w:branch+| w:brief w:can+not w:ctrl+c w:dark+mode w:dejalo
      w:down+how w:en+regist w:end+up w:fica w:hide w:icono+de w:in+file w:in+screen w:leave w:lista
      w:mejor w:musica w:new+| w:newest w:not+find w:please+| w:practi w:q w:read+everyt w:recarg
      w:say+yes w:sectio w:send w:submit w:tudo+| w:use+someth w:vez+que w:zero+when w:|+acerta
      w:|+dejalo w:|+never
  - weight: -0.31
    features: >
      field:localisation? manner:fault manner:fault? w:1+2 w:along+| w:annoyi w:apunta w:clase
      w:corrig+enlace w:cortad w:criter+for w:databa w:discus w:escape w:helper w:in+wrong w:is+on
      w:leap+year w:old+| w:option+| w:respec+no w:roto+de w:se+salta w:sign w:still+call w:sugere
      w:themse w:to+instal w:to+run w:turn+it w:what+did w:|+into w:|+plain w:|+time w:|+token
  - weight: -0.32
    features: >
      act:make>decisions w:12+| w:7 w:archit+list w:code+come w:draw w:exist w:foi+entreg w:folder
      w:gorele w:gorele+yml w:i w:if+they w:in+gorele w:in+half w:nothin+to w:of+our w:on+for
      w:out+who w:para+elegir w:passo+| w:pie+de w:settin+| w:svg w:they+get w:ticket w:to+archit
      w:trunca w:ve+alread w:|+column w:|+when
  - weight: -0.33
    features: >
      w:1+| w:archiv+or w:arm64 w:can+charge w:check+to w:csv+export w:ejempl+de w:englis w:for+app
      w:heic w:heic+| w:index+| w:input w:is+hardco w:it+say w:length+from w:or+hide w:our+front
      w:patche w:public+holida w:rank+them w:really+need w:refill w:releas+note w:return w:rs
      w:safari+| w:saldo w:say+0 w:since+last w:stdin w:test+for w:thi w:to+talk w:trocad w:zero+|
      w:|+in w:|+includ
  - weight: -0.34
    features: >
      w:50 w:accent+| w:anythi+about w:bug+it w:casa+| w:de+guia w:del+pie w:dentro w:deslig+|
      w:do+arquiv w:examen+de w:index w:infini w:it w:link+in w:of+date w:on w:opcao w:please
      w:privat+| w:pull+in w:que+ja w:resear w:second w:store+| w:todavi w:update w:|+acresc
      w:|+cron w:|+deslig
  - weight: -0.35
    features: >
      w:4+0 w:8 w:aba+de w:assert+| w:bug w:build+fail w:count+say w:counti w:de+descar w:fail
      w:falla+| w:floris w:floris+| w:in+api w:into+one w:meu w:minuto+| w:mistak+for w:not+exist
      w:oculta w:of+1 w:people+| w:piped w:pixel+| w:random w:satisf w:that+matter w:tira
      w:when+order w:|+helper w:|+tira
  - weight: -0.36
    features: >
      w:arquiv+| w:aware w:aware+call w:card+in w:corrig+errata w:enviar w:error w:expect w:export+|
      w:format+into w:gain w:http+| w:ignora w:in+backgr w:in+code w:landed w:lowerc w:matchi w:meal
      w:modal w:now+| w:padloc w:percen w:pop w:refres+them w:retry w:swap+padloc w:tell+me
      w:thi+change w:timezo w:timezo+aware w:utcnow w:zone w:|+troca
  - weight: -0.37
    features: >
      w:app+keep w:arquiv w:behind+| w:cuando+hay w:date w:docume+it w:entien+mejor w:everyt+|
      w:golden w:golden+file w:into+three w:item w:lista+vazia w:metron w:na+pasta w:none w:ok
      w:on+calend w:on+pricin w:s+member w:sale w:second+| w:seguin w:slider w:unit w:user+id
      w:video+| w:volume w:|+baixa w:|+cookie w:|+dropdo w:|+flip w:|+golden w:|+log w:|+sugges
      w:|+tool
  - weight: -0.38
    features: >
      w:accoun+is w:contri w:contri+how w:end w:falta w:header w:if+someon w:in w:keyboa w:lado+|
      w:one+| w:sample+| w:up+in w:write+that w:|+mark
  - weight: -0.39
    features: >
      field:documentation field:machine_learning w:14 w:be+used w:br w:can+they w:config+| w:domain
      w:false w:goal w:health w:interv w:langua+| w:line+| w:lista+vacia w:na w:off+by w:or+not
      w:skip w:slug w:when+file w:zero w:|+data w:|+query w:|+slug w:|+treat
  - weight: -0.4
    features: >
      w:5 w:argume w:bad w:cambio+| w:change+defaul w:clean w:en+boton w:errada w:ignore+case
      w:inclui+| w:ingred+| w:monday w:nao+tem w:point+at w:primar w:rename w:safe w:suppor+bundle
      w:tilde w:token+is w:type+in w:unknow w:versio+of w:we+use w:widget w:|+quote
  - weight: -0.41
    features: >
      mood:question w:cmd w:copy w:get+it w:is+labell w:it+out w:labell w:lune+| w:matrix w:mirror
      w:number+is w:numeri w:script w:wordin+| w:|+botao w:|+eu w:|+exampl w:|+not w:|+only
  - weight: -0.42
    features: >
      w:cambia+nombre w:clear w:de+ambien w:diff+| w:empty w:fecha w:from+math w:host w:in+addres
      w:is+still w:math w:math+random w:modo w:pasa w:path+to w:poe w:puede+entrar w:sh w:someth+we
      w:spill w:to+api w:to+change w:up+to w:variav+de w:what+doe w:|+error w:|+poe w:|+tab
  - weight: -0.43
    features: >
      w:build+next w:case+sensit w:codigo+| w:come+out w:cron w:doming w:doming+| w:everyw
      w:favico+404 w:forget w:gri w:gri+| w:has+no w:i+only w:limita w:output+| w:parame w:priori
      w:sensit+| w:sprite w:sube w:|+sale w:|+sube
  - weight: -0.44
    features: >
      w:actual+docume w:add+quiet w:can+i w:consol w:could+go w:dia w:else+| w:entry w:failin
      w:invite w:its w:link+to w:of+list w:old w:passwo+link w:point+to w:readme+| w:renomb w:shown
      w:stray w:them+so w:versio+3 w:|+renomb
  - weight: -0.45
    features: >
      w:are+these w:caduqu w:code w:comple+| w:consol+log w:es+peligr w:firefo+| w:five w:garden
      w:got+| w:iten w:oculta+| w:opcion+para w:peligr w:result+| w:ring w:se+entien w:|+inclui
  - weight: -0.46
    features: >
      field:dependencies+ w:404+| w:alphab w:case+| w:change w:compla+about w:de+uso w:detail+|
      w:gitign+| w:keyboa+shortc w:long w:nome+do w:on+receip w:pagina w:sure w:throw+when
      w:to+gitign w:|+login w:|+tell
  - weight: -0.47
    features: >
      w:aba w:allowe+to w:are+stale w:black w:clase+docume w:empiez w:import+que w:leftov w:limit
      w:new+svg w:packag+count w:remove+dead w:that+part w:use w:when+list w:writte+to w:|+guide
      w:|+script
  - weight: -0.48
    features: >
      field:law field:law? manner:tiny+ w:allowe w:branch+name w:camera w:clave w:gauge w:invali+|
      w:line w:mostra w:quita w:s+clear w:since w:stale+| w:thi+commit w:with+| w:|+code w:|+mostra
      w:|+quita w:|+slider
  - weight: -0.49
    features: >
      w:0+even w:10 w:attach w:cadena w:cadena+de w:call+in w:comple+en w:creden w:danger w:do+we
      w:drop+it w:flag+| w:met w:met+or w:name+is w:on+that w:our+packag w:sort w:|+saldo
  - weight: -0.5
    features: >
      w:blurry w:button+stay w:delay w:descue+| w:escolh w:it+at w:look+blurry w:non w:quando+nao
      w:quebra w:respon w:stay+disabl w:stdin+| w:tab+| w:timer w:twilio
  - weight: -0.51
    features: >
      last:alter w:de+acceso w:fix+typo w:footer w:friend+wordin w:heartb w:is+that w:mas+| w:none+|
      w:safe+to w:scrape w:timeou w:token+de w:typo+in w:we+call w:|+essa w:|+priori w:|+review
  - weight: -0.52
    features: >
      w:carpet w:correc w:errata w:git w:instal+step w:say+| w:silenc w:skip+three w:tamanh w:we+ask
      w:|+se w:|+will
  - weight: -0.53
    features: >
      field:credentials? w:color w:do+manual w:includ w:para+as w:pone w:secret w:should w:unused
      w:user+s w:|+doe w:|+should
  - weight: -0.54
    features: >
      w:be+one w:cookie+is w:ds w:ds+store w:github w:never+expire w:output w:per+page w:sectio+|
      w:word+count w:|+es
  - weight: -0.55
    features: >
      w:1+5 w:48 w:aponta w:card+or w:commit w:ctrl w:egg w:fixa w:icono w:inclui w:invali w:is+left
      w:langua w:of+old w:size w:typed+| w:versio w:|+releas w:|+secret
  - weight: -0.56
    features: >
      w:behavi+| w:button+next w:card w:erro w:in+stock w:off+centre w:two+pixel w:|+fail
  - weight: -0.57
    features: >
      w:call w:cargo w:consta w:in+import w:in+second w:label w:no+menu w:usamo w:|+lower w:|+true
  - weight: -0.58
    features: >
      w:30s w:30s+| w:be+30s w:code+in w:de+iten w:result w:sell w:ta w:token+in w:yaml
  - weight: -0.59
    features: >
      field:user_interfaces? w:above w:backgr w:dropdo+| w:font+| w:skippe w:trim w:trim+it w:|+long
      w:|+pressi w:|+trim w:|+use
  - weight: -0.6
    features: >
      w:do+| w:en+produc w:forty+line w:has w:health+check w:muestr w:no w:passin w:pixel w:sensit
      w:|+date w:|+passin
  - weight: -0.61
    features: >
      w:aparec+como w:de+meno w:minuto w:move+it w:paused w:paused+| w:python+3 w:quital+|
      w:skippe+| w:|+can w:|+ticket
  - weight: -0.62
    features: >
      w:call+it w:copyri w:copyri+year w:foi w:i+sell w:main w:progre w:progre+bar w:reques+|
      w:to+50
  - weight: -0.63
    features: >
      w:al+lado w:full+| w:in+full w:input+are w:still w:verde w:verde+| w:|+delete
  - weight: -0.64
    features: >
      manner:tiny manner:tiny? w:60 w:clippy w:comma w:para+escolh w:rs+| w:tsx w:use+to
      w:what+change w:|+bump
  - weight: -0.65
    features: >
      w:2 w:feriad w:ja w:monday+| w:on+import w:perigo w:respon+| w:test+button w:token+do w:wrote
      w:zone+|
  - weight: -0.66
    features: >
      w:attrib w:esta+rama w:file+with w:shortc
  - weight: -0.67
    features: >
      w:count w:fall+back w:invest w:titulo w:tmp w:z
  - weight: -0.68
    features: >
      act:mend>documents w:are+writte w:say w:|+correc w:|+e
  - weight: -0.69
    features: >
      w:2+| w:5+| w:databa+url w:decima w:decima+| w:fail+| w:meno w:on+thi w:spinne w:|+pagina
      w:|+spinne
  - weight: -0.7
    features: >
      w:certif w:explai+how w:mentio+in w:noise w:noise+| w:pool w:vazia
  - weight: -0.71
    features: >
      w:favor w:import+| w:regres+case w:saida+| w:stderr w:stderr+|
  - weight: -0.72
    features: >
      w:1 w:archiv w:column+in w:infini+scroll w:por+de
  - weight: -0.73
    features: >
      w:codigo w:it+ought w:pon w:|+boton w:|+pon
  - weight: -0.74
    features: >
      w:enter w:i+ve w:portad w:should+be w:texto w:typo
  - weight: -0.75
    features: >
      w:login w:path w:variav w:we+print w:|+archit w:|+instal w:|+modo
  - weight: -0.76
    features: >
      w:badge w:dime+si w:doe w:for+archiv w:log+how w:round w:stretc w:toast w:|+passwo
  - weight: -0.77
    features: >
      w:are+you w:de+2 w:pad w:set+with w:tilde+| w:true w:you+sure w:|+are
  - weight: -0.78
    features: >
      w:decemb w:font w:length w:missin w:tab w:tecla w:|+comand w:|+tecla
  - weight: -0.79
    features: >
      w:24 w:imprim w:lower w:on+badge w:out+as w:secret+|
  - weight: -0.8
    features: >
      w:plain+langua w:salen
  - weight: -0.81
    features: >
      w:below w:bundle w:care w:contad w:rodape w:to+backup w:|+logo
  - weight: -0.82
    features: >
      w:arquit w:first+| w:quedo w:that+can
  - weight: -0.83
    features: >
      w:is w:join w:securi+camera w:|+env w:|+inject
  - weight: -0.84
    features: >
      w:even+with w:hardco w:that+two
  - weight: -0.85
    features: >
      w:articl+on w:banner w:grafan w:throug+what
  - weight: -0.86
    features: >
      w:badge+| w:limit+on
  - weight: -0.87
    features: >
      w:word w:|+it
  - weight: -0.88
    features: >
      w:dropdo
  - weight: -0.89
    features: >
      w:thi+releas w:tile w:window+path
  - weight: -0.9
    features: >
      w:key
  - weight: -0.91
    features: >
      w:print w:|+readme
  - weight: -0.92
    features: >
      w:are+missin w:salen+en w:vazia+| w:|+en
  - weight: -0.93
    features: >
      w:4 w:dist w:newest+first w:review+my
  - weight: -0.94
    features: >
      w:in+1
  - weight: -0.95
    features: >
      w:point w:token
  - weight: -0.97
    features: >
      act:examine>requirements w:17 w:favor+| w:tokeni w:|+remove
  - weight: -0.98
    features: >
      w:|+file w:|+mentio
  - weight: -0.99
    features: >
      w:3
  - weight: -1.0
    features: >
      w:enviro w:ignore w:openst
  - weight: -1.01
    features: >
      w:favico w:number
  - weight: -1.02
    features: >
      w:firefo w:thi+spec w:what+people
  - weight: -1.04
    features: >
      w:say+1 w:when+i w:|+actual
  - weight: -1.05
    features: >
      w:esta w:has+wrong
  - weight: -1.06
    features: >
      w:sugges+friend
  - weight: -1.07
    features: >
      w:contad+de w:gitign w:slugif
  - weight: -1.08
    features: >
      w:aparec w:cor w:pressi w:toolti
  - weight: -1.1
    features: >
      w:case
  - weight: -1.11
    features: >
      w:ainda w:story
  - weight: -1.14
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
      w:404 w:cookie
  - weight: -1.35
    features: >
      w:missin+from w:py+|
  - weight: -1.37
    features: >
      w:elemen
  - weight: -1.43
    features: >
      w:|+rename
  - weight: -1.5
    features: >
      w:py w:quiet
  - weight: -1.59
    features: >
      w:readme
  - weight: -1.64
    features: >
      w:mentio
  - weight: -1.8
    features: >
      w:pie
