# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.44
bands:
  - weight: 1.97
    features: >
      w:altern
  - weight: 1.63
    features: >
      mood:question
  - weight: 1.59
    features: >
      w:react
  - weight: 1.55
    features: >
      w:|+find
  - weight: 1.48
    features: >
      term:a_comparison+ term:a_dependency's_health
  - weight: 1.41
    features: >
      act:compare
  - weight: 1.38
    features: >
      w:cron+|
  - weight: 1.32
    features: >
      w:blueto
  - weight: 1.31
    features: >
      w:|+see
  - weight: 1.29
    features: >
      w:polar
  - weight: 1.28
    features: >
      act:compare>other
  - weight: 1.25
    features: >
      w:melhor+no
  - weight: 1.2
    features: >
      w:free
  - weight: 1.19
    features: >
      w:read+up
  - weight: 1.16
    features: >
      w:altern+to w:duckdb w:licenc
  - weight: 1.12
    features: >
      w:heic w:heic+|
  - weight: 1.11
    features: >
      w:ship+these w:which
  - weight: 1.1
    features: >
      act:compare>term w:|+compar
  - weight: 1.08
    features: >
      w:vs
  - weight: 1.05
    features: >
      w:portug
  - weight: 1.0
    features: >
      w:whethe
  - weight: 0.99
    features: >
      w:for+our
  - weight: 0.97
    features: >
      w:ocr
  - weight: 0.95
    features: >
      term:libraries_and_tools? w:js w:we+use
  - weight: 0.93
    features: >
      w:cron w:fortun
  - weight: 0.92
    features: >
      act:examine>term term:finding_out?
  - weight: 0.91
    features: >
      w:for+us
  - weight: 0.9
    features: >
      terms:2
  - weight: 0.89
    features: >
      terms:1 w:pro+|
  - weight: 0.88
    features: >
      term:finding_out w:zigbee
  - weight: 0.87
    features: >
      w:convie+para
  - weight: 0.84
    features: >
      w:approa w:servic+de
  - weight: 0.82
    features: >
      w:substi
  - weight: 0.81
    features: >
      w:tauri w:|+can
  - weight: 0.79
    features: >
      field:law field:law? w:encodi w:europe w:nos
  - weight: 0.78
    features: >
      w:80+000 w:autome w:svelte w:yjs w:|+look
  - weight: 0.77
    features: >
      w:electr w:for w:geocod w:|+which
  - weight: 0.76
    features: >
      w:aguant w:|+mira
  - weight: 0.75
    features: >
      longer:20 w:ja w:node
  - weight: 0.74
    features: >
      w:melhor w:mkdoc w:our+| w:|+mkdoc
  - weight: 0.72
    features: >
      w:4+| w:is+there w:mira+que w:with+it
  - weight: 0.71
    features: >
      w:bun w:buscar w:convie w:obliga
  - weight: 0.69
    features: >
      term:a_comparison? w:|+tauri
  - weight: 0.68
    features: >
      w:at+all
  - weight: 0.67
    features: >
      w:these w:tilde+|
  - weight: 0.66
    features: >
      w:like+our w:limit+on w:mira
  - weight: 0.65
    features: >
      w:abando+| w:look+for w:panda+|
  - weight: 0.64
    features: >
      w:atribu w:for+handwr w:handwr w:java
  - weight: 0.63
    features: >
      w:can+i w:livre
  - weight: 0.62
    features: >
      w:other+is w:up+on
  - weight: 0.61
    features: >
      w:firmwa+|
  - weight: 0.6
    features: >
      w:planni
  - weight: 0.59
    features: >
      w:000 w:exist+for w:gb
  - weight: 0.58
    features: >
      act:ask>other w:con+please w:i+need w:iphone w:lodash w:on+how w:para w:what+are w:|+pro
  - weight: 0.57
    features: >
      w:dato+de w:redi w:tempor w:tilde w:to+it
  - weight: 0.56
    features: >
      act:examine>other w:how+do w:nuestr+modelo w:safari
  - weight: 0.55
    features: >
      term:libraries_and_tools w:affect w:affect+us w:best+| w:do+other w:else+is w:see w:size+|
      w:that+affect w:what+else
  - weight: 0.54
    features: >
      act:examine w:maplib w:maplib+para w:templa+| w:text
  - weight: 0.53
    features: >
      w:from+my w:nosso w:panda w:size w:speech w:|+existe
  - weight: 0.52
    features: >
      w:cypres+| w:ignora w:moment w:or+cypres w:playwr+or w:please+| w:printe+| w:|+chart
      w:|+integr w:|+playwr
  - weight: 0.51
    features: >
      w:genera
  - weight: 0.5
    features: >
      w:80 w:pena w:readin w:see+what w:us+|
  - weight: 0.49
    features: >
      w:find w:pi w:there+someth
  - weight: 0.48
    features: >
      w:arm64 w:js+|
  - weight: 0.47
    features: >
      w:2+millio w:at+what w:gap w:meilis w:well+enough
  - weight: 0.46
    features: >
      w:brasil w:brasil+| w:cope+with w:heard w:is+shutti w:neste w:shutti w:shutti+down w:|+ha
  - weight: 0.45
    features: >
      term:a_dependency's_health? w:blueto+scale w:check+whethe w:claim+to w:embuti w:hay+| w:leafle
      w:mete w:ruff w:scale w:tracke+offer w:|+mete
  - weight: 0.44
    features: >
      field:dependencies? field:localisation? manner:and_build_it manner:and_build_it? w:alread+|
      w:gues w:how+often w:often w:raspbe w:raspbe+pi w:to+gues w:up w:whethe+it w:|+other
  - weight: 0.43
    features: >
      w:abando w:abrir+arquiv w:alguma w:all+| w:alread w:bank+statem w:barcod+| w:connec w:credit
      w:de+correo w:en+portat w:for+exchan w:format+for w:ir w:please w:pode+ir w:there+standa
  - weight: 0.42
    features: >
      w:exist w:got+| w:i+write w:me w:pdf w:solved w:switch+to w:there w:use
  - weight: 0.4
    features: >
      w:are+our w:both w:merece
  - weight: 0.39
    features: >
      w:cost+| w:go+| w:ha w:ou w:perceb w:perdem+| w:see+which w:slip w:stage w:texto w:that+run
      w:vite w:vite+|
  - weight: 0.38
    features: >
      w:delive w:have+that w:mai w:mainta w:mine w:offer+| w:our+depend w:pago+| w:perder w:|+will
  - weight: 0.37
    features: >
      w:arquiv w:cover w:dato w:enough w:font w:font+| w:on+it w:practi w:prefer w:pull+in w:repres
      w:|+evalua
  - weight: 0.36
    features: >
      w:50 w:chave+de w:doe+| w:faz+troca w:lighte w:mejor w:move+to w:python w:risky w:statem
      w:|+aguant
  - weight: 0.35
    features: >
      field:games? w:conta+de w:could+go w:de+produc w:europe+| w:for+my w:in+europe w:jogo
      w:modelo+de w:or+is w:pi+| w:printi+| w:recurr+event w:replac w:|+essa w:|+printi w:|+somebo
      w:|+stripe
  - weight: 0.34
    features: >
      w:allowe+to w:archit+| w:best w:date w:existe w:for+small w:now+that w:only+want w:packag
      w:pro w:python+| w:sqlite w:throug+what w:what+did w:|+doe
  - weight: 0.33
    features: >
      w:algum w:claim w:do+they w:except w:for+forty w:mainta+| w:perdem w:these+day
  - weight: 0.32
    features: >
      w:backen w:cope w:firmwa w:guarda w:jump w:playwr w:someth w:templa w:versio w:work w:|+procur
  - weight: 0.31
    features: >
      w:limit w:look w:nos+| w:option w:para+nos w:printe w:provid w:six+year w:|+got
  - weight: 0.3
    features: >
      w:aggreg w:allowe w:da+conta w:detect w:down+in w:must+have w:my+notebo w:no+meu w:other
      w:parcel w:parcel+| w:provee w:publis w:reorga w:sabe w:slug w:stripe+| w:to+use w:|+slug
  - weight: 0.29
    features: >
      w:as+opcoe w:celery w:cual w:double+| w:for+thirty w:heroku w:is w:opcoe w:window+|
  - weight: 0.28
    features: >
      field:embedded_systems field:embedded_systems? w:averig+si w:doe w:enough+for w:icon
      w:last+releas w:librar+we w:para+genera w:pdf+librar w:procur w:ship w:|+onde w:|+read w:|+who
  - weight: 0.27
    features: >
      w:chave w:cypres w:get+me w:good+enough w:hosted w:integr w:is+left w:keep w:mas w:sincro+|
      w:smalle w:well w:what+do w:whethe+there w:|+redi
  - weight: 0.26
    features: >
      w:barcod w:calend w:cost w:fact w:gain w:isso w:m+tempte w:mejor+| w:produc+| w:render+|
      w:tempte w:tempte+to w:versio+of w:video w:|+search w:|+summar
  - weight: 0.25
    features: >
      w:4 w:archit w:better+| w:biblio+boa w:boa w:duplic w:i w:invest+que w:justif w:normal
      w:party+| w:portat w:still+mainta w:table w:track w:|+justif
  - weight: 0.24
    features: >
      w:con+cada w:exchan w:good w:modelo w:pad w:pay w:place w:public+holida w:romper w:sell
      w:to+know w:us w:work+with w:|+como w:|+lose
  - weight: 0.23
    features: >
      w:2 w:accoun+| w:bill w:chart w:cloudf w:countr+| w:cycle w:date+for w:de+arquiv w:editor
      w:form+| w:in+june w:our w:pago w:parser w:printi w:to+go w:tunnel w:video+with w:|+busca
  - weight: 0.22
    features: >
      field:mobile w:agains w:de+barra w:duplic+| w:my+accoun w:over w:over+| w:take+its w:we+store
  - weight: 0.21
    features: >
      field:databases? field:dependencies w:5 w:app+keep w:correo+| w:crash+report w:for+free
      w:handle w:help+me w:implic w:login+with w:map w:meno+| w:not+do w:one+time w:prisma
      w:que+implic w:second+step w:shortl w:somebo w:tracke w:vault w:|+sugges w:|+under
  - weight: 0.2
    features: >
      term:finding_out+ w:anyone w:auth0 w:auth0+| w:compar+keyclo w:ending w:englis+| w:german+|
      w:haga w:health w:is+dead w:is+single w:kit w:markdo w:notebo+| w:num w:picker w:sleep
      w:what+| w:who+could w:|+auth0 w:|+licenc w:|+name w:|+plug
  - weight: 0.19
    features: >
      field:distributed_work? w:alguna w:backgr w:cola+de w:countr w:de+tarea w:do+we w:essa
      w:event+| w:in+backgr w:kb w:lose w:millio w:offer w:one+you w:pode w:point w:postma
      w:proyec+| w:range w:say+to w:sincro w:switch w:vue+| w:with+each w:wrappi w:wrong+|
  - weight: 0.18
    features: >
      act:make>other field:distributed_work field:payments w:about+80 w:busca w:de+fila w:de+sms
      w:everyo w:ios w:it+for w:make+me w:meno w:monito+| w:my+game w:onde w:one+s w:track+down
      w:typing w:van w:what w:|+track w:|+typo
  - weight: 0.17
    features: >
      w:ahi w:alread+have w:can+| w:change+its w:fala w:forty w:game+| w:go+back w:how+other
      w:keyclo w:keyclo+| w:librar+| w:mundo w:nosotr w:resear+how w:servic w:stripe w:todo+mundo
      w:tolera w:transa w:we+alread w:year+| w:|+one w:|+shortl
  - weight: 0.16
    features: >
      field:programming field:testing+ w:add+second w:backgr+| w:bank w:close w:de w:de+mapa w:diga
      w:do w:edicio w:expres w:faster w:fichei w:german w:got w:look+at w:markdo+| w:monito w:my
      w:need w:notebo w:nuestr w:of+memory w:party w:plug w:proyec w:pull w:que+se w:run+on
      w:search+| w:there+| w:third+party w:transa+| w:uno w:use+| w:vue w:websoc+| w:weigh
      w:weigh+up w:|+has w:|+set w:|+weigh
  - weight: 0.15
    features: >
      act:mend>term field:observability? field:outside_services? w:2+0 w:20 w:abrir w:binary
      w:codigo+de w:das w:do+for w:double w:file w:game w:i+get w:i+m w:i+use w:it+| w:june+|
      w:librar w:out+whethe w:paid w:really+need w:sprite w:sugges w:than w:vale w:|+any
  - weight: 0.14
    features: >
      act:describe>other field:payments? term:libraries_and_tools+ w:acros w:anybod w:barra w:cola
      w:conseg w:data w:design+our w:doe+pdf w:how w:instea+| w:m w:migrat w:near w:rule w:take+|
      w:tarea w:that+doe w:time+zone w:versio+| w:what+exist w:|+acha w:|+pull
  - weight: 0.13
    features: >
      w:app+de w:archiv+| w:back+to w:c+| w:can+we w:dame w:doe+not w:down w:invest w:know w:letra
      w:me+throug w:meu+app w:move w:option+| w:paste w:plain w:price w:push w:rely w:rely+on w:rich
      w:rich+text w:stand w:standa w:tarjet+| w:text+editor w:third w:uno+| w:way+we w:window
      w:|+are w:|+check w:|+dame w:|+everyo w:|+pesqui w:|+plan w:|+price
  - weight: 0.12
    features: >
      act:describe w:1+4 w:api+de w:arabic w:argume w:browse w:c w:common w:compon w:correo
      w:dato+con w:fila+| w:flag+| w:go w:imagem w:input+| w:june w:lector+de w:librer w:nasty
      w:not+instal w:not+| w:projet w:rehaz w:retry w:sentry w:settin w:sua w:succes w:summar
      w:valida w:visual w:we+pay w:web w:would+it w:year w:zone+| w:|+electr w:|+get w:|+make
      w:|+priori w:|+recomm w:|+rehaz w:|+switch w:|+work
  - weight: 0.11
    features: >
      act:settle>other w:addres+| w:ask+| w:blog w:camara w:coffee w:commen+| w:conta w:dead w:do+to
      w:emitir w:emitir+nota w:featur+| w:foi+descon w:for+error w:full+text w:hay w:holida w:html
      w:lector w:librar+would w:markdo+render w:matric w:memory+| w:meu w:mis w:nota+fiscal
      w:off+for w:on+is w:opinia w:para+emitir w:photo+| w:priori w:rank w:rank+them w:set+them
      w:si+es w:small w:take w:tarjet w:that w:to w:ve w:which+is w:|+delete w:|+google w:|+rank
      w:|+reques w:|+select w:|+what
  - weight: 0.1
    features: >
      act:make>checks act:settle field:observability field:operations field:system_structure
      field:system_structure? terms:3 w:accide w:accide+| w:addres w:bigges w:bigges+custom
      w:budget+| w:by+accide w:cada+uno w:clean w:como w:crash w:digita w:drag+| w:email+from
      w:engine+| w:escrib+en w:evalua w:for+year w:from+our w:i+only w:keep+their w:made w:month+|
      w:on w:opinia+| w:our+bigges w:our+own w:podemo w:preco w:render w:self+hosted w:serie
      w:should+i w:sms w:state w:sua+opinia w:term w:term+| w:they+d w:we+lose w:we+should w:websoc
      w:what+our w:|+con w:|+survey w:|+update
  - weight: 0.09
    features: >
      field:games w:about+them w:acha w:add+test w:build w:con w:decent w:deprec w:doe+what w:fiscal
      w:free+| w:has+been w:in+for w:librer+de w:listin+| w:notifi+| w:python+3 w:recurr w:restru
      w:should+we w:test+that w:typo w:update+| w:what+can w:who w:win w:win+| w:would+we w:zone
      w:|+coloca w:|+friend w:|+help w:|+in w:|+migrat w:|+todo
  - weight: 0.08
    features: >
      act:ask act:examine>decisions w:calend+| w:coloca w:come+out w:constr w:count w:create
      w:estado w:explai w:featur w:form w:had w:json w:minimu w:monta w:moving w:nos+convie w:onboar
      w:page+to w:photo w:place+| w:produc w:que+librer w:quero+sua w:read w:retry+logic w:route
      w:screen w:sistem+| w:still w:tem w:to+see w:to+| w:under w:up+to w:up+with w:video+call
      w:wire+it w:write w:you+change w:|+monta w:|+say w:|+talk w:|+wire
  - weight: 0.07
    features: >
      field:cloud_costs? field:interfaces_between_programs? w:app w:at+once w:cobrar w:code+|
      w:descon+| w:drag w:else w:event w:explai+how w:for+new w:gerar w:google w:is+out w:leer
      w:level+| w:line+| w:mapa+| w:me+which w:migrat+from w:movil+| w:of+old w:one+| w:out+what
      w:phase w:phase+| w:player+| w:playin w:qual+biblio w:s+api w:see+| w:sensor+readin
      w:settin+screen w:talk+me w:thing+| w:three+year w:troca w:using w:was w:wrong w:yarn
      w:|+before w:|+especi w:|+explai w:|+i
  - weight: 0.06
    features: >
      w:as+its w:been w:by+step w:cambia w:can w:code+it w:codigo w:collab w:de+sistem w:de+usuari
      w:descon w:dia+| w:em+vez w:flag w:format w:goal w:hard w:host w:it+should w:it+would
      w:know+about w:mean+| w:metric w:metric+for w:minha+nota w:money w:must w:nat w:no+sistem
      w:once+| w:outro w:pnpm w:quiero+que w:run+in w:select w:should+offer w:step+by w:swap+|
      w:that+would w:they+differ w:thi+app w:timeta w:vez+de w:way+to w:what+that w:with+our
      w:|+change w:|+here w:|+step
  - weight: 0.05
    features: >
      act:devise>term field:product_planning+ last:describe w:algo+que w:algori w:algun w:all
      w:backlo w:contra+| w:de+codigo w:each+| w:elige w:este w:fila w:file+format w:first+|
      w:for+import w:give+me w:help w:here+s w:in+| w:level w:librer+para w:login w:look+into
      w:marco w:matchi w:me+if w:mean w:need+to w:not w:nota w:nova w:of+scope w:out+which
      w:pantal+de w:parent+portal w:petici+de w:primer+| w:proxim w:proxim+trimes w:qr w:qual
      w:reliab w:reliab+| w:sai w:sao w:search+engine w:seguro w:sessio+| w:set w:single w:socio
      w:sqlalc w:take+minute w:that+s w:therap w:to+mean w:tracki w:trimes w:trimes+| w:twelve
      w:usamo w:usar w:weathe w:what+parent w:wire w:work+out w:yet+| w:|+averig w:|+drop w:|+elige
      w:|+when
  - weight: 0.04
    features: >
      field:mobile? manner:vague manner:vague? w:5+| w:accept w:accoun w:actual+| w:are+still w:back
      w:before+i w:before+we w:budget w:can+drop w:cancel+| w:compon+in w:date+| w:decide+what
      w:delay w:depart w:did w:done+mean w:editin w:editor+| w:existi w:expens+| w:ffmpeg w:for+thi
      w:how+it w:i+touch w:id+| w:in+1 w:its w:its+curren w:itself w:itself+| w:kafka w:layout+for
      w:line w:listin w:lock w:logic w:make+it w:manten w:me+how w:mean+for w:my+hand w:my+passwo
      w:my+pi w:no+| w:nossa w:notifi w:pantal w:passke w:plano w:poster w:primar w:priori+backlo
      w:pueda w:pytest w:pytest+| w:recomm+| w:say+which w:say+why w:scope+| w:search+my w:sendin
      w:shop w:sign+in w:site w:split+bill w:survey w:that+take w:that+we w:to+keep w:to+servic
      w:touch w:tre w:troubl w:walk w:walk+me w:what+change w:what+done w:when+order w:yet
      w:|+design w:|+lock w:|+walk w:|+you
  - weight: -0.04
    features: >
      act:ask>designs act:examine>designs field:performance w:aceite w:actual+passwo w:admin+| w:age
      w:album w:alguem+conseg w:also w:antigo w:are+too w:area+do w:around w:arregl w:assume+one
      w:at w:atuali w:availa w:backfi w:bad+is w:badge w:bate+com w:be+using w:bos w:bundle
      w:busine+rule w:buy w:by+email w:by+hand w:call+in w:callba w:cargar w:carry w:cause w:cause+|
      w:change+my w:choosi w:classe+| w:cluste w:cobrar+| w:combin w:comeca w:comerc w:commun
      w:como+funcio w:compar+two w:comple w:config+file w:conseg+ler w:contra+say w:copy+of w:cortam
      w:cortam+do w:cosa w:crafte w:de+compar w:de+public w:define+que w:demai w:depend+|
      w:descri+how w:dessa w:deve+ficar w:differ+thing w:direcc w:direct w:do+everyt w:do+modulo
      w:do+sistem w:doe+it w:draft w:dump w:en+misma w:entien+mejor w:envio+de w:enxerg w:eviden
      w:exerci w:existe+| w:expiry w:failed w:fifty w:fifty+time w:file+| w:filtro w:first+launch
      w:flaky w:flow w:for+archiv w:for+now w:for+that w:forkin w:from+rest w:fronte w:get+at
      w:gift+card w:give+out w:give+way w:go+on w:going+back w:got+my w:grocer w:happen w:has
      w:header+| w:hostna w:hostna+| w:how+bad w:if+someon w:if+they w:in+locals w:in+plain
      w:in+their w:in+two w:inclui w:input w:into+proper w:is+copied w:is+finish w:is+in w:is+not
      w:is+right w:it+must w:kid w:known w:landlo w:langua+| w:lay w:layout w:link+de w:link+|
      w:lista+| w:live+in w:logica w:logica+de w:look+like w:mail w:market w:mi+movil w:mis+amigo
      w:missin+| w:my+wall w:no+reason w:no+se w:nombre w:not+find w:nuevo w:nunca w:obviou
      w:of+date w:off+| w:on+disk w:on+releas w:on+same w:one+databa w:one+wareho w:onto w:or+are
      w:other+s w:other+| w:output+| w:page+for w:parame w:partir w:partne w:pasar w:passwo+in
      w:patch w:pedido+como w:person+| w:pickle w:planne w:planne+pick w:pop w:pop+up w:previo
      w:propri+| w:public w:public+api w:quai w:qualit w:que+cortam w:que+mi w:quebra w:quem+abre
      w:quiero w:rama w:readme+still w:really w:recebe w:recipe+box w:rent+remind w:reques w:resolv
      w:respon+| w:rotate w:safe+to w:scorin w:script w:search w:seat w:seguin w:segund w:serve
      w:servid+| w:share+one w:should+mobile w:shown w:siempr w:siempr+| w:slow w:sprint w:statu
      w:suite+is w:tag+| w:tamanh w:ten w:tenemo w:their+own w:them+into w:thi+projec w:throug+it
      w:throug+| w:tienda+| w:to+any w:to+do w:to+me w:to+run w:to+send w:to+write w:told+me
      w:tutori w:unread w:up+| w:upload+| w:v1 w:vamo w:vario w:visita w:volta w:way+first w:we+ask
      w:web+| w:weight w:when+they w:who+see w:whoeve w:why+doe w:wifi w:with+depend w:with+keyboa
      w:withou+being w:withou+forkin w:word w:worst w:you+d w:you+expect w:your w:|+ahora w:|+banco
      w:|+choosi w:|+confir w:|+correc w:|+da w:|+faz w:|+feed w:|+from w:|+gift w:|+green w:|+half
      w:|+health w:|+it w:|+lay w:|+minha w:|+mock w:|+nao w:|+ningue w:|+nos w:|+packag w:|+progra
      w:|+quai w:|+report w:|+return w:|+scope w:|+sessio w:|+someth w:|+split w:|+team w:|+tenemo
      w:|+ticket w:|+use w:|+worker w:|+would
  - weight: -0.05
    features: >
      act:describe>term act:devise act:examine>documents w:10 w:2+| w:aba w:aceita w:action w:actual
      w:agrega w:al+pulsar w:algo w:annoyi w:anothe+| w:aplica w:arrang w:assess+| w:badly w:bate
      w:be+in w:biblio w:binari w:book w:botone w:build+| w:by+side w:cada w:cambio w:can+only
      w:can+they w:catch+up w:catego w:claro w:clas+for w:classe w:clear w:click w:come w:come+up
      w:como+deberi w:como+modela w:compos w:compra w:compru w:compru+algo w:comuni w:con+su
      w:confli w:consol w:copy w:criter+de w:cuenta+| w:deixar w:delete+| w:demo w:demo+| w:deploy+|
      w:desde w:desemp w:devolu w:disk w:do+client w:door w:dot+| w:driver w:e+melhor w:each+other
      w:em+doi w:em+servic w:empres w:encuen w:endpoi+| w:entra w:es+peligr w:estar w:evento+|
      w:exactl w:explic+en w:expose w:far w:feel+like w:ficar w:field w:finish w:folder+| w:for+more
      w:forma w:formul w:from+their w:gift w:green+dot w:green+| w:grey+text w:guessa w:hacemo
      w:have+three w:header w:health+check w:honest w:http w:hundre w:i+open w:ignore w:implem+it
      w:in+new w:in+one w:in+way w:inbox w:ingest w:interc w:interf+| w:is+green w:it+need w:it+to
      w:kanban+board w:keepin w:know+what w:layer w:left+in w:les w:list+| w:listen+to w:login+|
      w:make+sense w:member w:memory+until w:mes+| w:minute w:mock w:model+| w:much+that w:navega
      w:new+tab w:of+thi w:on+receip w:one+of w:ordena w:otro w:outro+| w:pagina+de w:pagina+inicia
      w:para+quem w:pasan w:patche w:peligr w:people+| w:perigo w:picker+| w:policy w:policy+|
      w:pool w:pressi w:presup w:presup+| w:privat w:probar+| w:profil w:que+foi w:query+| w:read+|
      w:reason+| w:refact w:releas w:remind+| w:rent w:reques+| w:reset+email w:rest+| w:roadma
      w:route+| w:s+no w:satisf w:saved+search w:say w:say+| w:semana+| w:senha+| w:sensit w:sent
      w:sessao w:share+link w:should+that w:should+they w:side w:side+by w:sistem+em w:six+month
      w:slot w:stop w:tabla+| w:tap w:teache w:tela+| w:ten+minute w:ter w:than+it w:that+do
      w:they+be w:they+do w:they+have w:they+| w:thi+branch w:three+differ w:three+week w:tienda
      w:time w:timer w:toda w:today w:token+| w:told w:trap w:type+column w:typed w:undo w:until+box
      w:up+when w:used w:using+thi w:usuari+| w:va w:van+| w:verdic w:vez w:visibl+to w:way+of
      w:we+regret w:weeken w:weeken+| w:weekly w:what+will w:when+my w:which+one w:who+is
      w:with+type w:with+| w:workin+after w:world w:world+| w:would+piece w:write+adr w:|+addres
      w:|+agrega w:|+app w:|+calend w:|+come w:|+did w:|+do w:|+implem w:|+includ w:|+leitor
      w:|+next w:|+put w:|+rewrit w:|+show w:|+still w:|+studen w:|+take w:|+three w:|+where
      w:|+widget w:|+workfl w:|+write
  - weight: -0.06
    features: >
      act:devise>other act:write>decisions w:31 w:accoun+is w:adicio w:adult w:agreed w:alert
      w:almace w:anade w:anythi+about w:aos+pouco w:assess w:at+our w:atra w:balanc+or w:can+not
      w:candid w:capa w:checko+| w:cli+| w:confus+| w:conser w:cope+| w:copia+de w:copie w:copied
      w:de+base w:decide+que w:dejamo w:descob+que w:dev w:develo w:deveri w:dime+que w:disagr+about
      w:do+arquiv w:do+lancam w:doi+| w:domain w:dot w:downlo+withou w:e+exager w:ebook w:ela
      w:eleven w:errado w:esm w:esm+| w:eso w:etique w:exager w:exager+| w:expire w:fetch
      w:first+versio w:fit w:for+all w:for+one w:friday w:friend w:front w:fuera+| w:glance+|
      w:habria w:habria+que w:half+want w:he w:hidden w:how+you w:hurt w:in+month w:invent+|
      w:invita w:isso+| w:it+has w:kanban w:key+| w:keyboa w:live+| w:mal w:merge w:mesmo w:might
      w:model w:night w:oculta w:oculta+| w:offlin w:one+proces w:one+table w:open w:or+do w:ou+e
      w:output w:panel w:para+elegir w:parada w:parada+| w:parece w:passpo w:pela+primei w:pelo
      w:perfil w:pick+up w:post+| w:pouco w:pouco+| w:primei+vez w:propri w:pulsar w:pupil w:quarte
      w:quarte+| w:que+dejamo w:que+fica w:que+precis w:que+quedar w:que+situac w:quero+so w:rating
      w:readin+| w:referr w:relato w:releas+candid w:report w:restau+| w:s+right w:sample w:save
      w:screen+for w:second+| w:semana w:set+up w:signed+in w:situac w:so+much w:sql w:straig+to
      w:svg w:team+| w:termin w:thing+on w:thirty w:though w:thumbn w:to+our w:too+much w:total
      w:trip+up w:troca+| w:twenty w:usabil+do w:user+want w:vao w:viewer w:want+more w:we+can
      w:week+before w:what+give w:when+you w:whenev w:wide w:widget+| w:would+i w:|+adicio w:|+admin
      w:|+anade w:|+code w:|+descri w:|+e w:|+last w:|+mi w:|+ou w:|+phone w:|+pin w:|+puede
      w:|+qual w:|+shoppe w:|+swap w:|+troca
  - weight: -0.07
    features: >
      act:alter>documents act:ask>decisions act:devise>designs act:make>documents act:prove>other
      act:write>checks manner:fault manner:fault? manner:upheaval manner:upheaval? w:accept+criter
      w:acesso w:amigo w:anythi+| w:area w:arquiv+| w:assume w:at+glance w:being w:betwee+| w:bottom
      w:broke w:call+it w:caso+raro w:cien w:codigo+| w:coisa w:consul w:counci w:de+cada w:delete
      w:digit w:do+you w:docker w:doe+thi w:easier w:em+que w:entreg+| w:envio w:esse w:everyw+|
      w:export+| w:falta w:filter w:flight w:flight+| w:for+flight w:for+me w:git w:given+what
      w:grey w:grown w:hambur w:hand w:have w:holdin w:http+| w:i+keep w:inside w:inteir w:interf
      w:invali+| w:keep+workin w:last+month w:like+it w:loader w:locals w:locals+| w:machin+| w:mano
      w:mark w:matche w:meal w:median w:medica w:menu+| w:mi+cuenta w:modela w:module+| w:of+commen
      w:on+first w:or+one w:or+plain w:out+for w:overla w:packag+have w:paid+| w:passo w:passwo+|
      w:por w:portal w:pricin+page w:proble+| w:projec w:prueba w:pull+reques w:py+| w:queda
      w:quedar w:readab w:recipe+| w:s+wrong w:ship+| w:signat w:skip w:split w:still+get w:stored
      w:string w:struct w:table+with w:tarefa w:tela+de w:test+are w:text+on w:thread w:togeth
      w:trade w:ultimo w:url w:use+it w:we+re w:what+would w:which+part w:with+that w:with+way
      w:wrong+with w:you+think w:|+api w:|+buscad w:|+cada w:|+conver w:|+descob w:|+escrev
      w:|+gente w:|+leave w:|+pagina w:|+rememb w:|+they w:|+two
  - weight: -0.08
    features: >
      field:credentials+ manner:tiny manner:tiny? w:200 w:adr w:any+custom w:are+not w:audit w:banco
      w:beta w:build+it w:caminh w:charge w:chart+| w:choice w:clave w:comand w:compar+misma
      w:consta w:copyri w:copyri+year w:csv w:cuando w:de+mi w:deve w:diz w:do+not w:do+what
      w:dos+vece w:draw w:drop+| w:dropdo+| w:earn w:earn+place w:else+| w:empty w:escola w:escrev
      w:esta w:estao w:faz+| w:file+it w:findin w:for+hour w:for+it w:guide w:i+d w:i+signed
      w:implem w:inicia w:it+work w:item+| w:job w:know+it w:leitur+| w:ll w:long w:machin w:method
      w:micros+| w:modulo+de w:month+s w:more+than w:nine w:ningue w:of+one w:of+them w:older
      w:on+here w:on+shared w:only+| w:other+projec w:outsid w:parse w:part+of w:paying+| w:per
      w:plan+| w:previe w:promis w:que+caso w:que+hay w:quick w:quiere w:raro w:rather w:rather+than
      w:record+| w:refere w:result+| w:right+| w:role w:row+| w:s+member w:safe w:saved w:say+she
      w:se+entien w:sense w:sense+to w:setup w:she+could w:shell w:short+| w:sketch w:sort w:star
      w:studen w:su+base w:tabela w:table+for w:tarefa+| w:tenga w:tenga+su w:that+page w:themse
      w:they+re w:to+open w:to+say w:to+store w:trip w:up+in w:value w:vez+| w:way+| w:we+could
      w:well+| w:will w:will+be w:wishli w:work+| w:|+contro w:|+diz w:|+passa w:|+requir w:|+review
      w:|+server w:|+sketch w:|+suppor
  - weight: -0.09
    features: >
      manner:irreversible manner:irreversible? w:any+way w:be+able w:becaus w:bucket w:buscad
      w:cart+| w:comput+| w:conseg+fazer w:copia w:could w:d+regret w:dado+| w:de+negoci w:de+pedido
      w:descri w:disagr w:do+frete w:donor w:emaile w:en+mi w:enlace w:entreg w:entrie w:everyw
      w:eye+| w:for+cancel w:fuera w:functi w:guia w:half+my w:has+no w:inject w:invali w:launch
      w:leitor w:lexer w:lista+de w:listen w:log+| w:lost w:missin w:mobile+app w:mudari w:now
      w:online w:opinio+| w:organi w:our+custom w:page+on w:para+tre w:pela w:podem w:pr w:progre
      w:que+gente w:questi+| w:quien w:recome w:recome+| w:recomm w:regra w:regra+de w:repo w:requir
      w:requir+| w:rest w:restau w:sair w:spend w:splitt w:strang w:teste+do w:that+they w:to+stop
      w:touche w:ultima+actual w:up+at w:wareho w:we+know w:we+need w:we+ve w:widget w:with+cost
      w:would+you w:|+add w:|+my w:|+quem w:|+querem w:|+remove w:|+teste w:|+vale
  - weight: -0.1
    features: >
      field:payments+ last:prove w:8 w:able w:able+to w:analyt w:anothe w:appear w:are w:cache
      w:case+| w:caso w:catch w:club w:column+| w:como+voce w:contin w:corrig+| w:defaul w:diz+que
      w:doi w:entire w:etapa+| w:factur w:flat w:glance w:hole w:includ+| w:intere+| w:leitur
      w:let+me w:messag+| w:negoci w:number w:of+our w:pasta w:paying w:pena+dividi w:pessoa
      w:quai+dado w:que w:querem w:rate w:read+our w:receiv w:releas+| w:rememb w:s+least w:s+messag
      w:sair+do w:sentid+que w:ser w:snapsh w:start w:suit w:tabla w:tira w:title w:usabil w:ver
      w:view w:visito+| w:wait+| w:wall w:will+we w:|+build w:|+desde w:|+en w:|+hay w:|+if w:|+me
      w:|+nice w:|+tira
  - weight: -0.11
    features: >
      act:prove field:accessibility object:designs w:abre w:alguie w:aluno w:away+| w:backup w:bug+|
      w:come+from w:cria w:doing w:durati+| w:each+time w:email+| w:employ w:entien w:extens
      w:finish+| w:funcio+| w:guest w:hacer w:hour+| w:input+are w:is+one w:land w:langua w:layout+|
      w:least w:many w:me+what w:member+| w:mi w:month w:my+phone w:odd w:one+long w:ordem w:order+|
      w:piece w:pra w:refaz w:remind w:reposi+| w:result w:runnin w:schema w:sem w:senha w:somewh
      w:tab+or w:think+of w:tool+| w:ultima w:us+to w:vai w:vece+| w:whatev w:which+of
      w:which+should w:|+cria w:|+for w:|+given w:|+librar w:|+mail w:|+refaz w:|+suite
  - weight: -0.12
    features: >
      act:describe>documents w:aos w:away w:be+free w:behave w:busine w:camada w:celula+| w:close+it
      w:codeba w:could+read w:custom+s w:da w:da+para w:dime w:django w:do+carrin w:dropdo w:durati
      w:estamo+mandan w:fail w:fall w:featur+should w:friend+| w:handin w:have+| w:i+ve w:intere
      w:invent w:invoic w:is+that w:item w:mixpan w:mixpan+| w:mobile w:mode w:modulo+| w:nada
      w:one+shop w:operat w:opinio w:out+how w:owner w:permit w:pick w:poke w:progra w:re w:record
      w:red+| w:regist w:remove w:report+| w:rewrit w:scenar w:sectio w:she w:shop+to w:some
      w:source w:spread w:team w:thermo w:thing+to w:to+change w:token w:vulner+| w:wait w:webhoo
      w:which+featur w:why w:withou w:workin w:|+custom w:|+have w:|+is w:|+so w:|+solo w:|+that
  - weight: -0.13
    features: >
      field:credentials w:1+0 w:99 w:about+to w:along w:at+99 w:call w:can+read w:cli w:confus
      w:contai w:core w:depend+do w:do+in w:e w:email w:especi w:eye w:final w:frete w:got+one
      w:hour w:import w:in w:it+out w:left w:like w:like+to w:micros w:nice w:not+tell w:one+free
      w:presen w:primei+versao w:proble w:public+| w:qualqu+coisa w:que+| w:reader+| w:revisa
      w:scroll w:straig w:table+| w:to+add w:tree w:unlock+| w:upload w:visibl w:which+would
      w:|+browse w:|+revisa
  - weight: -0.14
    features: >
      field:credentials? field:identity field:operations? w:ahora w:ao w:apart w:base w:base+de
      w:biblio+| w:cadast w:check+that w:clas w:enough+| w:es+lo w:etapa w:for+order w:green
      w:i+want w:into w:mail+| w:minimo+que w:nothin+| w:on+that w:open+source w:passwo w:post w:put
      w:se w:sentid w:since w:there+any w:three+plan w:ticket+| w:tiene+sentid w:to+releas w:try+|
      w:verify w:when+i w:you w:|+close w:|+docume w:|+fix w:|+invest w:|+list w:|+on
  - weight: -0.15
    features: >
      act:ask>requirements last:compare w:aparec w:are+they w:asking+for w:balanc w:cart w:change+|
      w:conver+| w:corrig w:damage w:dejalo w:descob w:desenh+| w:detail w:discou w:emplea w:end
      w:especi+| w:four w:given w:how+much w:it+on w:leak w:lo+que w:load w:my+tablet w:on+each
      w:orm+| w:plugin w:pollin w:produt w:py w:query w:reason w:reset w:se+pierde w:severa w:shippi
      w:stall+at w:that+other w:their w:thing w:versao+| w:way+for w:whole w:with w:|+all w:|+corrig
      w:|+dejalo w:|+regist w:|+tab w:|+turn w:|+volunt w:|+with
  - weight: -0.16
    features: >
      field:interfaces_between_programs manner:sweeping+ manner:upheaval+ w:anythi w:archiv+or
      w:belong+in w:cancel w:catalo w:checko w:compar+| w:congel w:de+| w:fazer w:folder w:get
      w:lift w:lo+minimo w:no+celula w:or+hide w:page+| w:patien w:probar w:return w:row w:scan
      w:schedu w:short w:so+that w:tab w:those w:to+have w:to+try w:we w:while w:|+que w:|+tela
  - weight: -0.17
    features: >
      act:alter>other w:alguem w:ask w:automa w:before w:bookin w:buildi w:checkl+for w:commit
      w:compar w:comput w:contro w:databa+| w:eviden+| w:first w:go+or w:goe w:hora+| w:idea+|
      w:if+we w:instea+of w:lab w:lo w:no+go w:para+que w:que+es w:readme w:servid w:stall w:subscr
      w:tag w:until w:volunt w:we+d w:|+entreg w:|+every w:|+keep w:|+people w:|+tiene
  - weight: -0.18
    features: >
      act:make>findings w:app+| w:at+my w:averig w:bot w:carrin w:cookie w:cut w:d w:donde w:es
      w:even w:grande+| w:home w:is+thi w:much w:path w:paymen w:pedido+| w:pierde w:quando w:reach
      w:slider w:tablet+| w:tell w:to+get w:transl w:type w:ve+got w:vece w:we+keep w:|+decide
      w:|+es
  - weight: -0.19
    features: >
      act:write>other field:system_structure+ longer:12 w:about+our w:acces w:acopla w:ante+de
      w:avalia+acopla w:deploy w:diagno+| w:fix w:inform w:it+s w:old w:out+as w:parte w:que+podria
      w:questi w:red w:resolv+| w:send w:vulner w:would+people w:|+archiv w:|+go w:|+si
  - weight: -0.2
    features: >
      act:write w:as w:break w:checkl w:client+| w:deberi w:del w:dividi w:ever w:exampl+in w:menu
      w:monoli w:out+| w:passa w:precis w:review w:shoppe w:unlock w:versao w:with+exampl w:|+com
  - weight: -0.21
    features: >
      act:ask>documents field:product_planning field:product_planning? w:amount w:answer w:ante
      w:behind w:bug w:celula w:decide w:depend w:estamo w:feel w:grande w:hide w:keep+asking
      w:manage w:minimo w:our+user w:people w:pickin w:to+be w:vale+pena w:|+de
  - weight: -0.22
    features: >
      act:alter last:write manner:later manner:later? w:belong w:can+use w:cuenta w:desenh w:fica
      w:go+throug w:misma w:note+| w:or w:puede w:solo w:voce w:|+desenh w:|+should w:|+there
  - weight: -0.23
    features: >
      manner:vague+ manner:wish manner:wish? w:button+| w:dos w:includ w:left+| w:or+no w:pricin
      w:regret w:think w:unit w:vendor w:|+nobody
  - weight: -0.24
    features: >
      act:alter>term w:asking w:branch w:column w:docume w:from w:hay+que w:only w:orm w:proces w:s
      w:system+| w:trying w:where+would
  - weight: -0.25
    features: >
      last:alter manner:tiny+ w:choose w:criter w:if+i w:live w:mandan w:pin w:signed w:they w:turn
  - weight: -0.26
    features: >
      field:privacy w:admin w:bad w:card w:diagno w:for+podcas w:going w:has+its w:issue+| w:phone
      w:spec w:tiene w:unders w:|+right
  - weight: -0.27
    features: >
      act:order field:identity? w:d+like w:le w:me+| w:nobody w:shared w:show w:stay w:ticket
      w:|+just w:|+resolv
  - weight: -0.28
    features: >
      field:security field:security? w:ask+for w:config w:log w:print w:reserv w:respon w:separa
      w:week
  - weight: -0.29
    features: >
      act:ask>term w:give w:how+would w:in+issue w:make w:manual w:podcas w:podria w:share w:when
      w:where+they w:|+escolh
  - weight: -0.3
    features: >
      w:compro w:escolh w:everyt w:should w:so w:try w:twice w:what+should
  - weight: -0.31
    features: >
      field:accessibility? field:testing field:testing? w:elegir w:gente w:nothin w:pagina w:reader
      w:teste w:|+por
  - weight: -0.32
    features: >
      longer:6 w:any+of w:do+| w:each w:hora w:it w:modulo w:out w:quem w:system w:time+|
  - weight: -0.33
    features: >
      w:any w:if w:intern w:most w:need+| w:tablet w:them+|
  - weight: -0.34
    features: >
      object:requirements w:confir w:dado w:funcio w:idea w:messag w:on+my w:qualqu w:worth w:|+let
      w:|+why
  - weight: -0.35
    features: >
      act:ask>checks act:mend>other w:lista w:me+where w:na w:new w:plan w:reposi w:three
  - weight: -0.36
    features: >
      field:databases+ field:documentation w:key w:su w:thi w:|+avalia
  - weight: -0.37
    features: >
      field:user_interfaces? w:worker w:would w:|+se
  - weight: -0.38
    features: >
      act:mend w:exampl w:nao w:person w:primei w:server
  - weight: -0.39
    features: >
      field:programming? w:avalia w:calcul w:conver w:leave w:module w:one w:part w:should+be
      w:usuari
  - weight: -0.41
    features: >
      last:mend w:five w:how+should w:mes
  - weight: -0.42
    features: >
      field:analytics object:findings w:case w:differ+| w:suite w:that+|
  - weight: -0.43
    features: >
      field:analytics? w:com w:too
  - weight: -0.44
    features: >
      w:add w:|+could
  - weight: -0.45
    features: >
      object:documents w:find+out w:tudo w:we+have
  - weight: -0.46
    features: >
      manner:wish+
  - weight: -0.47
    features: >
      last:examine last:make w:in+our w:issue w:phone+| w:|+resear w:|+we
  - weight: -0.48
    features: >
      w:al w:export w:pedido w:por+que w:resear
  - weight: -0.49
    features: >
      w:by
  - weight: -0.5
    features: >
      w:client w:them
  - weight: -0.52
    features: >
      w:for+| w:link w:tela
  - weight: -0.53
    features: >
      w:downlo w:visito
  - weight: -0.55
    features: >
      w:button w:test w:|+choose
  - weight: -0.56
    features: >
      w:box w:list
  - weight: -0.58
    features: >
      w:just
  - weight: -0.59
    features: >
      w:comman
  - weight: -0.6
    features: >
      w:where
  - weight: -0.61
    features: >
      w:about w:em w:more
  - weight: -0.64
    features: >
      field:documentation? field:privacy? w:every
  - weight: -0.66
    features: >
      w:never
  - weight: -0.68
    features: >
      w:order w:two w:|+give
  - weight: -0.71
    features: >
      object:checks
  - weight: -0.74
    features: >
      field:user_interfaces mood:statement
  - weight: -0.8
    features: >
      w:custom
  - weight: -0.81
    features: >
      w:entre
  - weight: -0.82
    features: >
      w:someon
  - weight: -0.89
    features: >
      w:user
  - weight: -0.92
    features: >
      w:right
  - weight: -1.08
    features: >
      w:be
  - weight: -1.2
    features: >
      w:page
