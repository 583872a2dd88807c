# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.6
bands:
  - weight: 1.97
    features: >
      mood:question
  - weight: 1.92
    features: >
      w:altern
  - weight: 1.64
    features: >
      w:|+see
  - weight: 1.61
    features: >
      w:for+our
  - weight: 1.59
    features: >
      act:compare>other
  - weight: 1.49
    features: >
      w:|+find
  - weight: 1.45
    features: >
      term:a_dependency's_health
  - weight: 1.42
    features: >
      w:react
  - weight: 1.37
    features: >
      w:cron+|
  - weight: 1.36
    features: >
      act:compare
  - weight: 1.35
    features: >
      w:altern+to w:geocod w:openst
  - weight: 1.34
    features: >
      w:duckdb w:free
  - weight: 1.27
    features: >
      w:read+up
  - weight: 1.26
    features: >
      w:blueto
  - weight: 1.22
    features: >
      w:|+integr
  - weight: 1.2
    features: >
      w:vs
  - weight: 1.19
    features: >
      term:a_comparison+ term:finding_out? w:melhor+no
  - weight: 1.14
    features: >
      w:ship+these
  - weight: 1.13
    features: >
      w:which
  - weight: 1.11
    features: >
      w:polar
  - weight: 1.07
    features: >
      w:heic w:heic+| w:servic+de
  - weight: 1.04
    features: >
      act:compare>term w:cheape
  - weight: 1.02
    features: >
      w:is+there w:licenc
  - weight: 1.01
    features: >
      w:decent w:|+compar
  - weight: 1.0
    features: >
      term:libraries_and_tools? w:en+produc w:pro+|
  - weight: 0.99
    features: >
      w:speech w:whethe
  - weight: 0.96
    features: >
      terms:1 w:|+will
  - weight: 0.94
    features: >
      w:ffmpeg w:fortun
  - weight: 0.92
    features: >
      w:yjs
  - weight: 0.91
    features: >
      w:melhor w:month+| w:zigbee
  - weight: 0.9
    features: >
      w:can+i w:convie+para
  - weight: 0.89
    features: >
      w:exchan w:redi
  - weight: 0.88
    features: >
      field:law field:law?
  - weight: 0.87
    features: >
      act:examine>term terms:2 w:|+tauri
  - weight: 0.86
    features: >
      w:bindin w:these+icon w:|+can
  - weight: 0.84
    features: >
      w:gb
  - weight: 0.83
    features: >
      w:abando+| w:pivot w:solved w:tauri
  - weight: 0.82
    features: >
      w:js
  - weight: 0.81
    features: >
      w:electr w:meilis w:these
  - weight: 0.8
    features: >
      w:approa w:check+whethe w:cron w:substi w:widget w:|+check
  - weight: 0.79
    features: >
      longer:20 w:printi
  - weight: 0.78
    features: >
      w:80+000 w:mira+que w:ocr w:svelte
  - weight: 0.77
    features: >
      w:if+so w:usar
  - weight: 0.76
    features: >
      act:examine>other w:text w:that+do
  - weight: 0.75
    features: >
      w:bun w:mkdoc w:other+is w:|+mkdoc
  - weight: 0.74
    features: >
      act:examine w:blueto+| w:find+free w:we+use w:web+blueto
  - weight: 0.72
    features: >
      w:best w:portug w:seat w:us
  - weight: 0.71
    features: >
      w:node
  - weight: 0.7
    features: >
      w:con+please w:encodi w:exist+for w:paid+templa w:|+pro
  - weight: 0.69
    features: >
      w:buscar w:|+mira
  - weight: 0.68
    features: >
      w:at+all w:europe w:react+| w:|+look
  - weight: 0.67
    features: >
      w:free+tier w:look+for w:nat w:nuestr+modelo w:tier
  - weight: 0.66
    features: >
      w:4+| w:cope+with w:exchan+rate w:i+need
  - weight: 0.65
    features: >
      w:convie w:java w:panda+| w:tilde+|
  - weight: 0.64
    features: >
      w:archit+| w:livre w:|+pesqui
  - weight: 0.63
    features: >
      field:embedded_systems+ w:backen+| w:|+wire
  - weight: 0.62
    features: >
      w:handwr w:maplib w:maplib+para w:suit+us
  - weight: 0.61
    features: >
      w:else+is w:what+else
  - weight: 0.6
    features: >
      w:check+if w:gpl w:lodash w:mira w:see
  - weight: 0.59
    features: >
      term:finding_out w:our+| w:simila
  - weight: 0.58
    features: >
      w:autome w:electr+for w:for w:or+electr w:tauri+or w:that+cover
  - weight: 0.57
    features: >
      w:like+our w:nos w:planni
  - weight: 0.56
    features: >
      w:etsy w:etsy+s w:para w:plausi w:plausi+| w:printe+| w:|+doe w:|+nat
  - weight: 0.55
    features: >
      w:aguant w:do+other w:home+screen w:moment w:wire
  - weight: 0.54
    features: >
      w:abando w:find w:panda w:up+on w:well+enough
  - weight: 0.53
    features: >
      w:databa+that w:handwr+delive w:|+other
  - weight: 0.52
    features: >
      term:a_comparison? w:firmwa+| w:for+handwr w:leafle w:nosso w:runtim w:suppor w:us+|
  - weight: 0.51
    features: >
      w:arm64+archit w:comerc+| w:cost w:for+arm64 w:ignora w:on+how w:puedo
  - weight: 0.5
    features: >
      w:80 w:doe w:fastes w:|+existe
  - weight: 0.49
    features: >
      field:localisation? w:000 w:can+meilis w:cope w:cypres+| w:for+small w:good w:i+m
      w:meilis+cope w:or+cypres w:playwr+or w:spellc w:term w:|+chart w:|+playwr
  - weight: 0.48
    features: >
      w:lighte w:limit+on w:lookin w:obliga w:pago+| w:these+day w:tilde w:|+da w:|+which
  - weight: 0.47
    features: >
      w:alread+| w:calend+| w:go+| w:icon w:m w:pi w:raspbe w:raspbe+pi
  - weight: 0.46
    features: >
      w:bank+statem w:chat w:genera w:mete w:packag w:templa+| w:what+did w:winner w:|+mete
  - weight: 0.45
    features: >
      w:blueto+scale w:calend w:embuti w:neste w:provee w:tempor
  - weight: 0.44
    features: >
      field:dependencies? w:abrir+arquiv w:detect w:gap w:heroku w:how+do w:on+calend w:out+which
      w:packag+count w:pena w:pode+ir w:up+agains
  - weight: 0.43
    features: >
      term:libraries_and_tools w:affect w:affect+us w:atribu w:charge w:en+markdo w:got+| w:integr
      w:photo w:that+affect w:use w:with+it
  - weight: 0.42
    features: >
      w:bill+double w:comerc w:hay+| w:i+sell w:mejor w:num w:see+what w:sell w:|+ha
  - weight: 0.41
    features: >
      act:ask>other w:alguma w:at+what w:de+correo w:do+not w:from+my w:is+shutti w:mai w:merece
      w:perdem+| w:shutti w:shutti+down w:third
  - weight: 0.4
    features: >
      w:2+millio w:all+| w:around w:estati w:except w:how+often w:ja w:monito w:often w:point
      w:s+api w:there w:there+someth w:|+evalua
  - weight: 0.39
    features: >
      w:adopt w:agains w:dato+de w:modelo+de w:on+raspbe w:postal w:postal+addres w:recurr+event
      w:shop w:site w:|+switch
  - weight: 0.38
    features: >
      w:few w:have+that w:hosted w:markdo w:move+to w:on+it w:optimi w:our+depend w:pro w:python+|
      w:what+are w:|+ja
  - weight: 0.37
    features: >
      w:5 w:dato w:en+portat w:font w:i+close w:must+have w:normal+| w:scale w:up w:websoc+|
  - weight: 0.36
    features: >
      w:date w:do+they w:engine+| w:ha w:ir w:perder w:pull+in w:see+whethe w:sharp w:tracke+offer
      w:wasm w:weigh w:|+weigh
  - weight: 0.35
    features: >
      w:celery w:coloca+no w:cover w:do w:europe+| w:hunt w:in+europe w:japane w:justif w:perceb
      w:perdem w:someth w:suit w:switch w:to+it w:well w:what+do w:|+hunt w:|+justif w:|+shop
      w:|+stripe
  - weight: 0.34
    features: >
      manner:and_build_it manner:and_build_it? w:are+our w:arm+archit w:arquiv w:attrib w:could+go
      w:exist w:for+exchan w:format+for w:js+| w:please+| w:practi w:repres w:site+genera
      w:there+standa w:vite+| w:|+essa w:|+lose
  - weight: 0.33
    features: >
      w:arm64 w:brasil w:mine w:nota+fiscal w:pesqui w:readin w:statem
  - weight: 0.32
    features: >
      w:chave+de w:down w:it+| w:jogo w:jump+to w:live w:mainta w:qual+servic w:risky w:ruff w:slip
      w:text+file w:whethe+it w:work
  - weight: 0.31
    features: >
      terms:3 w:barcod w:both w:delive w:heard w:is+left w:next+month w:set+with w:to+gues w:work+on
  - weight: 0.3
    features: >
      field:games? field:programming w:2 w:cost+| w:de+produc w:double+| w:fastes+| w:for+forty
      w:fuzzy w:herram w:licenc+of w:parcel+| w:printi+| w:provid w:que+implic w:render+| w:sabe
      w:self+hostin w:ship w:size w:|+printi
  - weight: 0.29
    features: >
      field:testing+ w:algum w:arm w:around+it w:as+opcoe w:doe+| w:firmwa w:font+| w:for+my
      w:iphone w:nos+| w:of+us w:on+arm w:opcoe w:other w:para+nos w:per w:stage w:stripe+|
      w:|+aguant
  - weight: 0.28
    features: >
      w:50 w:allowe+to w:con+cada w:connec w:gues w:includ w:markdo+| w:or+is w:playwr w:please
      w:prefer w:recurr w:reorga w:search+| w:six+year w:sqlite w:static+site w:stream+| w:texto
      w:to+send w:to+use w:|+got w:|+procur
  - weight: 0.27
    features: >
      w:beat w:brasil+| w:claim+to w:falar w:fiscal w:garden w:impres+termic w:last+releas
      w:my+notebo w:pad w:qr w:replac w:safari w:slug w:termic w:that+run w:throug+what w:|+slug
      w:|+summar w:|+try
  - weight: 0.26
    features: >
      field:embedded_systems field:embedded_systems? w:4 w:chave w:da+pra w:dead+| w:faz+troca
      w:for+thirty w:game+| w:i w:is+dead w:librer w:option+for w:para+genera w:parcel w:pay
      w:printe w:protot w:romper w:shut w:symbol w:templa w:vite w:work+with
  - weight: 0.25
    features: >
      field:dependencies w:alread w:barcod+| w:credit w:cypres w:de+arquiv w:for+us w:fuzzy+matchi
      w:hostin w:implic w:isso w:jump w:keyclo w:modelo w:now+that w:offer+| w:our w:pago w:size+|
      w:that w:third+partie w:|+read w:|+under
  - weight: 0.24
    features: >
      act:make>term w:around+for w:availa w:averig+si w:duplic+| w:gzip w:meno w:onde w:ou w:pdf
      w:pdf+librar w:pi+5 w:plugin+| w:procur w:produc w:static w:van w:whispe w:|+busca w:|+redi
  - weight: 0.23
    features: >
      field:cloud_costs? term:a_dependency's_health? w:altern+hay w:archit w:backen w:gain w:mejor+|
      w:over+| w:party+| w:que+altern w:rate w:review+| w:rust w:websoc w:|+como
  - weight: 0.22
    features: >
      w:19 w:allow w:allowe w:app w:browse w:date+for w:down+in w:existe w:i+write w:in+june
      w:invest+que w:librar+we w:lose w:month w:motore w:motore+de w:node+| w:only+want w:partie
      w:prisma w:public+holida w:sound w:time+zone w:tunnel w:vault w:video w:way+to w:|+survey
  - weight: 0.21
    features: >
      act:settle>term w:binary+| w:cloudf w:compar+with w:event+| w:for+free w:gratui w:gratui+|
      w:is+single w:it+for w:kb w:librer+de w:mas w:nuestr w:parser+should w:self w:switch+to
      w:take+its w:use+| w:visito+| w:vue+| w:weigh+up w:what+| w:whiche w:|+reques w:|+who
  - weight: 0.2
    features: >
      field:outside_services? w:api w:api+de w:busca w:claim w:cola+de w:correo+| w:de+excel
      w:de+tarea w:diga w:ending w:fly w:fly+| w:kit w:kotlin+| w:let+us w:m+tempte w:my+next
      w:option w:over w:png w:portat w:proyec+| w:python w:still+mainta w:tempte w:tempte+to
      w:to+know w:with+react w:|+2
  - weight: 0.19
    features: >
      act:ask>designs term:finding_out+ w:2+0 w:aggreg w:auth0 w:auth0+| w:compar+keyclo
      w:design+our w:engine w:enough w:essa w:file w:flutte w:forty w:health w:how w:let+third w:on
      w:picker+for w:place w:produc+| w:rely w:rely+on w:shortl w:stream w:we+store w:yet+| w:zone+|
      w:|+auth0 w:|+name w:|+onde w:|+render w:|+search
  - weight: 0.18
    features: >
      field:mobile field:observability w:better+| w:busca+provee w:countr+| w:cycle w:day+now
      w:de+barra w:duplic w:faster w:for+app w:good+enough w:guarda w:how+other w:limit w:one+s
      w:one+| w:permis+| w:provee+de w:see+which w:sincro+| w:there+| w:video+with w:web w:|+electr
      w:|+instal w:|+plain w:|+somebo
  - weight: 0.17
    features: >
      term:a_comparison w:acros w:agpl w:bank w:biblio+boa w:bill w:binary w:boa w:codigo+de
      w:config+| w:das w:everyo w:expres w:i+use w:includ+| w:integr+| w:make+me w:matchi w:monito+|
      w:mutati w:my+game w:pi+| w:pode w:to+build w:track+down w:us+off w:use+withou w:what+exist
      w:window+| w:with+each w:|+get w:|+point w:|+sound
  - weight: 0.16
    features: >
      field:observability? field:payments w:app+keep w:best+| w:con w:countr w:de+mapa w:do+we
      w:fala w:form+| w:help+me w:home w:html w:june+| w:keyclo+| w:me w:of+memory w:one+you
      w:parser w:playin w:proyec w:readin+my w:resear+how w:set w:to+left w:uno w:way+we w:we+pay
      w:which+is w:which+librar w:who+could w:wrong+| w:year+| w:|+break w:|+onto w:|+shortl
      w:|+work
  - weight: 0.15
    features: >
      w:2+gb w:5+| w:abrir w:coffee w:crash+report w:dame w:deprec w:double w:for+error w:get+us
      w:host w:i+get w:if+any w:impres w:in+backgr w:keep w:look w:meno+| w:move w:not w:notebo+|
      w:one+time w:our+pdf w:out+there w:publis w:say+to w:second+step w:so+| w:someon+has w:stripe
      w:tarjet w:task w:tester w:to+go w:to+host w:track w:tracke w:versio w:vue w:whethe+there
      w:|+coloca w:|+dame w:|+track w:|+what
  - weight: 0.14
    features: >
      act:make>other field:operations w:20 w:about+80 w:accept+on w:backgr w:c+| w:cual w:de+diez
      w:drag+| w:edicio w:este w:event w:hook+it w:how+well w:june w:millio w:my+accoun w:nasty
      w:need w:no+meu w:normal w:nosotr w:postma w:projet w:quai w:que+se w:screen w:sincro w:sleep
      w:speed w:split w:summar w:third+party w:troca w:want+my w:|+do
  - weight: 0.13
    features: >
      w:ahi w:anybod w:backgr+| w:can+| w:chart w:coloca w:conta+de w:de+sms w:do+for w:fact
      w:genera+| w:go+back w:graph w:grocer+| w:handle w:hay w:how+we w:instea+| w:invest w:let+them
      w:login+with w:matric w:me+which w:meno+de w:mensua w:mis w:not+asking w:off+for w:party
      w:should+we w:small w:take+| w:test+| w:to+date w:transa w:transa+| w:valida w:we+lose
      w:|+also w:|+any w:|+one w:|+plan
  - weight: 0.12
    features: >
      field:databases? field:outside_services manner:vague manner:vague? w:1+4 w:accept w:accoun+|
      w:alguna w:all w:app+de w:camara w:close w:da+conta w:date+| w:digita w:excel w:flutte+|
      w:for+year w:full+text w:haga w:in+| w:kotlin w:markdo+render w:mit w:mundo w:my w:no+idea
      w:nos+convie w:not+do w:notebo w:parque w:picker w:plain w:propos w:que+librer w:right+to
      w:send w:si+es w:smalle w:source+of w:tarea w:task+| w:that+doe w:to+| w:todo+mundo w:uno+|
      w:visual w:yet w:|+propos w:|+recomm w:|+sugges
  - weight: 0.11
    features: >
      field:interfaces_between_programs? field:payments? w:14 w:addres+| w:alread+have w:anyone
      w:come+out w:correo w:dato+con w:de+nota w:dead w:did w:do+people w:doe+not w:emitir
      w:emitir+nota w:enlace+roto w:evalua w:holida w:html+saniti w:listin+| w:mainta+| w:no+guia
      w:on+iphone w:one+that w:page+| w:para+emitir w:permis w:plan+only w:push w:rate+| w:set+them
      w:sku w:somebo w:sphinx w:state w:suport w:taggin w:tarjet+| w:they+are w:versio+of w:was
      w:wrappi w:zone w:|+con w:|+has w:|+licenc w:|+price w:|+select w:|+set
  - weight: 0.1
    features: >
      field:databases field:machine_learning field:system_structure? w:addres w:archiv+| w:by+how
      w:c w:cancel+| w:cep w:codigo w:coding w:cola w:common w:conseg w:date+picker w:doe+what
      w:fichei w:foi+descon w:game w:histor w:in+place w:ios w:mapbox w:memory+| w:millon
      w:millon+de w:none w:not+| w:notifi+| w:on+our w:plu w:que+esta w:range w:refres w:replac+|
      w:sentry w:servic w:tolera w:using w:yaml w:|+acha w:|+change w:|+help w:|+hook w:|+typo
      w:|+when
  - weight: 0.09
    features: >
      act:ask act:devise>other act:settle>checks field:distributed_work field:system_structure
      manner:unknowns manner:unknowns? object:designs w:arabic w:are+to w:autori w:bundle w:cada+uno
      w:check w:compra w:compra+| w:data w:discus w:each+other w:estima w:from+one w:get+me w:is+out
      w:made w:meu+app w:must w:not+port w:number+on w:offer w:on+is w:paid w:place+| w:port+anythi
      w:pull w:py w:qual+biblio w:rank w:rehaz w:roto w:route w:saniti w:say+why w:sessio+| w:shape
      w:social w:sqlalc w:survey w:title+| w:typing w:up+to w:usamo w:versio+| w:we+alread
      w:we+should w:who w:win+| w:window w:year w:|+everyo w:|+long w:|+make w:|+migrat w:|+rank
      w:|+rehaz
  - weight: 0.08
    features: >
      act:describe>other act:settle w:algun w:also w:api+para w:barra w:blog w:como w:compon w:crash
      w:crumpl w:da+para w:descon+| w:diez w:dinhei w:elige w:end+up w:englis+| w:evalua+| w:frozen
      w:german+| w:give+me w:in+browse w:it+in w:letra w:librer+para w:look+at w:manten w:melhor+|
      w:note+in w:on+one w:outro w:packag+json w:paquet w:para+gerar w:por+onde w:pra w:price
      w:python+3 w:qual w:render w:requir w:s+still w:serie w:sistem+| w:sketch+how w:swap+| w:table
      w:take w:that+into w:troubl w:vale w:versu w:video+call w:what w:wire+it w:with+our w:yarn
      w:|+elige w:|+i w:|+plu w:|+plug
  - weight: 0.07
    features: >
      w:can+we w:chart+librar w:clean w:constr w:count w:dashbo+| w:de w:de+sistem w:drag
      w:enough+for w:escrib+en w:flag+| w:grocer w:happen+| w:help+page w:in+for w:input+| w:its
      w:json w:keep+their w:lector+de w:make+it w:near w:nota w:onto w:paste w:pipeli w:plataf
      w:plataf+| w:player+| w:port w:read w:refres+| w:rule w:self+hosted w:sensor+readin
      w:serie+store w:single w:socio w:sprite w:standa w:sugges w:tem w:than w:there+are
      w:three+year w:time+serie w:under w:ve w:what+can w:which+are w:would+it w:|+drop w:|+friend
  - weight: 0.06
    features: >
      act:settle>requirements field:games field:performance? w:acros+whole w:actual+| w:anade+prueba
      w:are+three w:break w:browse+| w:budget+| w:change+its w:collab w:comman+line w:dashbo
      w:de+codigo w:decide+what w:define+escopo w:descon w:differ+way w:docume+clas w:elige+librer
      w:escopo w:escopo+da w:find+me w:fluxo w:gerar w:group w:had w:has+been w:idempo w:in+change
      w:it+up w:item+| w:keycha w:lector w:migrat w:minimu w:monta w:no+| w:of+old w:one+per
      w:our+own w:pipeli+| w:plano+gratui w:plu+help w:pnpm w:prompt w:restru w:should+go w:sms
      w:source w:stand w:swap+it w:thi+app w:thing+| w:tracki w:typo w:up+with w:what+our w:what+you
      w:which+screen w:win w:work+out w:write w:your w:|+cli w:|+monta w:|+new w:|+say
  - weight: 0.05
    features: >
      act:ask>decisions act:examine>decisions act:mend>term field:outside_services+ manner:fault+
      term:a_dependency's_health+ w:argume w:at+first w:back+to w:baffle w:been w:cambia w:captur
      w:checki w:cli+s w:code+with w:commen+| w:create w:de+fila w:de+indexa w:debug w:define
      w:desenh+fluxo w:error w:export+| w:featur+| w:for+thi w:gestor w:get+around w:goe+|
      w:group+them w:guia+de w:help w:hesita w:i+only w:instal w:leer w:logged w:look+into w:map
      w:meu w:my+pi w:need+to w:next w:notifi w:onboar w:one+instal w:people+keep w:people+use
      w:photo+| w:plug w:podcas+player w:prompt+| w:resizi w:rich w:rich+text w:run+in w:save+button
      w:scanne w:se+pueda w:seeing w:select w:sendin w:should+i w:si w:sit+in w:so+people w:split+it
      w:tempo w:text+editor w:therap w:they+differ w:they+should w:title w:told w:welcom w:will
      w:with w:wrong w:you+go w:|+arregl w:|+averig w:|+define w:|+diagno w:|+quem w:|+reescr
      w:|+saving w:|+show w:|+think
  - weight: 0.04
    features: >
      act:write>requirements term:a_choice_between_two term:a_choice_between_two? w:add+second
      w:all+other w:arregl w:backfi w:bar w:be+| w:best+replac w:biblio+de w:closed w:cobrar
      w:could+blind w:danger w:de+regres w:depart w:do+to w:error+del w:fila+| w:flag w:from+outsid
      w:german w:go w:host+severa w:increm w:indexa w:ingred w:intera w:invite+link w:is+reacha
      w:it+cost w:it+into w:item w:know w:know+about w:lint w:lint+| w:listin w:mapa+| w:meanin
      w:mes+| w:movil+| w:my+hand w:new+user w:newcom+| w:no+change w:now+| w:off w:one+settin
      w:option+| w:ought+to w:packag+is w:pantal+de w:pick+best w:preco w:primer+| w:propoe+arquit
      w:put+it w:que+ya w:reacha w:reacha+from w:recipe w:refato w:regist+no w:regres+| w:saving+|
      w:settin+page w:skip+three w:still w:sugges+how w:talk+to w:them+green w:to+achiev w:user+do
      w:what+change w:window+path w:with+same w:you+group w:you+trust w:|+add w:|+after w:|+debug
      w:|+especi w:|+lo w:|+quero w:|+skip w:|+todo w:|+update
  - weight: -0.04
    features: >
      act:make>findings act:mend>documents act:write>term last:describe manner:upheaval
      manner:upheaval? w:40 w:about+it w:abused w:abused+| w:acceso w:aceite w:achar w:adapte+|
      w:add+them w:age w:almace w:alongs w:annoyi w:api+| w:are+you w:area+| w:around+them w:arrow
      w:at w:at+delive w:at+our w:atra w:aws w:back w:back+| w:bar+| w:bate w:bate+com w:before+i
      w:beta+| w:borrow w:boton+de w:build+next w:builde w:bundle+| w:by+what w:caduqu w:calcul+de
      w:cambio w:cambio+| w:can+charge w:capa+de w:car w:card+| w:case+enough w:case+| w:catego+|
      w:cedilh w:centra+| w:changi w:click w:clock w:cloud w:cobrar+| w:code+| w:collec+| w:comeca
      w:como+modela w:con+su w:confli w:contac w:correc+it w:cortad w:creati w:cubre w:cuenta+|
      w:data+| w:databa+passwo w:de+otro w:de+teste w:debe w:deep w:deixar w:descri+how w:dessa
      w:devolu+| w:digit+code w:direct w:divide w:do+everyt w:do+with w:done w:dot+| w:down+to
      w:durati+| w:e+melhor w:empres w:en+movil w:en+regist w:es+peligr w:estoqu w:etique w:exerci
      w:expire+| w:explai w:extra w:fewer w:fewer+| w:field w:file+in w:finish w:firm w:firma
      w:fix+it w:flask w:flight+| w:focu w:for+that w:forma w:format+| w:front w:gatewa w:get+lost
      w:going+back w:grafic w:grey+text w:guessa w:half+want w:hambur+for w:happil w:happy
      w:happy+path w:have+three w:header+| w:health+check w:heart w:heart+rate w:histor+| w:how+will
      w:http+| w:hueco w:if w:if+someon w:in+betwee w:in+each w:in+locals w:in+produc w:in+schedu
      w:inclui w:ingest w:inject+| w:input w:instea w:intent w:interf+| w:invoic+| w:is+in w:is+our
      w:is+wrong w:it+bad w:it+down w:it+must w:it+ok w:join w:just+verdic w:keep+them w:keep+workin
      w:keepin w:kid w:know+how w:lado w:landlo w:later w:lay w:leap w:left+on w:lettin w:line
      w:link+de w:linter w:live+previe w:local w:lockfi w:login w:look+like w:many+| w:mao w:marca
      w:matter w:matter+| w:may w:me+whethe w:member w:mi+cuenta w:mi+movil w:minimo+| w:misse
      w:montar w:must+do w:nada+quando w:nao+acha w:natura w:navega+| w:need+tree w:next+year
      w:no+se w:noise w:noise+| w:nombre w:not+find w:not+work w:nueva w:obviou w:of+docume w:offlin
      w:offlin+mode w:ok w:ok+that w:on+first w:on+releas w:on+window w:once w:one+happy w:only+for
      w:only+| w:or+are w:ordina w:organi+| w:our+databa w:our+test w:pacien w:part+of w:partir
      w:passo+passo w:past w:path+case w:payrol w:pedido+como w:peligr w:people+do w:pet w:petici+|
      w:pickle w:pixel w:pizza w:playli w:plugin w:point+out w:precis+de w:previe+| w:projet+|
      w:promis w:propos+how w:public+api w:pulsar w:que+fica w:que+mi w:que+no w:que+precis
      w:quem+tem w:query+| w:quiosq w:rama w:random w:readme+still w:recipe+| w:redesi w:redise
      w:refact w:remind+| w:rent+remind w:reopen w:report+page w:reset+email w:resume w:retry
      w:review+my w:rotate+| w:rotati w:route+| w:s+data w:s+test w:saying w:script+de w:script+|
      w:seam w:securi w:sensib w:sensit w:set+up w:settle w:seven w:sharin w:should+that
      w:should+they w:show+| w:siempr w:siempr+| w:sign+up w:signed+in w:since+last w:six+digit
      w:smoke w:somewh+| w:son w:spec+| w:sprint w:sql+inject w:stay+apart w:stored w:straig+to
      w:stumbl w:stumbl+| w:sua w:suppor+| w:surviv w:tabla+de w:tenant w:tenemo w:terraf w:there+s
      w:they+get w:thing+on w:think+of w:three+week w:tienda w:tiny w:to+ask w:to+my w:to+ordina
      w:to+read w:togeth w:token w:toolba w:train w:tree+in w:trippi w:turno w:twenty w:up+how
      w:usabil+do w:user+want w:uuid w:vamo w:vanish w:varian+| w:vem w:view+for w:vista w:volta+|
      w:wallet w:want+more w:way+of w:we+do w:we+get w:we+let w:web+| w:weight w:went w:were
      w:what+will w:when+it w:where+to w:where+we w:who+s w:wide w:worker+| w:you+sure w:|+ahora
      w:|+as w:|+carry w:|+collec w:|+contri w:|+databa w:|+depend w:|+draw w:|+employ w:|+faz
      w:|+feed w:|+genera w:|+gente w:|+half w:|+health w:|+includ w:|+lay w:|+link w:|+or
      w:|+pedido w:|+phone w:|+precis w:|+pull w:|+qualqu w:|+redesi w:|+redise w:|+redo w:|+rememb
      w:|+scope w:|+short w:|+talk w:|+tenemo w:|+test w:|+worker
  - weight: -0.05
    features: >
      act:alter>designs act:ask>findings w:0 w:31 w:acces+| w:accoun w:accoun+is w:after+each
      w:again+| w:altern+| w:aluno w:anothe w:answer+| w:aplica+en w:appear w:are+not w:area
      w:as+well w:assess+| w:assume+one w:audio w:avalia+se w:avatar+upload w:balanc+or w:banner+|
      w:bateri w:believ w:betwee+| w:branch+agains w:broken w:build w:build+| w:busine+rule
      w:by+side w:checko+| w:cli w:como+deberi w:como+funcio w:compar+two w:compil w:compru+algo
      w:consol w:contra+say w:copia+de w:cortam+do w:counte w:crafte w:criter+de w:csv+|
      w:decide+que w:dejamo w:delete+| w:demai w:dev w:deve+ficar w:digit w:disagr+about w:do+client
      w:do+modulo w:do+sistem w:docume+| w:domain w:dot w:draft+| w:e+exager w:errado w:esm w:esm+|
      w:estar w:evento w:ex w:exactl w:exager w:exager+| w:explic+en w:expose w:far w:feel+like
      w:filtro w:findin+only w:for+archiv w:for+choosi w:for+flight w:for+me w:for+new w:for+now
      w:forkin+us w:funcio+| w:get+at w:gift+card w:git w:given+what w:go+on w:hacemo w:half
      w:half+my w:have+no w:here+| w:hidden w:hit w:honest w:hosted+instan w:how+you w:i+can
      w:if+that w:image w:implem+| w:in+export w:inheri w:interc w:is+copied w:is+finish w:is+right
      w:kanban+board w:keep+going w:kill w:latera w:leak+| w:let+people w:linked w:lock w:loja
      w:mapa+de w:match w:merge+| w:minha w:minute w:minuto w:mode+| w:much+that w:muestr
      w:no+accoun w:no+patche w:not+exist w:nothin+| w:nuevo w:of+my w:old+client w:on+receip
      w:ordena w:ou+e w:out+where w:outro+| w:outsid w:page+to w:pagina+de w:pagina+inicia w:para+as
      w:para+quem w:parame w:parece w:parent w:parte+do w:patche+| w:pause w:paypal w:perigo
      w:picked+up w:picker+| w:planne w:plano+de w:portal+| w:pressi w:presup+| w:probar+| w:propon
      w:propri+| w:put+togeth w:qualit w:que+dato w:que+dejamo w:que+foi w:que+quedar w:quebra
      w:quero w:quero+so w:rating w:read+| w:ready+before w:recomm w:record+| w:refere+| w:region
      w:remove+| w:removi w:reorde w:report w:report+| w:rival w:s+no w:s+out w:s+worst w:sdk+|
      w:se+puede w:sellin w:semver w:senha+| w:servid+| w:sessao w:share+link w:share+one
      w:should+mobile w:side+by w:side+compar w:sin w:sistem w:slow w:small+screen w:state+|
      w:step+| w:stock w:stop w:storie w:suite+leave w:sure w:table+or w:tamanh w:tarefa w:tell+me
      w:ten+minute w:test+are w:teste+para w:they+have w:thi+branch w:thi+projec w:thing+stand
      w:to+live w:to+pick w:to+us w:toast w:top w:transf w:tre w:trust+it w:type+column w:ultimo
      w:update+| w:upgrad+| w:v1 w:va w:van+| w:vao w:varian w:vez+| w:volta w:we+regret
      w:week+before w:week+| w:where+are w:whoeve w:wifi w:wishli w:with+keyboa w:with+type
      w:with+way w:workou w:would+have w:would+piece w:you+expect w:zero w:|+addres w:|+app
      w:|+banco w:|+bateri w:|+bring w:|+buscad w:|+client w:|+convie w:|+downlo w:|+each w:|+findin
      w:|+leitor w:|+menu w:|+minha w:|+model w:|+nadie w:|+nao w:|+nice w:|+ningue w:|+nos
      w:|+offer w:|+ou w:|+our w:|+over w:|+produc w:|+propon w:|+publis w:|+quai w:|+report
      w:|+separa w:|+shoppe w:|+sort w:|+star w:|+strang w:|+tell w:|+though w:|+versio
  - weight: -0.06
    features: >
      act:describe>term field:operations+ field:payments+ w:2+| w:200+zoom w:a w:aba w:abre
      w:accept+criter w:aceler w:aceler+| w:adapte w:add+side w:adicio w:agrega w:album w:amigo
      w:any+custom w:aos+pouco w:api+return w:aplica w:arquiv+| w:assess w:at+200 w:avatar w:badly
      w:be+using w:being w:binari w:boton w:buscad w:can w:can+they w:card+or w:cart+| w:childr
      w:clas+for w:classe+| w:clinic w:collec w:come+up w:compar w:comple w:compru w:comuni
      w:config+file w:confus+| w:contra w:contro+| w:convin w:copy+of w:core+| w:cortam w:could+do
      w:counci w:covera w:de+integr w:de+mercad w:demo+| w:descob+que w:desemp w:desenh+| w:devolu
      w:dime+que w:disk w:divisa w:do+arquiv w:do+i w:doi w:donor w:dropdo w:dua w:durati w:during
      w:ebook w:eleven w:en+cada w:entiti w:entra w:envio w:enxerg w:esta w:etapa+| w:everyt+|
      w:expiry w:find+where w:flight w:floris w:floris+| w:folder+| w:for+all w:for+more w:friday
      w:fronte w:gift w:give+up w:green w:hole w:i+drop w:i+keep w:if+they w:implem+it w:in+one
      w:input+are w:input+would w:inside w:inteir w:into w:into+its w:invent+| w:invita w:it+has
      w:it+so w:job w:know+what w:known w:left+in w:ler w:levar w:mark w:median+| w:mercad
      w:mercad+pago w:mesmo w:mum+could w:nada w:night w:oculta+| w:on+small w:on+to w:one+more
      w:one+wareho w:online w:our+custom w:our+packag w:oursel w:out+for w:output+| w:page+for
      w:para+elegir w:pasan w:paso w:passe w:passo w:patche w:pay+for w:pena+dividi w:perfil
      w:petici w:pick+up w:plain+langua w:pouco w:pouco+| w:presup w:privat w:quai+dado w:que+conseg
      w:que+cortam w:que+situac w:quedar w:refund w:releas+candid w:rent w:reques w:restau+|
      w:result+| w:return+| w:run w:s+in w:s+wrong w:say+| w:segund w:semana+| w:sent w:she
      w:she+could w:sign w:situac w:so+much w:still+call w:struct w:subcom w:table+for w:tarefa+|
      w:techni w:text+on w:them+as w:thirty w:to+open w:too+| w:total+| w:trade w:trap w:troca+|
      w:ultima+actual w:up+by w:verifi w:vet w:waitli w:walk w:what+give w:what+input w:what+we
      w:who+has w:whole w:why+doe w:withou+forkin w:word+for w:workfl w:worst w:would+i w:would+trip
      w:wrong+with w:xml w:xml+import w:you+re w:you+think w:zoom+| w:|+adicio w:|+agrega w:|+barcod
      w:|+bookma w:|+code w:|+come w:|+correc w:|+did w:|+e w:|+for w:|+last w:|+lista w:|+mi
      w:|+next w:|+old w:|+respon w:|+rework w:|+sessio w:|+someon w:|+three w:|+undo w:|+would
      w:|+write
  - weight: -0.07
    features: >
      act:alter>documents manner:irreversible manner:irreversible? w:3+0 w:accoun+with w:aceita
      w:acepta w:again w:agreed w:androi w:appoin w:atuali w:batch w:be+in w:betwee w:bike w:bike+|
      w:book w:bookma w:botone w:breadc w:broke w:caso+raro w:catch w:cli+| w:commun w:conseg+ler
      w:cookbo+of w:cope+| w:could+not w:d+regret w:dado+| w:de+base w:de+mi w:demo w:descar
      w:develo w:doe+thi w:downlo+withou w:earn+place w:easier+to w:em+que w:en+mi w:endpoi+|
      w:entreg+| w:entrie w:escolh+de w:even+for w:export+or w:factur w:featur+reques w:fetch
      w:ficar w:file+it w:five+sectio w:flaky w:for+five w:for+shaky w:forkin w:fuera+para w:gantt
      w:glance+| w:here+s w:hurt w:i+d w:i+open w:i+signed w:interf w:is+pale w:just+add w:kafka
      w:kanban w:key+| w:know+it w:leak+memory w:like+it w:lista+| w:lo+que w:loader w:log+| w:mano
      w:md w:medica w:memory+until w:micros w:modela w:monore+com w:mum w:my+mum w:num+monore
      w:oculta w:of+common w:on+same w:one+anothe w:one+table w:open+| w:or+go w:or+hambur
      w:our+publis w:palavr w:pale w:pale+grey w:parada w:parada+| w:passwo+| w:patch w:patter
      w:pela w:picked w:plan+| w:profil w:projec w:publis+token w:pull+reques w:readab+for
      w:readin+| w:recipe+for w:relato w:reposi+num w:respon+| w:rest+| w:revenu w:rotate w:round
      w:s+right w:satisf w:school w:scope w:sdk w:second+| w:site+| w:slot w:smalle+versio w:store+|
      w:suite+| w:svg w:table+with w:tap w:teach w:ter w:that+page w:themse w:they+be w:thread
      w:tipo+| w:to+change w:to+friend w:toda w:touch w:tree+of w:tutori w:two+mainta w:until+box
      w:up+| w:usabil w:using+thi w:vario w:viewer w:webhoo+de w:what+happen w:whenev w:workfl+|
      w:|+cover w:|+falta w:|+gift w:|+permit w:|+record w:|+rewrit w:|+still w:|+take w:|+use
      w:|+widget
  - weight: -0.08
    features: >
      act:compare>checks act:examine>requirements w:10 w:adult w:are+we w:are+worth w:articl
      w:assume w:at+glance w:aviso w:beta w:bring w:cada w:call+in w:call+it w:caminh w:candid
      w:carry w:check+you w:cien w:classe w:clave w:come+from w:compar+misma w:compos w:conclu
      w:conseg+fazer w:consta w:contri w:copia w:copyri w:copyri+year w:critiq w:cuando w:de+public
      w:depend+| w:do+you w:door w:earn w:englis w:eso w:existe+| w:expire w:extern w:eye+| w:faz+|
      w:feria w:filter w:first+versio w:flow w:for+cancel w:going+to w:grown w:i+ll w:icon+mean w:id
      w:inbox w:is+suite w:is+thi w:it+do w:its+own w:judge w:judge+whethe w:langua+| w:last+month
      w:like+to w:lista+de w:locals+| w:make+sense w:mal w:market w:md+| w:mean+| w:menu w:metric
      w:mock+up w:module+| w:next+| w:nice w:note w:of+commen w:one+proces w:or+one w:para+tre
      w:passa w:pasta w:paying+| w:people+| w:poke w:portal w:post+| w:print+| w:propri w:prueba+|
      w:que+caso w:que+probar w:querem w:questi+| w:quien w:recome w:recome+| w:regra w:regra+de
      w:rework w:right+| w:row+| w:s+member w:s+messag w:saved w:school+| w:ser w:ship+| w:short+|
      w:still+get w:string w:tell+what w:termin w:they+do w:touche w:try+| w:two+hundre w:upload+|
      w:value w:ve+alread w:vierne+| w:watch w:we+can w:we+ve w:what+it w:when+they w:when+you
      w:which+would w:with+that w:with+| w:|+api w:|+calend w:|+critiq w:|+custom w:|+descob
      w:|+desde w:|+judge w:|+mail w:|+pin w:|+put w:|+que w:|+querem w:|+regist w:|+requir
      w:|+revisa w:|+webhoo
  - weight: -0.09
    features: >
      act:describe>documents field:dependencies+ field:user_interfaces+ last:ask last:devise
      manner:sweeping manner:sweeping? w:1 w:acesso w:anythi+about w:author w:bottom w:callba
      w:can+be w:cancel w:change+| w:choice+is w:cleare w:codigo+| w:consul w:contin w:cookbo
      w:copie w:copied w:corrig+| w:custom+s w:del w:deleti w:deve w:deveri w:django w:do+lancam
      w:docker w:ela w:especi w:etapa w:follow w:for+hour w:fork w:friend+| w:goe w:going w:habria
      w:habria+que w:hacer w:has+no w:he w:her w:how+to w:if+i w:in+month w:invali+| w:isso+|
      w:layer w:let+me w:list+| w:locals w:machin+| w:mail+| w:manter w:matche w:mean w:messag+|
      w:mi w:might w:model w:model+| w:modulo+de w:month+s w:name w:navega w:ningue w:not+know
      w:note+| w:nothin w:now w:odd w:of w:older w:on+shared w:our+xml w:own w:page+on w:partne
      w:pdf+export w:piece w:podem w:previo w:proble+| w:public+| w:que w:que+hay w:quick w:quiere
      w:raro w:read+file w:red+| w:remind w:repo w:requir+| w:restau w:revisa w:role w:s+least
      w:safe w:semana w:shaky w:shaky+hand w:shippi w:side w:signat w:six+month w:solo+dime w:sql
      w:storag w:su+base w:tabela w:tabla w:tarda w:tenga w:tenga+su w:teste+do w:that+they w:thermo
      w:though w:to+store w:today w:todo w:todo+| w:ultima w:up+at w:up+in w:us+anythi w:vulner+|
      w:what+s w:what+should w:who+is w:why w:widget+| w:workin w:zoom w:|+browse w:|+every
      w:|+pagina w:|+passa w:|+please w:|+podcas w:|+puede w:|+quiero w:|+server w:|+suite w:|+swap
  - weight: -0.1
    features: >
      act:write>decisions field:credentials+ field:identity w:43 w:ahora w:any+way w:arrang w:bump+|
      w:capa w:catego w:choosi w:close+it w:como+voce w:comput+| w:custom+want w:de+negoci w:de+|
      w:dialog w:disagr w:do+what w:easier w:else+| w:emaile w:estao w:everyw+| w:falta w:findin
      w:hand+| w:instan w:intere+| w:invali w:is+not w:it+out w:label+| w:land w:layout+| w:least
      w:leitor w:little w:live+| w:logic w:login+| w:meal w:median w:mudari w:my+tablet w:on+here
      w:one+long w:open+issue w:or+do w:or+just w:order+| w:orm w:packag+have w:person w:pricin+page
      w:produt w:py+| w:reader+| w:receiv w:releas w:s+smalle w:sample w:saturd w:saturd+| w:say
      w:sentid+que w:thi+| w:thumbn w:tipo w:to+stop w:too+much w:update w:upload w:vai w:vierne
      w:view+| w:wall w:whatev w:when+i w:which+scenar w:which+should w:|+contro w:|+docume
      w:|+everyt w:|+have w:|+here w:|+implem w:|+mock w:|+my w:|+studen w:|+there
  - weight: -0.11
    features: >
      act:devise>term field:performance+ longer:12 manner:sweeping+ w:0+| w:alguie w:aos w:apart
      w:are+they w:at+99 w:audit w:banner w:be+free w:cadast w:checkl+for w:coisa w:could+read
      w:dejalo w:dia w:diz w:doe+it w:doe+that w:draw w:email+| w:empty w:escola w:esse w:expect
      w:featur+should w:feel+that w:glance w:helper+return w:inject w:it+to w:it+work w:keyboa
      w:laptop w:live+in w:member+| w:mobile+app w:nadie w:nine w:of+1 w:open+source w:overla
      w:paid+| w:projec+| w:refaz w:regist w:runner w:se+entien w:sectio+| w:senha w:sense+to
      w:serve w:shell w:tab+| w:that+would w:timer w:trip+up w:twelve w:unlock+| w:url w:us+to
      w:verdic w:well+| w:will+we w:you+d w:|+cada w:|+dejalo w:|+diz w:|+given w:|+helper
      w:|+invest w:|+refaz w:|+remove w:|+split
  - weight: -0.12
    features: >
      last:settle w:200 w:about+to w:away+| w:biblio+| w:bucket w:bug+| w:call w:cart w:celula+|
      w:club w:cockpi w:cockpi+| w:commit w:descri w:deserv w:design w:dime w:diz+que w:do+in
      w:draft w:drop+| w:edit w:entien w:entire w:eviden+| w:eye w:fail w:fall w:for+one w:for+order
      w:functi w:grey w:hand w:have+| w:here w:if+we w:inicia w:intere w:lancam w:leitur+| w:let+you
      w:lost w:love w:mock w:monore w:negoci w:of+one w:of+our w:off+| w:on+every w:organi
      w:other+projec w:owner w:pas w:pessoa w:primar w:rather w:rather+than w:reason w:reposi+|
      w:runnin w:scan w:screen+for w:spend w:splitt w:spread w:star w:target w:tela+de w:thinki
      w:ticket+| w:tira w:to+have w:to+our w:total w:vez w:we+need w:what+doe w:with+cost w:word
      w:|+all w:|+close w:|+conver w:|+descri w:|+en w:|+me w:|+people w:|+solo w:|+teste w:|+that
      w:|+tira w:|+turn
  - weight: -0.13
    features: >
      field:system_structure+ w:8 w:99 w:along w:amount+| w:bot w:can+not w:catalo w:choice w:compan
      w:congel w:conver+| w:detail w:dividi w:do+carrin w:do+frete w:doing w:donati w:dos+vece w:e
      w:each+time w:entreg w:es+lo w:estamo+mandan w:everyw w:final w:finish+| w:fuera w:go+or
      w:guide w:hambur w:hour+| w:invoic w:it w:junta w:launch w:left w:minimo+que w:mixpan
      w:mixpan+| w:nightl w:no+go w:opinio+| w:ordem w:otro w:out+| w:own+| w:panel w:person+|
      w:prueba w:que+| w:quote w:readab w:redo w:releas+| w:sense w:stall+at w:studen w:tablet+|
      w:that+way w:to+add w:to+releas w:upgrad w:wait+| w:will+be w:with+one w:|+cria w:|+delete
      w:|+if w:|+junta
  - weight: -0.14
    features: >
      act:ask>term act:prove>other field:operations? last:prove w:apart+from w:archit+md w:away
      w:balanc w:behave w:busine w:called w:case+are w:cria w:design+| w:employ w:especi+| w:extens
      w:fazer w:have+one w:hide+| w:holdin w:hora w:is+one w:lift w:ll w:machin w:mayor w:mes
      w:modulo+| w:my+phone w:no w:no+celula w:numeri w:operat w:or w:or+no w:pacote w:passwo
      w:pedido+| w:permit w:pollin w:presen w:primei+versao w:proble w:que+gente w:quem w:query
      w:rememb w:reset w:result w:ring w:s w:second w:solo+diagno w:sort w:start w:tag w:that+other
      w:three+plan w:throug w:to+get w:tool w:|+build w:|+fix w:|+list w:|+si w:|+volunt
  - weight: -0.15
    features: >
      manner:upheaval+ w:1+0 w:app+| w:banco w:base w:base+de w:buildi w:codeba w:first+| w:for+it
      w:implem w:invent w:leitur w:lo+minimo w:on+that w:output w:para+escolh w:paymen
      w:qualqu+coisa w:que+es w:quiero w:record w:refere w:referr w:rest w:sair w:schedu w:sem
      w:so+quero w:spec w:stall w:subscr w:tab+or w:their+own w:thing+to w:think w:tiene+sentid
      w:to+do w:vece+| w:where+would w:which+featur w:with+no
  - weight: -0.16
    features: >
      field:analytics field:credentials field:credentials? object:findings w:600 w:actual w:alguem
      w:anythi+| w:ao w:aparec w:backup w:bug w:build+it w:can+read w:can+use w:check+that w:choke
      w:choke+on w:code w:cuenta w:deberi w:discou w:es w:ever w:free+weeken w:give w:got+one
      w:grande+| w:guest w:have+to w:i+have w:i+ve w:lab w:le w:more+than w:not+tell w:out+how
      w:out+of w:pick+| w:quanti+| w:resolv+| w:same w:schema w:severa w:straig w:ten w:there+any
      w:trying w:unit w:ver w:versao+| w:visibl w:volunt w:which+part w:|+tela
  - weight: -0.17
    features: >
      field:analytics? w:algo w:archiv+or w:are+redund w:at+my w:automa w:averig w:caso w:celula
      w:contai w:cookie w:could w:damage w:de+cada w:donde w:emplea w:frete w:given w:how+much
      w:import w:lifeti w:many w:menu+| w:merge w:not+delete w:on+each w:or+hide w:out+as w:redund
      w:redund+| w:rewrit w:sair+do w:sale w:script w:since w:strang w:those w:until w:user+|
      w:verify+for w:wareho w:|+de w:|+decide w:|+explai w:|+hay w:|+tab
  - weight: -0.18
    features: >
      act:devise>designs w:acopla w:avalia+acopla w:be+able w:belong+in w:carrin w:depend+do
      w:descob w:diagno w:endpoi w:estamo w:go+throug w:grande w:hora+| w:hundre w:keep+asking
      w:leave w:manage w:open w:our+user w:progra w:put w:que+podria w:questi w:readme w:really
      w:red w:signed w:to+try w:unlock w:would+people
  - weight: -0.19
    features: >
      manner:fault manner:fault? w:able w:able+to w:action w:amount w:camada w:comput w:databa+|
      w:idea w:it+on w:langua w:levant w:like w:look+| w:mistak+for w:mode w:number w:para+que
      w:podcas w:precis w:sectio w:withou w:|+es w:|+escrev w:|+tiene w:|+tool
  - weight: -0.2
    features: >
      act:alter>other act:prove manner:tiny manner:tiny? w:analyt w:ante+de w:are w:chart+|
      w:custom+| w:cut w:escrev w:exampl+in w:fica w:fit w:it+s w:load w:much w:previe w:read+our
      w:regret w:so w:so+that w:somewh w:system+| w:wheel w:which+| w:|+idea w:|+review
  - weight: -0.21
    features: >
      act:ask>documents w:1+| w:admin w:behind w:bump w:checkl w:client+| w:core w:d+like w:decide
      w:misma w:one+shop w:paying w:people w:pickin w:pr w:row w:se w:se+pierde w:shop+to w:swappe
      w:swappe+| w:transl w:trip w:true w:undo w:vulner w:weeken w:weeken+| w:which+of w:|+com
      w:|+entreg w:|+go w:|+on w:|+with
  - weight: -0.22
    features: >
      manner:wish manner:wish? w:bookin w:cache w:checkb w:copy w:diagno+| w:docume w:for+podcas
      w:four w:handin w:have w:lo w:mistak w:parte w:post w:queue w:reques+| w:sentid w:servid
      w:thing w:ve+got w:wait w:we+know w:|+archiv w:|+keep w:|+suppor
  - weight: -0.23
    features: >
      field:accessibility w:ante w:d w:export w:flat w:in w:long w:pricin w:quanti w:re w:should+be
      w:table+| w:to+be w:type w:vece w:versao w:we w:we+keep w:while w:|+is w:|+just w:|+librar
      w:|+vale
  - weight: -0.24
    features: >
      field:identity? last:alter w:about+our w:colour w:dos w:hide w:ignore w:mandan w:only w:opinio
      w:patien w:pierde w:probar w:quando w:shoppe w:their w:voce w:webhoo w:with+exampl w:|+nobody
  - weight: -0.25
    features: >
      field:user_interfaces? w:as w:ask+for w:checko w:confir w:confus w:deal w:enough+| w:everyt
      w:in+issue w:mobile w:old w:save w:three w:way+for w:way+| w:|+resolv
  - weight: -0.26
    features: >
      manner:vague+ w:anythi w:combin w:criter w:dado w:minimo w:most w:pin w:reach w:right w:stay
      w:they w:vale+pena w:|+slider
  - weight: -0.27
    features: >
      act:order act:write w:acces w:answer w:before w:button+| w:has+its w:inform w:need+| w:podria
      w:remove w:scroll w:solo w:would w:|+right w:|+two
  - weight: -0.28
    features: >
      act:alter act:alter>term field:testing field:testing? w:helper w:hour w:turn w:we+re
  - weight: -0.29
    features: >
      act:write>other field:privacy w:campo w:com w:folder w:leak w:left+| w:proces w:progre
      w:scenar w:test w:ticket w:weekly+| w:|+pick w:|+por
  - weight: -0.3
    features: >
      last:write w:add w:any+of w:bad w:contro w:depend w:get w:lexer w:me+| w:one+free w:repeat
      w:reserv w:tab w:tablet w:toggle
  - weight: -0.31
    features: >
      field:product_planning field:product_planning? field:security field:security? w:belong
      w:column w:compro w:elegir w:fix w:new w:tell w:|+why
  - weight: -0.32
    features: >
      w:choose w:compar+| w:idea+| w:system w:time+| w:week w:worth w:you w:|+should
  - weight: -0.33
    features: >
      w:gente w:pick w:pop w:reader w:where+they
  - weight: -0.34
    features: >
      longer:6 w:branch w:intern w:out w:pagina w:phone w:puede w:when w:|+escolh
  - weight: -0.35
    features: >
      field:databases+ manner:wish+ w:on+my w:one w:short w:teste w:twice+|
  - weight: -0.36
    features: >
      w:calcul w:five w:from w:hay+que w:primei w:print w:that+| w:tiene
  - weight: -0.37
    features: >
      w:do+| w:funcio w:how+should w:lista w:me+where
  - weight: -0.38
    features: >
      field:programming? object:documents w:manual w:modulo w:screen+| w:slider w:su w:we+have
  - weight: -0.39
    features: >
      act:ask>requirements w:differ+| w:each w:exampl w:header w:log w:module w:monoli w:nobody
      w:pedido w:qualqu w:server w:should w:someon
  - weight: -0.4
    features: >
      w:instea+of w:messag w:respon w:share w:vendor
  - weight: -0.41
    features: >
      act:ask>checks act:mend>other field:documentation last:make w:feel w:show w:tudo w:view
      w:weekly
  - weight: -0.42
    features: >
      w:avalia w:better w:issue+| w:na w:reposi w:tree w:unders w:|+avalia w:|+se
  - weight: -0.43
    features: >
      field:accessibility? w:link w:thi
  - weight: -0.44
    features: >
      w:in+our
  - weight: -0.45
    features: >
      w:any w:ask w:card w:first w:verify w:|+let
  - weight: -0.46
    features: >
      w:find+out
  - weight: -0.47
    features: >
      act:mend w:resear w:where w:|+priori
  - weight: -0.48
    features: >
      field:documentation? w:conver
  - weight: -0.49
    features: >
      w:comman w:key w:work+|
  - weight: -0.5
    features: >
      w:al w:make w:part w:separa w:|+we
  - weight: -0.51
    features: >
      w:return w:usuari
  - weight: -0.52
    features: >
      last:compare w:escolh w:por+que w:priori w:|+resear
  - weight: -0.53
    features: >
      last:mend w:tela
  - weight: -0.54
    features: >
      w:nao w:two
  - weight: -0.55
    features: >
      last:examine w:for+| w:plan
  - weight: -0.56
    features: >
      w:button w:shared
  - weight: -0.57
    features: >
      manner:tiny+ w:twice
  - weight: -0.58
    features: >
      w:more
  - weight: -0.59
    features: >
      w:box w:phone+| w:too w:|+choose w:|+could
  - weight: -0.64
    features: >
      w:just
  - weight: -0.65
    features: >
      w:downlo w:page
  - weight: -0.66
    features: >
      w:by w:them+|
  - weight: -0.67
    features: >
      w:client
  - weight: -0.7
    features: >
      field:privacy? w:case
  - weight: -0.72
    features: >
      w:about w:entre w:them
  - weight: -0.73
    features: >
      w:be w:issue
  - weight: -0.74
    features: >
      w:list w:never
  - weight: -0.75
    features: >
      w:suite
  - weight: -0.77
    features: >
      w:order
  - weight: -0.78
    features: >
      object:requirements
  - weight: -0.8
    features: >
      mood:statement w:em
  - weight: -0.82
    features: >
      w:delete
  - weight: -0.87
    features: >
      w:|+give
  - weight: -0.92
    features: >
      w:custom
  - weight: -0.94
    features: >
      object:checks
  - weight: -0.99
    features: >
      w:every
  - weight: -1.03
    features: >
      w:user
  - weight: -1.13
    features: >
      field:user_interfaces
