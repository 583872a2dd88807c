# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.42
bands:
  - weight: 1.94
    features: >
      w:altern
  - weight: 1.93
    features: >
      mood:question
  - weight: 1.75
    features: >
      w:for+our
  - weight: 1.67
    features: >
      w:|+see
  - weight: 1.58
    features: >
      w:react
  - weight: 1.56
    features: >
      act:compare>other w:|+find
  - weight: 1.44
    features: >
      term:a_dependency's_health
  - weight: 1.39
    features: >
      w:free
  - weight: 1.37
    features: >
      w:geocod
  - weight: 1.36
    features: >
      w:cron+|
  - weight: 1.35
    features: >
      act:compare
  - weight: 1.32
    features: >
      term:a_comparison+ w:openst
  - weight: 1.31
    features: >
      w:altern+to
  - weight: 1.3
    features: >
      w:duckdb
  - weight: 1.24
    features: >
      term:finding_out?
  - weight: 1.23
    features: >
      w:blueto
  - weight: 1.21
    features: >
      w:read+up
  - weight: 1.17
    features: >
      w:melhor+no
  - weight: 1.16
    features: >
      w:which
  - weight: 1.15
    features: >
      w:|+integr
  - weight: 1.14
    features: >
      act:compare>term
  - weight: 1.13
    features: >
      w:polar
  - weight: 1.12
    features: >
      w:vs
  - weight: 1.11
    features: >
      w:heic w:heic+| w:ship+these
  - weight: 1.1
    features: >
      w:licenc
  - weight: 1.06
    features: >
      w:servic+de w:whethe
  - weight: 1.05
    features: >
      w:cheape
  - weight: 1.04
    features: >
      term:libraries_and_tools? w:is+there
  - weight: 1.0
    features: >
      w:speech
  - weight: 0.99
    features: >
      w:|+compar
  - weight: 0.98
    features: >
      w:|+will
  - weight: 0.97
    features: >
      w:decent
  - weight: 0.96
    features: >
      w:en+produc w:ffmpeg w:redi
  - weight: 0.95
    features: >
      w:abando+| w:pro+|
  - weight: 0.94
    features: >
      terms:1
  - weight: 0.92
    features: >
      act:examine>term w:exchan
  - weight: 0.91
    features: >
      field:law field:law? w:bindin w:month+|
  - weight: 0.9
    features: >
      w:can+i w:melhor w:zigbee
  - weight: 0.89
    features: >
      w:convie+para w:yjs
  - weight: 0.87
    features: >
      w:fortun w:if+so w:|+can
  - weight: 0.85
    features: >
      terms:2 w:solved w:|+tauri
  - weight: 0.84
    features: >
      w:check+whethe w:gb
  - weight: 0.83
    features: >
      w:cron w:substi w:these+icon
  - weight: 0.82
    features: >
      w:meilis
  - weight: 0.81
    features: >
      w:mkdoc w:tauri w:|+mkdoc
  - weight: 0.8
    features: >
      longer:20 w:best w:bun w:ocr w:text w:widget w:|+check
  - weight: 0.79
    features: >
      w:electr w:pivot w:usar
  - weight: 0.78
    features: >
      w:js w:mira+que w:other+is w:we+use
  - weight: 0.77
    features: >
      w:that+do
  - weight: 0.76
    features: >
      w:printi
  - weight: 0.75
    features: >
      w:approa w:encodi
  - weight: 0.74
    features: >
      w:these
  - weight: 0.73
    features: >
      w:blueto+| w:us w:web+blueto
  - weight: 0.72
    features: >
      w:80+000 w:|+look w:|+mira
  - weight: 0.71
    features: >
      w:convie w:exist+for w:find+free
  - weight: 0.7
    features: >
      w:seat
  - weight: 0.69
    features: >
      w:nat w:panda+| w:svelte
  - weight: 0.68
    features: >
      w:con+please w:portug w:|+pro
  - weight: 0.67
    features: >
      w:at+all w:buscar
  - weight: 0.66
    features: >
      act:examine>other w:node
  - weight: 0.65
    features: >
      act:examine w:europe w:look+for w:mira w:nuestr+modelo w:plausi w:plausi+| w:|+wire
  - weight: 0.64
    features: >
      field:embedded_systems+ w:abando w:cope+with w:handwr w:livre w:suit+us
  - weight: 0.63
    features: >
      w:exchan+rate w:i+need w:paid+templa w:see w:tilde+| w:|+existe
  - weight: 0.62
    features: >
      w:free+tier w:tier
  - weight: 0.61
    features: >
      w:4+| w:for w:java
  - weight: 0.6
    features: >
      w:check+if w:para w:react+| w:simila
  - weight: 0.59
    features: >
      w:that+cover
  - weight: 0.58
    features: >
      term:finding_out w:archit+| w:autome w:our+| w:panda
  - weight: 0.57
    features: >
      w:electr+for w:else+is w:like+our w:or+electr w:printe+| w:tauri+or w:what+else w:|+nat
  - weight: 0.56
    features: >
      w:home+screen w:lodash w:maplib w:maplib+para w:nosso w:wire w:|+pesqui
  - weight: 0.55
    features: >
      w:etsy w:etsy+s w:handwr+delive w:us+| w:use w:well+enough
  - weight: 0.54
    features: >
      w:aguant w:for+handwr w:planni w:term w:these+day
  - weight: 0.53
    features: >
      term:a_comparison? w:cost w:do+other w:nos w:runtim w:|+other
  - weight: 0.52
    features: >
      w:backen+| w:firmwa+| w:gpl w:up+on
  - weight: 0.51
    features: >
      w:cypres+| w:databa+that w:moment w:on+how w:or+cypres w:playwr+or w:|+doe w:|+playwr
  - weight: 0.5
    features: >
      w:how+do w:packag w:sell w:suppor
  - weight: 0.49
    features: >
      field:localisation? w:ignora w:obliga w:spellc w:|+da
  - weight: 0.48
    features: >
      w:alread+| w:calend+| w:comerc+| w:for+small w:on+calend w:out+which w:pi w:puedo w:raspbe
      w:raspbe+pi w:up+agains
  - weight: 0.47
    features: >
      w:000 w:abrir+arquiv w:bank+statem w:can+meilis w:good w:leafle w:meilis+cope w:pena w:tempor
      w:tilde w:with+it w:|+chart
  - weight: 0.46
    features: >
      w:80 w:doe w:find w:gap w:genera w:icon w:photo w:what+did w:|+which
  - weight: 0.45
    features: >
      w:calend w:chat w:cope w:detect w:fastes w:i+m w:mete w:our+depend w:pago+| w:there w:|+mete
  - weight: 0.44
    features: >
      field:dependencies? w:atribu w:dato+de w:is+shutti w:lighte w:provee w:shutti w:shutti+down
  - weight: 0.43
    features: >
      act:ask>other w:got+| w:hay+| w:how+often w:limit+on w:lookin w:m w:num w:often w:site
  - weight: 0.42
    features: >
      term:libraries_and_tools w:agains w:alguma w:at+what w:embuti w:go+| w:heroku w:mainta
      w:merece w:monito w:perdem w:perdem+| w:third w:|+ha
  - weight: 0.41
    features: >
      w:bill+double w:blueto+scale w:charge w:de+correo w:en+markdo w:estati w:from+my w:integr
      w:neste w:pode+ir w:python+| w:templa+|
  - weight: 0.4
    features: >
      w:all+| w:arm64+archit w:date w:do+not w:for+arm64 w:i+sell w:must+have w:see+what w:what+do
  - weight: 0.39
    features: >
      w:adopt w:affect w:affect+us w:are+our w:comerc w:exist w:have+that w:packag+count w:point
      w:s+api w:shop w:suit w:that+affect w:up w:winner
  - weight: 0.38
    features: >
      manner:and_build_it manner:and_build_it? w:except w:ha w:heard w:i+close w:ja w:mai
      w:modelo+de w:on+raspbe w:sharp w:wasm w:weigh w:|+switch w:|+weigh
  - weight: 0.37
    features: >
      w:2+millio w:dato w:do+they w:en+portat w:herram w:move+to w:on+it w:site+genera w:size
  - weight: 0.36
    features: >
      w:arm+archit w:cover w:for+exchan w:format+for w:normal+| w:perder w:pro w:pull+in
      w:there+standa w:well w:|+evalua w:|+ja
  - weight: 0.35
    features: >
      w:could+go w:few w:hosted w:it+| w:justif w:live w:markdo w:perceb w:someth w:text+file
      w:there+someth w:tracke+offer w:vite+| w:websoc+| w:what+are w:work w:|+justif w:|+shop
  - weight: 0.34
    features: >
      w:5 w:arquiv w:chave+de w:dead+| w:delive w:font w:ir w:is+dead w:japane w:mejor w:please+|
      w:scale w:statem
  - weight: 0.33
    features: >
      w:attrib w:celery w:de+produc w:doe+| w:engine+| w:europe+| w:in+europe w:mine w:nos+| w:other
      w:para+nos w:practi w:readin w:see+whethe w:slip w:|+stripe
  - weight: 0.32
    features: >
      w:beat w:both w:brasil w:for+forty w:optimi w:or+is w:recurr+event w:repres w:stage w:work+on
  - weight: 0.31
    features: >
      field:games? w:arm w:cost+| w:do w:hunt w:is+left w:js+| w:jump+to w:librer w:licenc+of
      w:now+that w:on+arm w:postal w:postal+addres w:risky w:self+hostin w:to+gues w:to+it
      w:|+aguant w:|+hunt
  - weight: 0.3
    features: >
      terms:3 w:barcod w:connec w:double+| w:fastes+| w:procur w:qual+servic w:que+implic w:recurr
      w:reorga w:ruff w:static+site w:whethe+it w:|+essa
  - weight: 0.29
    features: >
      w:algum w:around w:around+it w:firmwa w:jogo w:next+month w:nota+fiscal w:please w:provid
      w:size+| w:that+run w:|+read w:|+redi
  - weight: 0.28
    features: >
      w:2 w:as+opcoe w:cypres w:existe w:falar w:fuzzy w:gzip w:impres+termic w:iphone w:isso
      w:of+us w:opcoe w:per w:pesqui w:sabe w:search+| w:set+with w:ship w:sqlite w:stream+|
      w:stripe+| w:termic w:texto w:|+got
  - weight: 0.27
    features: >
      w:50 w:chave w:con+cada w:for+my w:gues w:hostin w:includ w:last+releas w:markdo+| w:pad
      w:para+genera w:prefer w:protot w:six+year w:switch w:throug+what w:vault w:visito+| w:vite
      w:|+como w:|+summar
  - weight: 0.26
    features: >
      field:embedded_systems field:embedded_systems? field:programming w:arm64 w:around+for
      w:brasil+| w:credit w:da+pra w:faz+troca w:font+| w:for+us w:game+| w:i w:i+write w:implic
      w:keyclo w:offer+| w:option+for w:parcel+| w:pay w:playwr w:printe w:safari w:slug w:static
      w:third+partie w:to+send w:|+slug
  - weight: 0.25
    features: >
      term:a_dependency's_health? w:averig+si w:best+| w:claim+to w:for+thirty w:it+for w:let+us
      w:modelo w:my+notebo w:only+want w:pdf+librar w:produc w:templa w:to+use w:|+try w:|+who
  - weight: 0.24
    features: >
      w:allowe+to w:coloca+no w:config+| w:faster w:fiscal w:garden w:i+use w:jump w:month w:option
      w:pago w:party+| w:render+| w:replac w:romper w:van w:work+with w:|+under
  - weight: 0.23
    features: >
      act:settle>term field:cloud_costs? field:testing+ term:a_comparison w:allow w:barcod+|
      w:browse w:date+for w:de+arquiv w:gain w:guarda w:keep w:librer+de w:meno w:onde
      w:parser+should w:pdf w:pi+5 w:plugin+| w:public+holida w:review+| w:self w:shortl w:shut
      w:symbol w:that w:whispe w:|+lose w:|+procur
  - weight: 0.22
    features: >
      w:alread w:app w:availa w:backen w:better+| w:day+now w:design+our w:down+in w:duplic+| w:fly
      w:fly+| w:fuzzy+matchi w:in+june w:librar+we w:mejor+| w:over w:over+| w:parcel w:partie
      w:printi+| w:prisma w:produc+| w:see+which w:sound w:what+| w:|+printi w:|+render w:|+survey
  - weight: 0.21
    features: >
      field:outside_services? w:agpl w:altern+hay w:api+de w:archit w:binary+| w:down w:for+free
      w:gratui w:gratui+| w:is+single w:kit w:motore w:motore+de w:on w:picker+for w:qr w:que+altern
      w:sincro+| w:take+its w:to+know w:use+withou w:websoc w:yet+| w:|+search
  - weight: 0.2
    features: >
      act:make>term field:observability w:4 w:compar+with w:con w:correo+| w:de+barra w:ending
      w:event+| w:file w:kb w:mas w:me w:one+s w:our w:proyec+| w:switch+to w:tunnel w:vue+|
      w:way+to w:weigh+up w:whiche w:|+busca w:|+onde w:|+plain
  - weight: 0.19
    features: >
      field:dependencies field:observability? w:19 w:aggreg w:allowe w:api w:auth0 w:auth0+|
      w:cloudf w:compar+keyclo w:countr+| w:cycle w:do+we w:enough w:good+enough w:haga w:health
      w:let+third w:m+tempte w:me+which w:my+next w:nuestr w:pi+| w:rate w:rely w:rely+on w:rust
      w:still+mainta w:stream w:tempte w:tempte+to w:use+| w:what+exist w:which+is w:|+auth0
      w:|+point w:|+what
  - weight: 0.18
    features: >
      act:ask>designs term:finding_out+ w:alguna w:double w:for+app w:form+| w:html w:invest+que
      w:node+| w:notebo+| w:out+there w:parser w:place w:portat w:python w:so+| w:tracke w:video
      w:we+store w:with+react w:|+name w:|+shortl
  - weight: 0.17
    features: >
      field:mobile field:operations term:a_dependency's_health+ w:bank w:bill w:claim w:de+excel
      w:do+people w:engine w:fala w:help+me w:how+well w:kotlin+| w:make+me w:millio w:my+game
      w:one+time w:say+to w:second+step w:speed w:track+down w:troca w:versio w:web w:who+could
      w:|+2 w:|+electr w:|+somebo w:|+sound
  - weight: 0.16
    features: >
      act:make>other field:payments w:abrir w:all w:binary w:busca+provee w:can+we w:cola+de
      w:countr w:dame w:data w:do+for w:duplic w:essa w:expres w:flutte w:forty w:how w:how+other
      w:i+get w:june+| w:keyclo+| w:look w:not w:of+memory w:off+for w:permis+| w:png w:pode
      w:provee+de w:proyec w:resear+how w:tarjet w:third+party w:to+build w:to+date w:video+with
      w:window+| w:with+each w:|+any w:|+con w:|+dame w:|+work
  - weight: 0.15
    features: >
      w:2+gb w:anybod w:busca w:c+| w:coffee w:crash+report w:de+mapa w:de+tarea w:dead w:diga
      w:drag+| w:each+other w:genera+| w:impres w:includ+| w:integr+| w:invest w:lose w:matchi
      w:monito+| w:move w:not+asking w:ou w:party w:picker w:playin w:postma w:should+we w:sincro
      w:someon+has w:summar w:take+| w:that+doe w:to+left w:track w:uno w:us+off w:valida
      w:whethe+there w:wrong+| w:you+go w:|+instal w:|+track
  - weight: 0.14
    features: >
      act:ask field:interfaces_between_programs? field:payments? object:designs w:2+0 w:20 w:5+|
      w:about+80 w:accoun+| w:acros w:app+de w:app+keep w:chart w:codigo+de w:common w:everyo
      w:full+text w:grocer+| w:home w:hook+it w:in+| w:june w:limit w:login+with w:meno+| w:mutati
      w:my+accoun w:normal w:one+you w:readin+my w:sleep w:sphinx w:stripe w:there+| w:to+go w:vue
      w:wire+it w:yet w:|+do w:|+one w:|+onto
  - weight: 0.13
    features: >
      field:system_structure? w:ahi w:backgr w:check w:cual w:de+sms w:doe+what w:edicio w:fact
      w:game w:get+us w:if+any w:in+backgr w:mainta+| w:matric w:mensua w:mis w:mundo w:nosotr
      w:notebo w:other+| w:our+pdf w:projet w:screen w:set w:small w:source+of w:time+zone
      w:todo+mundo w:transa w:transa+| w:way+we w:|+has w:|+reques
  - weight: 0.12
    features: >
      field:outside_services manner:vague manner:vague? w:accept w:accept+on w:biblio+boa w:boa
      w:camara w:close w:como w:conta+de w:da+conta w:das w:date+| w:de+diez w:doe+not w:get+me
      w:go+back w:hay w:holida w:listin+| w:meno+de w:my w:one+that w:one+| w:parque w:people+use
      w:publis w:que+se w:rate+| w:replac+| w:si+es w:table w:tester w:to+| w:using w:who w:yaml
      w:year+| w:|+licenc
  - weight: 0.11
    features: >
      field:distributed_work field:performance? w:backgr+| w:c w:can+| w:cep w:conseg w:correo w:de
      w:did w:englis+| w:este w:event w:for+error w:german+| w:graph w:host w:is+out w:mapbox
      w:meu+app w:nos+convie w:note+in w:on+is w:permis w:plain w:push w:que+esta w:que+librer
      w:send w:sentry w:set+them w:split w:tarjet+| w:versio+of w:we+pay w:what+our w:which+librar
      w:zone+| w:|+everyo w:|+plug w:|+price w:|+recomm
  - weight: 0.1
    features: >
      act:describe>other field:databases field:databases? field:system_structure w:1+4 w:addres
      w:alread+have w:angula w:archiv+| w:come+back w:dato+con w:de+nota w:elige w:enlace+roto
      w:excel w:flutte+| w:gettin w:handle w:histor w:kotlin w:lay w:librer+para w:made
      w:markdo+render w:memory+| w:must w:no+idea w:no+meu w:not+do w:not+port w:offer w:on+iphone
      w:port+anythi w:py w:route w:servic w:sessio+| w:somebo w:troubl w:uno+| w:up+to w:versu
      w:we+lose w:we+should w:wrappi w:|+acha w:|+change w:|+coloca w:|+elige w:|+fix w:|+get
      w:|+hook w:|+lay w:|+say w:|+when
  - weight: 0.09
    features: >
      field:machine_learning w:14 w:barra w:coloca w:crash w:da+para w:date+picker w:emitir
      w:emitir+nota w:estado w:go w:html+saniti w:in+place w:instea+| w:ios w:its w:json w:lay+out
      w:millon w:millon+de w:mit w:nasty w:not+| w:notifi+| w:number+on w:paid w:para+emitir
      w:para+ler w:plan+only w:planil+| w:qual+biblio w:range w:rehaz w:right+to w:roto
      w:self+hosted w:sistem+| w:sqlalc w:standa w:state w:than w:title+| w:to+host w:typing w:vale
      w:versio+| w:video+call w:visual w:we+alread w:which+are w:while+we w:win+| w:|+also w:|+i
      w:|+plan w:|+rehaz w:|+select w:|+usa
  - weight: 0.08
    features: >
      act:make>checks act:mend>term w:addres+| w:algun w:angula+to w:anyone w:api+para w:be+|
      w:budget+| w:cola w:compon w:criter+de w:crumpl w:deprec w:elige+librer w:evalua w:fichei
      w:foi+descon w:from+angula w:give+me w:grocer w:how+we w:in+browse w:input+| w:it+can
      w:it+should w:it+up w:layout+for w:look+at w:map w:need w:no+guia w:off+by w:on+our w:place+|
      w:plug w:price w:pull w:quai w:s+still w:saniti w:sku w:someth+we w:sprite w:suport w:take
      w:tarea w:will w:win w:year w:|+add w:|+averig w:|+set w:|+sugges w:|+update w:|+usuari
  - weight: 0.07
    features: >
      field:games manner:unknowns manner:unknowns? w:arabic w:blog w:bundle w:cada+uno w:captur
      w:caso+limite w:change+its w:chart+librar w:clean w:con+dato w:create w:diez w:digita w:drag
      w:en w:enough+for w:featur+| w:flag w:flag+| w:for+thi w:for+year w:free+| w:in+for
      w:keep+their w:look+into w:melhor+| w:missin w:near w:need+to w:now+| w:packag+is w:para+gerar
      w:paste w:planil w:port w:python+3 w:read w:recipe w:repeti w:requir w:restru w:sell+|
      w:sensor+readin w:serie w:smalle w:stand w:three+year w:tolera w:window w:wirefr w:with+our
      w:work+out w:yarn w:|+friend w:|+how w:|+migrat w:|+think w:|+typo
  - weight: 0.06
    features: >
      act:make field:programming+ w:add+second w:add+test w:autori w:best+replac w:browse+| w:by+one
      w:calmer w:calmer+layout w:client+en w:codigo w:collab w:compra+| w:concre w:concre+que
      w:config w:constr w:count w:de+codigo w:de+indexa w:debe w:define+requis w:discus w:do+to
      w:en+client w:en+servid w:evalua+| w:field+| w:find+me w:german w:go+about w:goe+| w:haz+que
      w:make+sure w:minimu w:my+pi w:next w:no+| w:not+return w:nota w:of+old w:of+thi w:off
      w:option+| w:our+own w:outro w:people+keep w:pick+best w:pnpm w:propos w:razona w:render
      w:requis w:resizi w:rich w:rich+text w:run+in w:salary w:serie+store w:should+i w:single w:sms
      w:so+they w:socio w:sure+it w:swap+it w:talk+to w:tem w:test+that w:text+editor w:they+should
      w:thi+app w:three+time w:time+serie w:title w:under w:usamo w:visito w:what+you w:would+it
      w:|+after w:|+concre w:|+drop w:|+especi w:|+help w:|+propos w:|+sincro w:|+stop w:|+thi
  - weight: 0.05
    features: >
      act:alter>documents act:ask>decisions act:examine>decisions act:examine>designs
      field:outside_services+ w:acepta+| w:actual+| w:all+other w:also w:argume w:as+altern
      w:at+which w:biblio+de w:booked w:choose+one w:cobrar w:code+with w:commen+| w:de+acepta
      w:de+fila w:de+sistem w:decisi w:descon+| w:dinhei w:escrib+en w:even w:export+| w:fix+it
      w:fix+off w:gerar w:gestor w:got w:i+only w:imagem w:increm w:it+cost w:lector w:lector+de
      w:lectur w:leer w:listin w:logged w:logged+in w:manten w:match+| w:mes+| w:mode w:mode+|
      w:movil+| w:my+hand w:my+own w:na+tela w:one+in w:packag+json w:packag+| w:pagina+de w:pague
      w:paquet w:para+probar w:plano+gratui w:plataf w:plataf+| w:por+onde w:pra w:que+ya w:recurr+|
      w:rename w:requis+de w:save+button w:say+why w:se+pueda w:sugges w:sync w:test+| w:therap
      w:thing+| w:to+each w:to+match w:turn+thi w:up+with w:ve w:which+screen w:writte w:your
      w:|+rename
  - weight: 0.04
    features: >
      act:devise>requirements w:acha w:alcanc w:alcanc+| w:arquit+| w:b w:back+to w:booked+|
      w:caught w:checki w:comman+| w:compra w:de+config w:de+grafic w:de+login w:descon w:do+meu
      w:email w:end+to w:escrit w:escrit+| w:existi w:explai+how w:failur w:feed w:fila+|
      w:file+format w:fluxo w:for+export w:full w:had w:hook w:in+my w:indexa w:into+ticket w:letra
      w:loggin+librar w:mapa w:mapa+| w:me+to w:meu w:mi+app w:migrat w:monta w:not+instal
      w:number+in w:offlin+mode w:onto w:opcion w:out+whethe w:pagina+| w:papel w:para+mostra
      w:pedido+| w:photo+| w:plante w:preco w:propon w:qual w:real w:recomm+one w:recove w:reliab
      w:reliab+| w:rule w:se+perdem w:sendin w:should+talk w:source w:swap+shift w:tambie w:tempo
      w:testin w:that+we w:there+anythi w:they+can w:thi+into w:think+throug w:throug+how w:to+end
      w:togeth+| w:tracki w:typo w:untang w:untang+them w:vouche w:was w:welcom w:what+can w:write
      w:year+of w:|+catalo w:|+google w:|+guarda w:|+monta w:|+plante w:|+propon w:|+todo w:|+troca
  - weight: -0.04
    features: >
      act:devise>other act:examine>documents field:mobile? field:operations+ manner:settled
      manner:settled? w:10 w:2+| w:200+zoom w:31 w:abused w:abused+| w:acceso w:accoun w:achar
      w:adapte+| w:add+them w:agrega w:alguem+conseg w:almace w:alongs w:anothe w:answer+| w:api+|
      w:aplica w:are+not w:are+you w:around+| w:arrow w:as+well w:assume+one w:at+200 w:atra w:audio
      w:avatar+upload w:averag w:backfi w:badge w:bate+com w:behavi w:believ w:borrow w:botao
      w:botao+de w:broken w:bundle+| w:busca+nao w:busine+rule w:by+what w:cambio w:can+charge
      w:capa+de w:car w:cargar w:case+enough w:caso w:catch+up w:cedilh w:change w:classe+|
      w:clave+de w:clear w:cobrar+| w:collec+| w:coming w:como+funcio w:como+modela w:compar+two
      w:compil w:confus+| w:cosa w:cpf w:crea w:criter+| w:da+loja w:daily w:dark w:de+produt
      w:de+teste w:deberi+vivir w:deep w:depend+inject w:deploy w:dessa w:dialog+for w:differ+thing
      w:digit w:direcc w:disagr+about w:divide w:do+it w:do+with w:docume+| w:doe+anythi w:durati+|
      w:e+exager w:edit+| w:en+misma w:en+regist w:entend w:entrar+| w:erro w:estar w:evento w:ex
      w:exager w:exager+| w:expire+| w:expose w:failed w:fake w:fewer w:fewer+| w:figure
      w:figure+out w:firm w:first+run w:flight+| w:focu w:for+that w:forkin+us w:forma w:friday
      w:front w:gantt+view w:get+lost w:going+back w:green+| w:grey+text w:half+want w:hambur+for
      w:happy w:happy+path w:hard w:hazlo w:honest w:ids w:image w:implem+it w:in+betwee w:in+each
      w:in+log w:in+produc w:in+two w:inclui w:inject+| w:input+would w:intent w:is+in w:is+our
      w:is+wrong w:it+bad w:it+down w:it+must w:join w:json+| w:junto w:junto+| w:keep+workin w:kid
      w:latera w:layer+| w:leak+| w:left+on w:leitor+de w:lib w:linter w:local w:lockfi w:logica
      w:logica+de w:logo w:look+like w:mao w:mapa+de w:mas+client w:may w:me+what w:mesmo
      w:mi+correo w:mi+movil w:minha w:mis+amigo w:modo w:much+that w:must+do w:my+wall
      w:nada+quando w:nao+acha w:need+tree w:ningue w:no+accoun w:no+patche w:no+se w:nossa
      w:not+exist w:not+find w:not+reach w:note w:nothin+| w:nuevo w:numero w:nunca w:of+my
      w:old+client w:on+first w:on+pricin w:on+receip w:on+releas w:on+window w:one+databa
      w:one+happy w:only+for w:organi w:orm+| w:ou+e w:our+contac w:our+deploy w:our+share
      w:our+test w:out+where w:para+quem w:parece w:part+of w:partir w:patche+| w:path+case w:payrol
      w:pelo w:petici+| w:picker+| w:pixel w:pizza+| w:plain+langua w:playli w:probar+en w:projet+|
      w:propri+| w:prueba+de w:public+api w:pulsar w:que+dato w:que+mi w:que+situac w:quem+tem
      w:quem+usa w:query+| w:rating w:ready+before w:redise w:reescr w:refact w:remind w:removi
      w:rent+remind w:resolv w:retry w:review+my w:revisa w:rival w:rotate+| w:run+tour
      w:runner+want w:s+data w:s+out w:s+worst w:saying w:sdk+| w:securi w:sensib w:sensit
      w:separa+dato w:servic+| w:sessio w:settle w:should+that w:show+| w:siempr w:siempr+| w:siguie
      w:situac w:small+screen w:so+people w:son w:sql+inject w:stay+apart w:step+| w:stick w:stock
      w:struct+for w:suppor+| w:surviv w:tabla+de w:tarefa w:tenemo w:test+are w:that+follow w:theme
      w:thi+projec w:thing+on w:thread+| w:tienda w:tiny w:to+ask w:to+draw w:to+live w:to+pick
      w:told+me w:tool+| w:toolba w:top w:tour w:tree+in w:trippi w:tv w:twenty w:two+people
      w:type+column w:up+when w:update w:usabil+do w:user+want w:uuid w:vamo w:varian w:varian+|
      w:vem w:vet w:vivir w:want+more w:warnin w:we+do w:we+keep w:we+let w:week+before w:went
      w:what+input w:what+will w:who+s w:wide w:with+depend w:with+keyboa w:with+type w:worker+|
      w:world w:would+piece w:you+d w:you+expect w:you+re w:you+sure w:|+agrega w:|+as w:|+at
      w:|+banco w:|+buscad w:|+carry w:|+code w:|+collec w:|+contri w:|+crea w:|+create w:|+depend
      w:|+employ w:|+feed w:|+figure w:|+genera w:|+half w:|+hazlo w:|+model w:|+muestr w:|+necesi
      w:|+offer w:|+only w:|+ou w:|+pedido w:|+pull w:|+redise w:|+replac w:|+runner w:|+scan
      w:|+scope w:|+shared w:|+short w:|+siguie w:|+someth w:|+star w:|+talk w:|+tenemo w:|+ticket
      w:|+versio
  - weight: -0.05
    features: >
      act:ask>findings act:make>findings act:write>decisions act:write>requirements act:write>term
      field:payments+ manner:upheaval manner:upheaval? w:abre w:acces+| w:accoun+is w:aceite
      w:aceler w:aceler+| w:api+return w:appear w:assess+| w:at+our w:avalia+se w:avatar w:back+|
      w:balanc+or w:bar+| w:bateri w:being w:betwee+| w:binari w:branch+agains w:breadc w:built
      w:buscad w:by+hand w:by+side w:card+or w:case+for w:catego+| w:childr w:claro w:clas+for
      w:clinic w:clock w:codeba+| w:come+up w:como+deberi w:como+voce w:compru+algo w:config+file
      w:consol w:contra+say w:cookbo+of w:copia+de w:copy+of w:core+| w:cortam+do w:could+do
      w:covera+| w:crafte w:csv+| w:cubre w:cuenta+| w:custom+want w:de+integr w:de+mi w:de+otro
      w:decide+que w:deixar w:dejamo w:delete+| w:demai w:deve+ficar w:devolu+| w:divisa w:do+client
      w:do+i w:do+modulo w:donor w:draft+| w:e+melhor w:eleven w:en+cada w:englis w:envio w:enxerg
      w:errado w:estoqu w:exactl w:expiry w:explic+en w:extra w:far w:feel+like w:find+where
      w:findin+only w:finish w:first+versio w:flaky w:flow w:folder+| w:for+me w:for+now w:format+|
      w:fuera+| w:git w:give+up w:given+what w:glance+| w:global w:go+on w:hacemo w:half+my
      w:health+check w:hidden w:hit w:http+| w:hueco w:if+someon w:if+that w:if+they w:in+locals
      w:ingest w:inheri w:inside w:interc w:interf w:invent+| w:is+finish w:isso+| w:it+has w:item+|
      w:just+add w:kafka w:kanban+board w:keep+going w:key+| w:kiosk w:lado w:landlo w:let+people
      w:linked w:listen w:me+whethe w:member w:mi w:mi+cuenta w:montar w:necesi w:nueva w:oculta
      w:oculta+| w:of+common w:office w:on+small w:on+to w:one+anothe w:one+table w:or+go w:out+for
      w:page+for w:palavr w:passpo w:pause w:pay+for w:paypal w:pedido+como w:pedido+de w:perfil
      w:perigo w:picked+up w:pizza w:planne w:plano+de w:portal+| w:presup+| w:privat w:promis
      w:que+conseg w:que+dejamo w:que+entra w:que+fica w:que+precis w:que+quedar w:quedar w:quero+so
      w:rama w:random w:read+| w:recipe+for w:recipe+| w:refund w:remind+| w:rent w:restau+|
      w:return+| w:roadma w:rotati w:round w:route+| w:run w:s+in w:s+no w:s+test w:say+she w:say+|
      w:scope w:se+puede w:see+| w:segund w:sellin w:servid w:seven w:share+link w:share+one
      w:side+by w:side+compar w:sin w:slot w:slow w:so+much w:sprint w:storie w:straig+to
      w:suite+leave w:table+for w:table+or w:table+with w:tarefa+| w:test+for w:text+on w:that+would
      w:they+have w:thi+branch w:thing+stand w:three+differ w:to+read w:to+say w:too+| w:total+|
      w:trade w:trap w:trust+it w:typed w:up+how w:update+| w:v1 w:va w:van+| w:vario w:vez+|
      w:vista w:waitli w:walk w:we+regret w:weight w:where+are w:wifi w:with+way w:withou+forkin
      w:workfl w:worst w:x w:zero w:zoom+| w:|+bateri w:|+client w:|+come w:|+correc w:|+custom
      w:|+findin w:|+health w:|+last w:|+mi w:|+minha w:|+nadie w:|+nao w:|+nice w:|+ningue w:|+no
      w:|+old w:|+or w:|+precis w:|+publis w:|+report w:|+respon w:|+separa w:|+someon w:|+strang
      w:|+swap w:|+take w:|+though w:|+three w:|+where w:|+worker
  - weight: -0.06
    features: >
      act:describe>term act:devise act:make>requirements act:prove>other last:settle w:3+0
      w:accoun+with w:adapte w:adicio w:after+each w:anadir w:androi w:appoin w:approv w:assess
      w:at+glance w:author w:banner+| w:batch w:be+in w:be+using w:beta+| w:bike w:bike+| w:boton
      w:bottom w:bring w:cada w:calcul+de w:case+| w:checko+| w:cien w:classe w:collec w:comple
      w:compru w:con+su w:contra w:contro+| w:convin w:cookbo w:counci w:counte w:dashbo w:de+base
      w:de+mercad w:disk w:do+arquiv w:doi w:domain w:done w:downlo+withou w:durati w:during
      w:easier+to w:ebook w:es+peligr w:esm w:esm+| w:even+for w:export+or w:eye+| w:featur+reques
      w:file+in w:fix w:for+all w:for+more w:for+shaky w:forkin w:fuera+para w:get+at w:grown
      w:here+s w:hurt w:i+d w:i+keep w:i+signed w:if w:in+one w:inbox w:inteir w:is+copied w:judge
      w:judge+whethe w:kanban w:kill w:langua+| w:leak+memory w:levar w:lock w:loja w:make+sense
      w:mal w:mano w:mark w:market w:md w:median+| w:memory+until w:mercad w:mercad+pago w:merge+|
      w:metric w:monore+com w:muestr w:mum+could w:next+| w:noise w:noise+| w:not+know w:note+|
      w:now w:num+monore w:one+of w:one+wareho w:online w:our+custom w:our+publis w:oursel
      w:para+elegir w:parada w:parada+| w:parame w:pasan w:paso w:passa w:patch w:patche w:pela
      w:peligr w:pena+dividi w:people+| w:petici w:pick+up w:picked w:podem w:portal w:presup
      w:projec w:publis+token w:pupil w:recomm w:refere+| w:releas+candid w:reorde w:repo+|
      w:reposi+num w:rest+| w:revenu w:s+wrong w:sdk w:semana+| w:semver w:senha+| w:set+up w:settin
      w:sign w:still+call w:still+get w:store+| w:subcom w:ten+minute w:teste+para w:them+as
      w:think+of w:thirty w:tipo+| w:to+us w:toast w:toda w:token w:told w:tre w:try+|
      w:ultima+actual w:until+box w:up+by w:up+| w:upgrad+| w:url+| w:value w:vao w:we+can w:web+|
      w:what+we w:whenev w:who+has w:wishli w:word+for w:workfl+| w:would+trip w:wrong+with
      w:you+think w:|+addres w:|+adicio w:|+barcod w:|+bring w:|+cover w:|+did w:|+each w:|+everyt
      w:|+explai w:|+gente w:|+judge w:|+link w:|+lista w:|+menu w:|+next w:|+nos w:|+passa
      w:|+sessio w:|+undo
  - weight: -0.07
    features: >
      act:alter>designs last:devise w:aba w:accept+criter w:add+side w:adult w:again+| w:agenda
      w:agreed w:album w:along+with w:amigo w:any+custom w:arquiv+| w:arrang w:articl w:assert
      w:assume w:atuali w:aviso w:badly w:biblio w:botone w:call+it w:can+they w:carry w:check+you
      w:choice+is w:cli+| w:codigo+| w:conseg+ler w:copia w:corrig+| w:cortam w:could+not w:d+regret
      w:de+public w:defaul w:depend+| w:develo w:devolu w:differ w:doe+thi w:dua w:earn+place
      w:em+que w:entrie w:esta w:estao w:everyt+| w:existe+| w:explai w:falta w:file+it
      w:five+sectio w:floris w:floris+| w:for+cancel w:for+five w:friend+| w:fronte w:going+to
      w:guide w:have+no w:hole w:i+can w:i+drop w:icon+mean w:implem+| w:input+are w:into+its
      w:invali+| w:is+pale w:is+right w:it+so w:job w:last+month w:left+in w:list+| w:lost w:md+|
      w:mean w:mean+| w:medica w:micros+| w:minute w:modela w:month+s w:mum w:my+mum w:newcom w:nice
      w:one+more w:one+proces w:open+| w:or+hambur w:other+s w:output+| w:pale w:pale+grey w:passo
      w:passwo+| w:patter w:paying+| w:piece w:print+| w:propri w:public w:py+| w:qualit
      w:que+cortam w:queda w:quero w:quiosq w:readab+for w:readin+| w:record+| w:relato w:report
      w:respon+| w:rotate w:s+right w:saved w:second+| w:seguin w:she+could w:smalle+versio w:tap
      w:tarda w:teach w:team w:tell+what w:that+page w:that+they w:themse w:they+be w:they+do
      w:ticket+| w:to+change w:to+friend w:to+open w:todo w:tree+of w:troca+| w:tutori w:two+hundre
      w:two+mainta w:ultimo w:upload+| w:usabil w:using+thi w:vierne+| w:viewer w:watch w:what+give
      w:what+it w:when+you w:why+doe w:with+that w:zoom w:|+app w:|+bookma w:|+desde w:|+e w:|+for
      w:|+gift w:|+pin w:|+produc w:|+quiero w:|+rework w:|+rewrit w:|+sort w:|+still w:|+widget
  - weight: -0.08
    features: >
      act:compare>checks last:describe w:1 w:ahora w:alguie w:bookma w:broke w:call+in w:callba
      w:caminh w:candid w:caso+raro w:catalo w:catch w:choice w:choosi w:cleare w:click w:compos
      w:conseg+fazer w:consul w:contac w:cope+| w:covera w:dado+| w:demo+| w:descar w:descob+que
      w:desenh+| w:dev w:disagr w:django w:doe+that w:door w:dropdo w:earn w:easier w:ela w:entiti
      w:entra w:entreg+| w:eso w:etapa+| w:everyw+| w:expire w:fail w:feria w:fetch w:ficar w:fork
      w:gantt w:goe w:habria w:habria+que w:he w:how+to w:i+ll w:i+open w:in+export w:instan
      w:instea w:invali w:invita w:invite w:is+suite w:it+do w:it+need w:its+own w:like+it w:link+|
      w:lista+de w:lista+| w:little w:locals+| w:logic w:menu w:might w:mobile+app w:mock+up w:nada
      w:of+commen w:older w:on+same w:or+one w:pagina+inicia w:para+tre w:partne w:pasta
      w:pdf+export w:poke w:pricin+page w:projec+| w:prueba+| w:pull+reques w:quai+dado w:que
      w:querem w:recome w:recome+| w:red+| w:region w:reques w:rework w:row+| w:s+least w:satisf
      w:school+| w:ship+| w:short+| w:side w:smoke w:string w:struct w:suite+| w:svg w:tabela
      w:tela+| w:tenga w:tenga+su w:thi+| w:thread w:touche w:trip+up w:us+anythi w:ve+alread
      w:verifi w:webhoo+de w:what+doe w:who+is w:widget+| w:workin w:workou w:would+i w:xml
      w:xml+import w:|+cada w:|+every w:|+permit w:|+podcas w:|+querem w:|+record w:|+server
      w:|+studen
  - weight: -0.09
    features: >
      act:examine>requirements act:write>checks field:dependencies+ field:identity w:0 w:acesso
      w:again w:any+way w:are+we w:are+worth w:becaus w:beta w:betwee w:book w:bump+| w:can+be
      w:celula+| w:column+| w:come+from w:compar w:compar+misma w:contin w:copied w:copyri
      w:copyri+year w:critiq w:csv w:cuando w:deleti w:demo w:dia w:do+lancam w:do+what w:do+you
      w:docker w:doe+it w:empres w:en+mi w:entire w:escolh+de w:eye w:filter w:findin w:gift
      w:gift+card w:going w:has+no w:here w:in+month w:it+out w:it+to w:item w:keyboa w:know+it
      w:known w:land w:least w:like+to w:line w:live+| w:loader w:locals w:login+| w:machin+|
      w:matche w:model+| w:module+| w:modulo+de w:name w:not+see w:odd w:on+each w:on+shared
      w:one+long w:own w:plan+| w:previo w:proble+| w:profil w:que+caso w:que+hay w:que+probar
      w:questi+| w:quick w:quiere w:regra w:regra+de w:restau w:result+| w:ring w:s+member w:safe
      w:say w:sense+to w:sessao w:shaky w:shaky+hand w:she w:shell w:signed+in w:site+| w:su+base
      w:tabla w:techni w:they+re w:thinki w:tipo w:to+store w:ultima w:up+at w:vai w:verdic w:vierne
      w:vulner+| w:we+ve w:what+happen w:when+i w:when+they w:which+should w:with+| w:would+we
      w:|+api w:|+browse w:|+calend w:|+critiq w:|+descob w:|+en w:|+given w:|+here w:|+implem
      w:|+junta w:|+leitor w:|+me w:|+my w:|+over w:|+remove w:|+shoppe w:|+split w:|+use w:|+webhoo
      w:|+write
  - weight: -0.1
    features: >
      field:credentials+ field:performance+ field:user_interfaces+ longer:12 w:43 w:anythi+about
      w:aos+pouco w:apart w:area w:be+free w:build w:capa w:cart+| w:clave w:comand w:compan
      w:comput+| w:conclu w:consta w:copie w:could+read w:criter w:deserv w:deve w:diz w:email+|
      w:empty w:endpoi+| w:esse w:extern w:faz+| w:featur+should w:feel+that w:for+hour w:for+one
      w:functi w:glance w:hand+| w:helper+return w:her w:intere+| w:is+thi w:let+me w:let+you
      w:live+in w:manter w:meal w:modulo+| w:mudari w:my+tablet w:nothin w:of+1 w:open+issue w:or
      w:orm w:our+packag w:page+on w:pagina w:pas w:post+| w:pouco w:pouco+| w:que+gente w:quiero
      w:reader+| w:releas w:requir+| w:role w:runnin w:s+messag w:screen+for w:semana w:sense
      w:signat w:skip w:snapsh w:storag w:studen w:ter w:thermo w:though w:thumbn w:tira w:to+stop
      w:today w:todo+| w:which+scenar w:|+build w:|+contro w:|+helper w:|+mail w:|+please w:|+puede
      w:|+que w:|+requir w:|+suite w:|+tira
  - weight: -0.11
    features: >
      manner:sweeping manner:sweeping? w:0+| w:200 w:aluno w:away+| w:banner w:bug+| w:catego
      w:close+it w:coisa w:contri w:custom+s w:de+negoci w:dejalo w:descri w:design w:do+frete
      w:draft w:e w:else+| w:emaile w:escola w:etapa w:expect w:final w:funcio+| w:grey w:hand
      w:have+| w:id w:if+i w:is+one w:junta w:label+| w:layout+| w:left w:leitur+| w:love w:median
      w:member+| w:monore w:nadie w:no+celula w:on+here w:open+source w:or+do w:ordem w:otro
      w:overla w:own+| w:packag+have w:pacote w:paid+| w:panel w:raro w:read+file w:receiv
      w:report+| w:right+| w:s+smalle w:sample w:saturd w:saturd+| w:script w:se+entien w:sectio+|
      w:sent w:sentid+que w:solo+dime w:splitt w:spread w:sql w:star w:target w:time+| w:timer
      w:to+have w:to+our w:to+releas w:total w:twelve w:us+to w:usuari+| w:view+| w:wall
      w:what+should w:which+would w:why w:|+all w:|+dejalo w:|+descri w:|+diz w:|+have w:|+it
      w:|+mock w:|+our w:|+solo
  - weight: -0.12
    features: >
      field:credentials w:about+to w:at+99 w:away w:busine w:call w:can+not w:checkl+for w:clas
      w:club w:cockpi w:cockpi+| w:code w:commit w:detail w:deveri w:dividi w:diz+que w:entreg
      w:estamo+mandan w:everyw w:eviden+| w:extens w:green w:if+we w:invoic w:is+not w:lancam
      w:laptop w:layer w:load w:mail+| w:mes w:messag+| w:mixpan w:mixpan+| w:nine w:or+no w:ordena
      w:our+xml w:outsid w:path w:person w:primar w:primei+versao w:que+| w:quien w:readab w:readme
      w:redo w:rememb w:second w:senha w:six+month w:so+quero w:tab+| w:that+way w:think w:too+much
      w:tool w:unlock+| w:vez w:wait+| w:we+could w:we+need w:well+| w:will+be w:will+we w:with+cost
      w:with+one w:word w:|+audit w:|+conver w:|+corrig w:|+invest w:|+pagina w:|+put w:|+teste
      w:|+that
  - weight: -0.13
    features: >
      act:prove field:credentials? last:prove w:1+0 w:8 w:amount+| w:anade w:anythi+| w:apart+from
      w:banco w:behave w:build+it w:build+| w:called w:case+are w:celula w:codeba w:congel w:corrig
      w:de+cada w:de+| w:del w:design+| w:donati w:dos+vece w:drop+| w:edit w:es+lo w:especi w:fall
      w:fazer w:first+| w:follow w:for+order w:go+or w:have+one w:holdin w:i+want w:implem w:invent
      w:launch w:leitur w:lo+que w:machin w:micros w:minimo+que w:mock w:model w:my+phone w:no+go
      w:of+one w:operat w:opinio+| w:order+| w:other+projec w:pessoa w:proble w:produt w:public+|
      w:qualqu+coisa w:query w:rather w:rather+than w:reason w:refaz w:regist w:reset w:schedu
      w:school w:ser w:since w:spend w:tablet+| w:teste+do w:three+plan w:throug w:we+d w:|+anade
      w:|+close w:|+if w:|+refaz
  - weight: -0.14
    features: >
      act:ask>term w:99 w:archit+md w:are+they w:base+de w:bot w:can+read w:cli w:cookie w:dime
      w:do+carrin w:do+in w:doing w:employ w:finish+| w:for+it w:frete w:given w:hambur w:hora
      w:inject w:it+work w:lift w:make+it w:mayor w:negoci w:numeri w:of w:of+our w:on+every
      w:or+just w:out+of w:owner w:passwo w:refere w:referr w:releas+| w:repo w:se w:solo+diagno
      w:stall+at w:subscr w:tab+or w:that+other w:turn w:until w:user+| w:versao+| w:what+s
      w:which+featur w:with+no w:|+regist w:|+volunt
  - weight: -0.15
    features: >
      field:operations? field:system_structure+ object:findings w:automa w:balanc w:base w:cadast
      w:check+that w:conver+| w:discou w:draw w:each+time w:entien w:especi+| w:grande+| w:hide+|
      w:intere w:into w:it w:it+s w:langua w:leave w:ll w:lo+minimo w:more+than w:nightl w:not+tell
      w:number w:on+that w:out+| w:para+escolh w:paymen w:permit w:person+| w:pick+| w:pollin
      w:presen w:previe w:que+es w:quote w:really w:resolv+| w:rest w:runner w:s w:sair w:sale
      w:sort w:tag w:termin w:there+any w:thing+to w:trying w:up+in w:url w:vece+| w:ver w:volunt
      w:whatev w:which+part w:|+delete w:|+desenh w:|+keep w:|+si w:|+tela
  - weight: -0.16
    features: >
      field:analytics manner:fault manner:fault? w:600 w:ao w:aparec w:app+| w:are+redund w:backup
      w:change+| w:choke w:choke+on w:dialog w:es w:free+weeken w:got+one w:guest w:hour+| w:i+have
      w:i+ve w:inicia w:levant w:menu+| w:not+delete w:off+| w:probar w:red w:redund w:redund+|
      w:rewrit w:sem w:should+be w:so w:strang w:ten w:tiene+sentid w:to+try w:upgrad w:withou
      w:|+cria w:|+list w:|+show w:|+with
  - weight: -0.17
    features: >
      field:analytics? w:action w:algo w:archiv+or w:averig w:biblio+| w:buildi w:can+use w:cria
      w:cut w:desenh w:ever w:fuera w:hundre w:import w:keep+asking w:lab w:look+| w:many w:no
      w:or+hide w:out+as w:progra w:quanti+| w:record w:sair+do w:scan w:schema w:stall w:start
      w:straig w:those w:to+add w:to+do w:to+get w:verify+for w:wareho w:|+escrev w:|+hay w:|+just
      w:|+tab
  - weight: -0.18
    features: >
      act:devise>designs manner:tiny manner:tiny? manner:upheaval+ w:actual w:amount w:aos w:at+my
      w:belong+in w:camada w:cart w:chart+| w:damage w:escrev w:give w:grande w:have w:how+much w:in
      w:leitor w:lifeti w:merge w:our+user w:out+how w:paying w:quem w:sectio w:serve w:so+that
      w:table+| w:their+own w:thing w:wait w:would+people w:|+suppor
  - weight: -0.19
    features: >
      last:alter manner:irreversible manner:irreversible? w:acopla w:alguem w:along w:avalia+acopla
      w:bookin w:cancel w:contai w:cuenta w:databa+| w:depend+do w:descob w:flat w:go+throug
      w:have+to w:hora+| w:idea w:like w:one+shop w:opinio w:que+podria w:read+our w:result w:row
      w:save w:shop+to w:trip w:unlock w:which+of w:|+idea w:|+is w:|+nobody w:|+review
  - weight: -0.2
    features: >
      act:describe>documents manner:sweeping+ w:1+| w:analyt w:colour w:comput w:core w:could
      w:donde w:emplea w:four w:le w:manage w:mistak+for w:much w:open w:para+que w:pricin w:put
      w:questi w:reposi+| w:somewh w:swappe w:swappe+| w:their w:transl w:true w:type w:unit
      w:versao w:visibl w:voce w:weeken w:weeken+| w:wheel w:whole w:would w:|+docume w:|+entreg
      w:|+es w:|+tiene w:|+tool
  - weight: -0.21
    features: >
      field:accessibility w:admin w:bucket w:bump w:cache w:carrin w:checko w:copy w:handin w:leak
      w:mobile w:parte w:pickin w:pin w:pr w:regret w:reques+| w:same
  - weight: -0.22
    features: >
      act:ask>documents field:user_interfaces? w:answer w:be+able w:choose w:d+like w:deberi
      w:endpoi w:exampl+in w:for+podcas w:podcas w:post w:precis w:se+pierde w:system+| w:to+be
      w:undo w:upload w:ve+got w:we+know w:which+| w:|+go w:|+on w:|+there w:|+vale
  - weight: -0.23
    features: >
      field:product_planning field:product_planning? manner:tiny+ w:able w:able+to w:about+our
      w:ante+de w:checkb w:checkl w:confus w:d w:estamo w:fit w:it+on w:mistak w:old w:patien
      w:progre w:reader w:severa w:stay w:vulner w:way+for w:way+| w:where+would w:|+archiv
      w:|+librar w:|+resolv
  - weight: -0.24
    features: >
      act:alter>other last:ask w:ask+for w:deal w:depend w:diagno+| w:fica w:happen w:hide w:inform
      w:mandan w:me+| w:quanti w:sentid w:signed w:test w:vece w:|+decide w:|+people
  - weight: -0.25
    features: >
      manner:vague+ w:ante w:client+| w:everyt w:minimo w:misma w:output w:people w:pierde w:prueba
      w:queue w:scroll w:we w:|+de w:|+right
  - weight: -0.26
    features: >
      w:acces w:add w:anythi w:behind w:folder w:gente w:has+its w:lo w:nobody w:quando w:re w:solo
      w:tell w:three w:vale+pena w:webhoo w:with+exampl w:|+com w:|+two
  - weight: -0.27
    features: >
      w:are w:as w:before w:com w:combin w:custom+| w:dos w:enough+| w:helper w:ignore w:left+|
      w:log w:need+| w:only w:podria w:reach w:remove w:they w:we+re w:week w:you w:|+escolh
      w:|+pick w:|+slider
  - weight: -0.28
    features: >
      field:testing field:testing? manner:wish manner:wish? w:audit w:button+| w:campo w:decide
      w:in+issue w:proces
  - weight: -0.29
    features: >
      field:privacy w:export w:most w:pedido w:pick w:repeat w:right w:weekly+| w:|+should
  - weight: -0.3
    features: >
      act:write field:identity? last:write w:bad w:belong w:one+free w:pop w:scenar w:shoppe w:tab
      w:ticket w:tudo w:|+why
  - weight: -0.31
    features: >
      act:ask>checks field:databases+ w:any+of w:contro w:diagno w:elegir w:idea+| w:toggle
      w:twice+| w:worth w:|+por
  - weight: -0.32
    features: >
      act:alter act:alter>term act:order act:write>other field:security field:security? w:dado
      w:lexer w:long w:modulo w:primei
  - weight: -0.33
    features: >
      act:ask>requirements object:documents w:compro w:confir w:hour w:na w:reserv w:short
  - weight: -0.34
    features: >
      w:branch w:compar+| w:on+my w:phone w:should w:tablet
  - weight: -0.35
    features: >
      w:each w:print w:return w:system w:that+|
  - weight: -0.36
    features: >
      w:get w:hay+que w:qualqu w:respon w:someon w:tiene w:when
  - weight: -0.37
    features: >
      w:do+| w:feel w:lista w:puede w:where+they
  - weight: -0.38
    features: >
      w:header w:how+should w:key w:out w:server w:thi
  - weight: -0.39
    features: >
      w:intern w:su w:teste w:tree w:view w:we+have
  - weight: -0.4
    features: >
      w:five w:me+where w:spec w:vendor
  - weight: -0.41
    features: >
      manner:wish+ w:funcio w:manual w:slider w:unders w:weekly
  - weight: -0.42
    features: >
      act:mend>other last:make w:better w:card w:column w:exampl w:instea+of w:messag w:module
      w:monoli
  - weight: -0.43
    features: >
      w:new w:one w:usuari w:|+avalia
  - weight: -0.44
    features: >
      w:any w:avalia w:differ+| w:verify w:|+priori w:|+se
  - weight: -0.45
    features: >
      longer:6 w:calcul w:docume w:issue+| w:resear
  - weight: -0.46
    features: >
      act:mend w:find+out w:share
  - weight: -0.47
    features: >
      field:accessibility? w:ask w:por+que w:twice w:work+|
  - weight: -0.48
    features: >
      w:from w:link w:order
  - weight: -0.49
    features: >
      w:escolh w:first w:where
  - weight: -0.5
    features: >
      w:screen+| w:separa w:|+resear
  - weight: -0.51
    features: >
      field:documentation? w:conver
  - weight: -0.52
    features: >
      field:documentation w:reposi w:|+choose
  - weight: -0.53
    features: >
      w:in+our
  - weight: -0.54
    features: >
      field:programming? w:part
  - weight: -0.55
    features: >
      w:al w:more w:show
  - weight: -0.56
    features: >
      w:two
  - weight: -0.57
    features: >
      w:button w:comman w:list w:make w:priori
  - weight: -0.58
    features: >
      field:privacy? last:examine w:box w:shared w:|+we
  - weight: -0.59
    features: >
      w:downlo w:phone+| w:tela w:too
  - weight: -0.6
    features: >
      w:client w:nao
  - weight: -0.61
    features: >
      w:about w:|+could
  - weight: -0.64
    features: >
      w:for+| w:|+let
  - weight: -0.67
    features: >
      w:by
  - weight: -0.68
    features: >
      last:compare last:mend w:plan
  - weight: -0.69
    features: >
      w:be
  - weight: -0.71
    features: >
      object:requirements
  - weight: -0.76
    features: >
      w:never w:suite w:them+|
  - weight: -0.77
    features: >
      w:issue
  - weight: -0.8
    features: >
      w:page
  - weight: -0.81
    features: >
      w:case
  - weight: -0.82
    features: >
      w:delete
  - weight: -0.83
    features: >
      w:em
  - weight: -0.87
    features: >
      w:entre w:just
  - weight: -0.88
    features: >
      w:|+give
  - weight: -0.89
    features: >
      w:custom
  - weight: -0.9
    features: >
      w:them
  - weight: -0.92
    features: >
      mood:statement
  - weight: -0.95
    features: >
      w:every
  - weight: -1.04
    features: >
      object:checks
  - weight: -1.06
    features: >
      field:user_interfaces
  - weight: -1.13
    features: >
      w:user
