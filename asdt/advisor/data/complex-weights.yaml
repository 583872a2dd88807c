# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.0
bands:
  - weight: 3.32
    features: >
      w:servic
  - weight: 2.64
    features: >
      field:distributed_work+
  - weight: 2.06
    features: >
      w:surviv
  - weight: 2.0
    features: >
      w:engine
  - weight: 1.96
    features: >
      w:author
  - weight: 1.88
    features: >
      w:region
  - weight: 1.82
    features: >
      w:vario
  - weight: 1.81
    features: >
      act:ask>decisions
  - weight: 1.57
    features: >
      w:backen
  - weight: 1.55
    features: >
      w:workin
  - weight: 1.53
    features: >
      w:cope w:dato+de
  - weight: 1.52
    features: >
      w:stock+|
  - weight: 1.51
    features: >
      w:indepe
  - weight: 1.5
    features: >
      w:ledger
  - weight: 1.45
    features: >
      manner:upheaval manner:upheaval?
  - weight: 1.43
    features: >
      w:conver
  - weight: 1.37
    features: >
      w:stock
  - weight: 1.36
    features: >
      field:distributed_work
  - weight: 1.35
    features: >
      w:servic+|
  - weight: 1.33
    features: >
      field:distributed_work?
  - weight: 1.31
    features: >
      act:devise>decisions
  - weight: 1.29
    features: >
      act:settle>decisions w:despue w:separa
  - weight: 1.26
    features: >
      w:|+move
  - weight: 1.23
    features: >
      w:intern+|
  - weight: 1.22
    features: >
      w:severa
  - weight: 1.19
    features: >
      object:decisions w:system
  - weight: 1.18
    features: >
      w:de+cada
  - weight: 1.17
    features: >
      w:shard w:wareho+stock w:|+shard
  - weight: 1.16
    features: >
      w:centra w:centra+|
  - weight: 1.15
    features: >
      w:of+data
  - weight: 1.13
    features: >
      w:postgr w:sistem+de
  - weight: 1.12
    features: >
      w:later w:later+|
  - weight: 1.11
    features: >
      w:design+our w:rest w:sellin
  - weight: 1.09
    features: >
      w:disena w:|+disena
  - weight: 1.07
    features: >
      manner:upheaval+
  - weight: 1.06
    features: >
      w:of+them
  - weight: 1.03
    features: >
      manner:sweeping manner:sweeping?
  - weight: 1.01
    features: >
      w:for+every
  - weight: 1.0
    features: >
      w:codeba
  - weight: 0.99
    features: >
      w:engine+|
  - weight: 0.94
    features: >
      w:fase w:por+fase
  - weight: 0.9
    features: >
      w:acros
  - weight: 0.89
    features: >
      w:|+game
  - weight: 0.88
    features: >
      w:app w:arquit+de
  - weight: 0.87
    features: >
      w:workin+| w:|+querem
  - weight: 0.86
    features: >
      w:postgr+| w:while
  - weight: 0.85
    features: >
      w:projet w:web
  - weight: 0.84
    features: >
      w:model
  - weight: 0.83
    features: >
      w:party w:third w:third+party w:thousa
  - weight: 0.82
    features: >
      act:alter>other w:reestr w:|+reestr
  - weight: 0.81
    features: >
      w:cada
  - weight: 0.79
    features: >
      w:data w:region+| w:sem+intern
  - weight: 0.78
    features: >
      w:archit w:back+end
  - weight: 0.76
    features: >
      w:extens w:write+guide w:|+separa
  - weight: 0.75
    features: >
      act:devise w:we+can
  - weight: 0.74
    features: >
      w:entre+servic w:interf+|
  - weight: 0.73
    features: >
      w:from w:monoli w:precis w:proces
  - weight: 0.72
    features: >
      w:from+one w:today+|
  - weight: 0.71
    features: >
      w:shop w:web+app
  - weight: 0.7
    features: >
      w:interf w:live w:us
  - weight: 0.69
    features: >
      act:alter w:how+would
  - weight: 0.68
    features: >
      w:its+own
  - weight: 0.67
    features: >
      w:ao+mesmo w:core w:de+notifi w:mesmo+tempo w:tempo w:|+conver
  - weight: 0.65
    features: >
      w:arquit w:design w:own+copy w:|+we
  - weight: 0.64
    features: >
      w:event w:move+all
  - weight: 0.63
    features: >
      w:both+set w:deskto w:deskto+app w:moving w:set+of w:|+deskto
  - weight: 0.62
    features: >
      w:collab
  - weight: 0.6
    features: >
      w:intern w:multi w:|+work
  - weight: 0.59
    features: >
      longer:12 longer:20 w:c+| w:home w:over+| w:restru w:|+restru
  - weight: 0.58
    features: >
      w:em
  - weight: 0.57
    features: >
      act:devise>other w:end w:machin w:machin+| w:proper w:seller
  - weight: 0.56
    features: >
      w:propoe+arquit
  - weight: 0.55
    features: >
      w:in+step w:sin w:sistem w:state w:we+pay w:|+split
  - weight: 0.54
    features: >
      field:interfaces_between_programs+ w:balanc w:querem w:wareho w:|+each w:|+run
  - weight: 0.53
    features: >
      w:progra w:|+con
  - weight: 0.52
    features: >
      w:mesmo w:parte+|
  - weight: 0.51
    features: >
      w:despue+| w:into+proper w:suban w:to+new w:tool
  - weight: 0.5
    features: >
      field:system_structure field:system_structure? w:system+|
  - weight: 0.49
    features: >
      w:puedan
  - weight: 0.48
    features: >
      w:stored w:|+precis
  - weight: 0.47
    features: >
      w:edit w:entre w:rather w:rather+than w:record w:replac+rest w:today w:|+schedu
  - weight: 0.46
    features: >
      manner:later manner:later? w:copy+of w:red+| w:romper w:servic+with
  - weight: 0.45
    features: >
      w:api+de w:workfl w:workfl+engine
  - weight: 0.44
    features: >
      field:databases w:actual+| w:app+| w:append w:permis w:rebuil w:till
  - weight: 0.43
    features: >
      w:fix w:guide+for w:hold w:many w:we w:we+want
  - weight: 0.42
    features: >
      w:head+office w:keep+sellin w:must+keep w:offlin w:pasar w:so+that
  - weight: 0.41
    features: >
      w:run w:web+| w:|+fix
  - weight: 0.4
    features: >
      w:graphq+| w:ll+do w:new w:primar w:propon w:sem w:todo w:|+propon
  - weight: 0.39
    features: >
      w:everyt+in w:partne w:php w:projet+| w:report w:slow w:work w:work+out
  - weight: 0.38
    features: >
      w:archit+| w:undo w:|+take
  - weight: 0.37
    features: >
      w:ao w:both w:c w:game w:real
  - weight: 0.36
    features: >
      field:outside_services? w:keep+workin w:plan
  - weight: 0.35
    features: >
      w:end+to w:mean w:micros+| w:to+end w:|+that
  - weight: 0.34
    features: >
      field:games? manner:wish manner:wish? w:down+| w:on+any w:restor w:server+| w:tienda
      w:tienda+| w:we+re
  - weight: 0.33
    features: >
      field:databases? w:custom+upload w:move w:shared w:|+while
  - weight: 0.32
    features: >
      w:action w:draw w:onto w:pipeli w:schedu+| w:that+take
  - weight: 0.31
    features: >
      w:behind w:driver w:fed w:fed+by w:let+them w:per w:run+in w:us+| w:|+driver w:|+fed
  - weight: 0.3
    features: >
      act:order w:engine+so w:game+is w:requis+de w:that+we
  - weight: 0.29
    features: >
      w:catch w:notifi w:over w:reescr w:svelte
  - weight: 0.28
    features: >
      w:behalf+| w:databa+| w:dua w:on+user w:s+behalf w:schema w:|+build
  - weight: 0.27
    features: >
      w:behind+one w:from+rest w:graphq w:is+single w:see+| w:|+lo
  - weight: 0.26
    features: >
      field:operations+ w:acros+all w:bundle w:con w:cope+| w:factur w:hay+que w:public+api w:team
  - weight: 0.25
    features: >
      w:aceite w:arrive w:as+they w:belong w:everyo+in w:it+would w:para+postgr w:refres w:refres+|
      w:to+postgr w:|+necesi w:|+price w:|+team
  - weight: 0.24
    features: >
      w:20 w:can+only w:editar w:is+down w:need w:organi+| w:parte w:pay w:server w:team+| w:will+be
      w:with w:|+every w:|+report
  - weight: 0.23
    features: >
      w:docume+de w:head w:how+it w:migrat+from w:on+tablet w:shape w:splitt w:tablet w:transf
      w:|+transf w:|+worker
  - weight: 0.22
    features: >
      w:cola w:dato w:local w:logic w:now+| w:rework w:schedu w:to+one w:|+guest
  - weight: 0.21
    features: >
      manner:irreversible manner:irreversible? w:agenda+| w:atra w:covera+on w:define+que w:even
      w:existi w:histor+| w:reconc w:take w:throug+| w:was w:|+reconc
  - weight: 0.2
    features: >
      w:back w:circul w:entry+| w:make w:migra w:monoli+| w:next+year w:old+one w:on+our w:precis+de
      w:win w:win+| w:|+migra
  - weight: 0.19
    features: >
      w:aunque w:behalf w:build w:copiar w:cuadra w:curren w:planil w:sectio w:seguir w:storag
      w:stream w:|+last
  - weight: 0.18
    features: >
      field:outside_services manner:no_code manner:no_code? w:disena+pantal w:each+other w:ejecut
      w:flow w:format w:have+no w:how w:llegan w:other w:propoe w:prove w:rule w:|+propoe
  - weight: 0.17
    features: >
      field:operations? w:anothe+s w:anythi w:api w:copy w:de+busca w:define w:en w:en+servic
      w:every+servic w:has+to w:is+admin w:my+note w:para w:red w:sustit w:twelve w:|+app w:|+define
      w:|+form w:|+phone
  - weight: 0.16
    features: >
      act:alter>designs manner:vague manner:vague? w:banco w:before+we w:busca+| w:can+not w:clinic
      w:editor w:evento w:evento+| w:loaded w:logic+| w:only w:other+| w:user+can
  - weight: 0.15
    features: >
      w:checko w:commun w:corrig w:design+| w:ever w:everyt w:exist w:its w:lay+out w:of+api w:outra
      w:paquet w:patien w:share+one w:site+| w:ticket+| w:what+it w:|+corrig w:|+on w:|+requir
  - weight: 0.14
    features: >
      act:make>other last:ask w:con+sus w:define+requis w:disk w:every w:first+versio w:flow+for
      w:flow+| w:give+it w:multip w:necesi w:room w:we+build w:will w:|+keepin w:|+por
  - weight: 0.13
    features: >
      act:make>requirements w:agenda w:api+with w:covera w:cron w:depend+| w:disena+| w:each
      w:encryp w:everyw+| w:her w:it+into w:model+| w:multi+tenant w:num w:organi w:proyec
      w:refund+| w:requir+| w:see+anothe w:tenant+| w:to+severa w:|+data w:|+my w:|+note w:|+user
  - weight: 0.12
    features: >
      mood:statement w:are+stored w:banco+| w:bug+| w:conexi w:dado+de w:dead w:device w:double
      w:email+in w:entry w:json w:must w:propri w:sair w:stored+as w:strate w:with+way w:withou
      w:|+custom w:|+find
  - weight: 0.11
    features: >
      act:settle object:documents object:findings w:actual+docume w:add w:as+opcoe w:backgr
      w:docume+como w:fit w:genera w:in+editor w:in+reques w:introd w:it+as w:lost w:made w:networ
      w:note w:online+| w:opcoe w:out+how w:passa w:player w:rate w:retrie+| w:stay w:subir w:than
      w:v1 w:|+introd
  - weight: 0.1
    features: >
      act:write>documents w:aplica w:bug w:design+screen w:domain w:has+its w:in+search w:lay
      w:make+checko w:mensag w:move+to w:need+| w:office w:onto+it w:plugin w:pollin w:site+at
      w:tenant w:|+add w:|+how w:|+lay w:|+make w:|+pesqui
  - weight: 0.09
    features: >
      act:make w:all w:can+see w:change w:exist+| w:grown w:into+separa w:key+in w:linter w:lock
      w:pas w:second+| w:site w:we+need w:where w:|+cambia w:|+from w:|+qual w:|+reorga w:|+route
  - weight: 0.08
    features: >
      field:databases+ field:programming w:amenaz w:antigo w:anythi+| w:aos w:batch w:build+it
      w:buildi w:comple w:contin w:fall w:for+offlin w:gb w:going+from w:guest w:in+one w:instal+|
      w:inteir w:it+from w:lose w:make+it w:now w:object w:of w:out w:out+into w:price w:readin
      w:recomm+| w:requir w:sendin w:sqlalc w:that+prove w:would w:would+we w:|+code w:|+mobile
  - weight: 0.07
    features: >
      act:examine>checks w:album w:are+| w:cli+| w:custom+say w:device+| w:docume w:extrac w:guide
      w:health w:inform w:isso+| w:keep w:key w:once+| w:pagina+de w:que w:rodar w:runboo
      w:runboo+for w:setup w:struct w:ten w:time+| w:title w:turn+thi w:write+runboo w:|+allow
      w:|+extrac w:|+just w:|+let w:|+old w:|+quem w:|+ticket
  - weight: 0.06
    features: >
      field:privacy? manner:vague+ w:antigo+contin w:at w:case+| w:change+| w:cobert w:de
      w:do+sistem w:draw+up w:englis w:envio w:figure+out w:full w:it+proper w:keepin w:let+me
      w:look+at w:mismo w:nobody w:orm w:outro+| w:own w:pantal+| w:python w:quem+tem w:reorga
      w:resear+how w:retrie w:route w:rule+| w:servid w:share w:since w:son w:suppor w:table
      w:them+into w:those w:to+run w:upload w:what+can w:with+their w:year+| w:|+carry w:|+draw
      w:|+que w:|+scope w:|+se w:|+with
  - weight: 0.05
    features: >
      act:make>checks object:checks w:allow w:anade+prueba w:aplica+| w:around w:back+to w:base+de
      w:block w:charge w:crashe w:critiq w:dado w:data+| w:date+| w:de+dato w:doe w:doing w:drop+|
      w:edge w:edge+case w:empty w:fall+back w:feed w:find+edge w:fix+typo w:let w:loadin w:login+|
      w:of+docume w:on+for w:one w:one+anothe w:one+proces w:online w:only+one w:our+|
      w:passwo+reset w:pesqui w:qual w:que+no w:refund w:script w:servic+de w:should+own w:standa
      w:sus w:to+render w:to+take w:typo w:typo+in w:we+ll w:we+ve w:|+before w:|+cada w:|+critiq
      w:|+implem w:|+plan w:|+see w:|+stop
  - weight: 0.04
    features: >
      act:mend>documents field:localisation last:write w:actual w:add+passwo w:anothe w:any w:apart
      w:apart+| w:blank w:by+email w:cambia w:can+| w:com w:comman+| w:correc w:correc+it w:databa
      w:de+sesion w:de+sistem w:editor+| w:entreg+| w:figure w:for+hour w:hang w:in+readme w:inheri
      w:inicio+de w:instea w:ll w:log w:memory w:nightl w:of+loadin w:open w:para+isso w:path w:re
      w:row+| w:tem w:tira w:tool+| w:user+s w:we+store w:|+change w:|+com w:|+correc w:|+en
      w:|+figure w:|+migrat w:|+sectio w:|+swap w:|+tira w:|+why
  - weight: 0.03
    features: >
      field:programming? manner:fault+ w:200 w:500 w:acresc w:anothe+| w:are+accept w:argume w:as
      w:at+end w:base w:column+| w:dashbo w:dashbo+| w:date w:de+outro w:de+todo w:docume+it
      w:doing+that w:down w:empty+| w:end+of w:everyo w:everyw w:expres w:fix+it w:funcio w:go
      w:guarda w:hay+| w:i+ll w:i+m w:idea w:implem w:in+our w:instea+of w:into+its w:javasc w:key+|
      w:laptop w:large w:m w:make+app w:modulo w:not+do w:of+commen w:of+list w:on w:our+token
      w:own+servic w:path+| w:pdf w:produc w:recomm w:recomp w:reject w:save w:see w:shop+s w:short
      w:so+it w:spread w:sugges w:summar w:templa w:them w:thirty w:timest w:tiny w:to+open
      w:token+are w:update w:vazia+| w:vece w:versio+| w:what+happen w:with+test w:worker+| w:worst
      w:would+you w:|+create w:|+look w:|+me w:|+print w:|+quebra w:|+reject w:|+so w:|+summar
      w:|+templa w:|+timest w:|+tiny w:|+write
  - weight: 0.02
    features: >
      w:1+0 w:10 w:2+| w:admin w:age w:ahora w:ambien+de w:amigo w:any+more w:best w:box w:can
      w:catalo w:checko+| w:como w:cria w:digest w:doe+not w:entrar w:erro w:escopo w:escopo+da
      w:escrib+prueba w:even+when w:export+| w:fechar w:fix+| w:fora w:go+| w:going w:hay w:histor
      w:i+can w:i+need w:icon w:is+empty w:isso w:it+take w:justif w:label+| w:leer w:lo w:losing
      w:mensaj w:mobile w:modulo+| w:more+| w:nao+tem w:need+to w:nunca w:off w:pagame w:parall+|
      w:part+| w:pedido w:pessoa w:plan+for w:por w:price+| w:princi w:princi+| w:puede+entrar
      w:read w:replac+it w:resear w:reserv w:reset w:same w:se w:second w:sesion w:start+with
      w:tela+de w:there+| w:three+servic w:toda w:togeth+| w:tracki w:ultima w:ultima+actual w:up+to
      w:vended w:vier w:visibl w:way+we w:what+change w:why+doe w:with+no w:|+actual w:|+ahora
      w:|+api w:|+cache w:|+compar w:|+cria w:|+design w:|+hay w:|+includ w:|+justif w:|+no w:|+page
      w:|+resear w:|+search w:|+which w:|+who
  - weight: -0.02
    features: >
      act:describe>other act:settle>other act:write field:credentials+ field:documentation?
      field:mobile field:performance+ field:search_engines field:search_engines? last:alter w:0
      w:accept+criter w:aceita w:add+export w:add+user w:after+i w:agree w:answer+| w:antigo+|
      w:anybod w:are+we w:as+one w:asking w:at+3 w:at+our w:automa w:automa+check w:aviso w:backup+|
      w:basket w:been w:behind+| w:being w:break w:buscad w:busine w:by+callin w:cadast w:calcul+de
      w:callin w:can+change w:can+reach w:can+still w:cancel+| w:caught w:celula w:changi
      w:check+that w:claim w:claim+| w:closed w:collea w:coloca w:com+acesso w:com+as w:come
      w:commen+| w:compla w:compra+| w:conser w:conser+| w:consul w:cpu w:criter+de w:csv+export
      w:csv+| w:custom+s w:custom+want w:custom+write w:da+api w:da+para w:dame w:day+| w:de+mapa
      w:de+otro w:de+pago w:de+produt w:de+verdad w:decide+what w:deprec w:dia w:differ+thing
      w:differ+way w:diz w:do+arquiv w:do+it w:drop w:dropdo w:elemen w:em+csv w:emptie w:en+regist
      w:en+su w:encuen w:end+up w:entera w:error+de w:escape w:etique w:exampl+| w:expect
      w:export+featur w:export+to w:factor w:fail+| w:failed w:fica w:filtro+por w:fiscal w:flag+|
      w:fluxo w:for+error w:for+next w:for+people w:for+them w:for+| w:funcio+| w:functi+| w:get+in
      w:git w:give w:give+out w:go+to w:good w:green+| w:groupe w:groupe+by w:happen+when w:hasta
      w:health+check w:help+me w:here+| w:holdin w:i+ve w:id+| w:identi w:includ w:inicio w:into+one
      w:invest w:is+not w:it+somewh w:it+to w:item+| w:kind w:kind+of w:know+what w:lancam
      w:lector+de w:leitor w:let+custom w:like+| w:limit w:lista+de w:lista+| w:mapa w:matter
      w:matter+| w:me+what w:mes w:metric w:micros w:mira w:mistak w:moment+| w:month+s w:mvp
      w:mvp+| w:na w:na+api w:navega w:new+contri w:new+user w:next+to w:no+celula w:no+change
      w:node w:note+| w:notice w:numa w:on+first w:once+if w:opcion w:otra w:our+xml w:outsid
      w:packag+| w:page+size w:paid w:pasta w:patch w:pdf+| w:pedido+| w:people+who w:percen w:pixel
      w:portal w:proces+with w:profes w:protec+| w:proyec+| w:pueden w:put w:put+it w:que+lo
      w:que+ya w:quero w:quiere w:quiero w:random w:reader+| w:receip w:receiv w:recurr w:redact
      w:refact+parser w:regist+| w:releas w:rememb w:remind+| w:reques+from w:restab w:room+|
      w:s+bookin w:safe+| w:scan w:semana w:sensit w:sessio w:settin+screen w:should+only w:show+it
      w:sign+our w:slot w:smalle w:so+they w:so+| w:some w:somebo w:somewh w:soport w:sorted w:store
      w:store+| w:string+| w:stripe+| w:surnam w:teache w:tecla w:that+it w:that+keep w:that+sign
      w:them+throug w:they+ll w:thread w:tmp w:to+2 w:to+add w:to+any w:to+cut w:to+servic
      w:to+their w:total+| w:tre w:true+| w:turn w:two+factor w:unit w:unit+test w:unknow w:unread
      w:up w:up+| w:upgrad w:usado w:use+someth w:venta w:verdad w:volunt w:vs w:want+to w:we+ask
      w:webhoo+| w:weekly+| w:what+our w:what+people w:what+you w:with+code w:write+test w:wrong+|
      w:|+alguie w:|+aplica w:|+automa w:|+check w:|+conser w:|+contra w:|+da w:|+dame w:|+delete
      w:|+diz w:|+git w:|+got w:|+improv w:|+manual w:|+mas w:|+mira w:|+never w:|+nothin w:|+point
      w:|+produc w:|+put w:|+quero w:|+quote w:|+redact w:|+regist w:|+reset w:|+retry w:|+script
      w:|+somebo w:|+tab w:|+tecla w:|+tem
  - weight: -0.03
    features: >
      act:prove>other act:settle>checks w:404+| w:8 w:abrir w:acesso+| w:add+health w:add+them
      w:agrega w:aluno w:anadir w:archiv+| w:arregl+| w:audit w:audit+| w:based w:bash w:before+i
      w:billin w:binary w:bom w:boton w:boton+de w:bring w:broken w:bus w:by w:caller w:cart+|
      w:ci+| w:clean w:close+it w:codigo+| w:commit w:common w:como+voce w:config+file w:consol
      w:conta+| w:copyri w:copyri+year w:counte w:d+like w:de+api w:de+iten w:de+relato w:deixa
      w:demai w:descue w:difere w:do w:docstr w:em+servic w:everyb w:eviden+| w:expiry w:five w:flag
      w:for+thi w:gasto+| w:geocod w:go+with w:gps w:have+not w:here+s w:hidden w:holida w:i+d w:if
      w:if+you w:ignore w:imposs w:in+it w:in+thi w:invoic w:is+on w:it+can w:just+by w:keyboa
      w:let+you w:like w:linha+| w:load w:long w:lookup w:meno w:menu+| w:messag+| w:millio w:modela
      w:mucho w:nada w:name+| w:nao w:newcom w:nice w:no w:none w:not w:not+return w:offlin+|
      w:older w:once w:ordena+por w:order+| w:our+packag w:our+user w:out+as w:out+of w:outra+pessoa
      w:overla w:owner+can w:pagina+para w:patche w:phone+number w:photo w:picker w:pide w:pie
      w:please w:por+correo w:postco w:postin w:proxy w:proxy+| w:public+| w:pueda w:pull+reques
      w:push w:race w:really w:recipe w:redesi w:remove+them w:repeti w:repo w:reposi+| w:reprod
      w:requis+| w:s+| w:sabe w:scope+| w:scroll w:se+queda w:serve w:seven w:shift w:should+go
      w:sign+in w:source w:speed w:statu w:stop+| w:subscr w:succes w:sync w:syntax w:syntax+|
      w:tap+| w:tarea w:tempo+| w:ten+second w:test+plan w:teste+para w:that w:them+from w:thing+|
      w:three w:thumbn w:tiene w:to w:to+api w:to+consol w:to+our w:to+people w:to+write w:turn+it
      w:twice w:under+ten w:upload+| w:use+thi w:user+guide w:userna w:valida+| w:valor w:versao
      w:versio+of w:vez w:wall w:we+do w:we+only w:we+should w:weekly w:what+do w:when+they
      w:who+know w:with+empty w:word w:would+be w:ya w:you+re w:|+agrega w:|+al w:|+browse
      w:|+colour w:|+cookie w:|+deixa w:|+descob w:|+hash w:|+i w:|+import w:|+mostra w:|+nadie
      w:|+new w:|+ordena w:|+pessoa w:|+redesi w:|+rework w:|+save w:|+speed w:|+sugges w:|+three
      w:|+traili w:|+two w:|+upload
  - weight: -0.04
    features: >
      act:ask>requirements act:describe act:describe>documents act:write>requirements
      field:dependencies field:identity field:interfaces_between_programs? field:localisation+
      field:payments+ field:product_planning+ field:user_interfaces+ object:designs w:4 w:5
      w:abando+| w:added w:adivin w:agains w:along w:anade w:apunta w:aument w:authen w:automa+|
      w:back+| w:below w:bigges w:bot w:bump w:cambia+nombre w:chart w:chave w:ci w:classe w:collec
      w:colour+| w:com+teste w:compan w:confus+| w:connec w:conseq w:conseq+| w:contri
      w:crash+report w:crea w:cualqu w:da+lista w:dato+| w:de+acesso w:de+inicio w:de+lista w:deberi
      w:do+client w:do+modulo w:dot+| w:emplea w:end+| w:enviro+| w:eviden w:expens+| w:fila
      w:file+with w:from+enviro w:from+our w:front w:google+| w:had w:handed w:handed+| w:he
      w:helper+| w:hide w:horari w:horari+| w:how+we w:if+i w:in+their w:in+with w:inicio+| w:invita
      w:is+shown w:issue w:left w:like+to w:lint w:lista+vazia w:lo+que w:lodash w:look+| w:me+your
      w:memori w:module w:module+| w:moment w:must+not w:no+se w:nombre+del w:not+be w:nothin w:null
      w:off+| w:one+time w:only+by w:order w:other+is w:otro w:our w:out+why w:pager w:part w:passar
      w:passar+por w:paymen w:pedido+com w:pena w:people+can w:plain w:please+| w:point w:quote
      w:reach w:read+our w:redi w:reorde w:restau w:right+| w:safe w:sai w:ser w:should+not
      w:sign+up w:sigue w:single w:sistem+em w:slug w:sql w:staff w:state+in w:step+| w:storie w:su
      w:suppor+staff w:talk w:talk+to w:ten+| w:that+must w:that+return w:to+them w:token+is w:told
      w:traili w:trim w:trim+it w:used w:viewer w:vuelva w:waitin w:what+s w:who w:who+can w:who+has
      w:wirefr w:wizard w:write+user w:|+accept w:|+anade w:|+are w:|+aument w:|+bring w:|+bump
      w:|+busca w:|+card w:|+close w:|+crea w:|+enlace w:|+fail w:|+guarda w:|+queue w:|+record
      w:|+resolv w:|+si w:|+slug w:|+solo w:|+someth w:|+stock w:|+trim w:|+viewer
  - weight: -0.05
    features: >
      act:ask>designs act:examine>requirements field:cloud_costs? field:identity? field:performance
      w:abused w:abused+| w:again w:alguem w:alguie w:along+| w:approv w:arregl w:board w:book+|
      w:calend w:card+| w:caso w:chat w:comuni w:con+su w:conseg w:creati w:custom+| w:dado+| w:day
      w:de+espera w:decide+| w:descob+que w:did w:down+to w:end+from w:espera w:este w:evalua
      w:factur+del w:featur w:file+name w:find+out w:first w:forma+de w:fortun w:friend w:got w:hash
      w:histor+de w:implem+it w:implem+| w:improv w:in+doc w:it+first w:librer w:limite w:look+like
      w:mark w:me+| w:migrat w:mil w:mobile+app w:mostra w:offer w:offlin+mode w:one+| w:packag
      w:pagina+| w:pago w:passwo+| w:permit w:pickin w:post+| w:primei w:printe w:produt+| w:projec
      w:pull w:raise w:readab w:readab+by w:reason+| w:recarg w:remind w:requir+for w:review+archit
      w:revisa w:saved w:say+why w:search+| w:sent w:shell w:should+pickin w:telefo+| w:them+in
      w:they+should w:token w:token+| w:two+people w:up+with w:use+| w:value+| w:venda w:view+for
      w:visito w:voce w:we+keep w:well+| w:what+are w:what+should w:where+people w:worksp w:worksp+|
      w:|+alguem w:|+arregl w:|+choose w:|+could w:|+descri w:|+drop w:|+fake w:|+here w:|+raise
      w:|+revisa w:|+state
  - weight: -0.06
    features: >
      field:law field:law? field:localisation? w:2+0 w:abre w:accept w:algo w:anunci w:attach
      w:best+| w:cambio+| w:claro w:claro+| w:client+| w:coding w:come+out w:compro w:confus
      w:copied w:credit w:cuenta w:cut w:de+sms w:demo w:desde w:deveri w:devolu w:direcc w:direto
      w:eleven w:everyt+| w:failin w:few w:filtro w:find w:for+new w:github w:give+them w:give+up
      w:google w:haz w:i+want w:image+in w:in+client w:includ+| w:lector w:let+user w:linha w:main
      w:match w:memori+| w:mile w:movil w:movil+| w:nadie w:nested w:novo w:on+my w:on+with w:openin
      w:ordena w:people+see w:people+| w:perder w:poder w:protec w:queda w:respon+| w:return
      w:same+| w:screen+where w:script+that w:self w:shown w:so w:some+people w:sortin w:spacin
      w:spacin+| w:spell w:stolen w:table+| w:tag+| w:tap w:that+down w:there+are w:these w:they+see
      w:to+each w:todo+client w:try w:ultimo w:until w:url w:variab w:we+have w:week w:what+to
      w:when+two w:wiki w:with+one w:write w:write+one w:write+requir w:yaml w:|+break w:|+cover
      w:|+faz w:|+filter w:|+haz w:|+integr w:|+other w:|+pin w:|+priori w:|+pull w:|+should
      w:|+spacin w:|+store w:|+test w:|+where
  - weight: -0.07
    features: >
      w:alguma w:arquit+| w:cancel w:change+defaul w:choose w:compon+in w:compra w:consum w:correo+|
      w:descob w:deve w:devuel w:dot w:endpoi+that w:escrev+teste w:estoqu w:exampl w:existe+|
      w:expens w:explai w:faz w:field+| w:file+it w:from+their w:front+end w:gasto w:how+you w:html
      w:in+parall w:into w:json+| w:link+| w:modo w:not+| w:nota w:number+| w:option+| w:parall
      w:print w:priori w:privat w:redise w:relato w:relato+| w:retry w:round w:servic+return
      w:shoppe w:side w:skip w:start w:stripe w:task+| w:teste+| w:that+into w:that+run w:they
      w:throug+it w:to+| w:touche w:true w:vite w:vite+| w:we+print w:which+file w:write+adr
      w:you+can w:|+atuali w:|+email w:|+encryp w:|+estoqu w:|+evalua w:|+explai w:|+for w:|+progra
      w:|+redise w:|+someon
  - weight: -0.08
    features: >
      field:credentials field:dependencies? w:add+test w:ante+de w:becaus+we w:behave w:button+|
      w:clas w:config+| w:count w:cover w:criter w:de+memori w:discou w:doc+| w:downlo w:false
      w:forty w:get+it w:hand w:hook+| w:input w:is+hardco w:iten w:jwt w:label w:line+| w:list+|
      w:nome w:nome+do w:nos w:people w:plan+| w:provid+s w:quem w:queue w:reason w:resume
      w:s+intern w:sobe w:there w:thing+that w:to+read w:versio w:want w:we+call w:we+use w:webhoo
      w:websoc w:|+client w:|+leave w:|+mail w:|+nightl w:|+websoc w:|+wirefr w:|+you
  - weight: -0.09
    features: >
      field:user_interfaces? w:abando w:able w:able+to w:al w:arquiv w:ask+for w:atuali w:backup
      w:be+able w:come+back w:como+se w:descar w:descon+| w:do+we w:else w:escrit w:fail
      w:foi+descon w:folder+| w:hit w:how+to w:item w:listen w:login+for w:mainte w:manual
      w:migra+para w:mode+| w:no+vuelva w:of+main w:opinio w:out+which w:parar+no w:pela w:pick
      w:pricin w:replac w:restar w:see+their w:simpli w:someti w:spec w:tab w:up+in w:use
      w:vuelva+pasar w:wake w:when+it w:xml w:|+file w:|+load w:|+read w:|+simpli w:|+there
      w:|+tiene
  - weight: -0.1
    features: >
      w:acesso w:ante w:as+altern w:can+read w:can+run w:click w:confir w:corrup w:do+not w:get
      w:green w:i w:length w:line w:make+that w:menu w:monta+plano w:numero w:on+phone w:option
      w:parame w:pasar+| w:prefer w:prefer+| w:questi w:quital+| w:sincro w:telefo w:thi w:view
      w:you+d w:|+escrev w:|+help w:|+people w:|+replac w:|+rewrit w:|+sessio w:|+sincro w:|+transl
  - weight: -0.11
    features: >
      manner:settled manner:settled? w:acha w:altern+| w:carry+on w:client w:colour w:consta
      w:creden w:del w:delive w:detail w:dump w:e w:endpoi+| w:essa w:existe w:finish+| w:forma
      w:helper w:in w:lighte w:lower w:markdo+render w:minute w:minute+| w:para+quem w:produt
      w:provid w:qualqu w:querer w:render+| w:resolv+| w:rest+| w:role w:run+on w:sentid w:signed+in
      w:text w:thi+one w:transa+| w:tudo w:update+readme w:value w:|+sort w:|+switch
  - weight: -0.12
    features: >
      act:prove>checks w:add+missin w:alread w:are+not w:as+well w:behavi w:cookie w:cupon w:decima
      w:decima+| w:defaul w:docume+| w:estao w:exit w:fake w:is+it w:long+line w:month w:negati
      w:nombre w:on+| w:owner w:produc+| w:screen w:sem+parar w:size w:tell+me w:three+differ
      w:vez+| w:|+upgrad
  - weight: -0.13
    features: >
      act:alter>requirements act:ask>checks field:accessibility longer:6 w:3 w:answer w:aparec
      w:callba w:email w:form+| w:hardco w:has+no w:layer w:librar w:markdo w:model+for w:out+for
      w:parar w:py+| w:readme+| w:recurr+event w:reques w:respon w:rewrit w:s w:s+api w:su+base
      w:tela+| w:time+out w:time+zone w:used+| w:what w:|+can w:|+proces w:|+tell w:|+thi
  - weight: -0.14
    features: >
      act:alter>documents act:ask act:examine>decisions field:credentials? field:performance?
      object:requirements w:2 w:acces w:conta w:corner w:da w:every+module w:for+recurr w:guide+|
      w:is+there w:it+so w:mai w:member w:minuto w:minuto+| w:onboar w:post w:proble+| w:promis
      w:reconn w:sms w:submit w:switch w:task w:test+for w:that+| w:there+s w:what+we w:your
      w:|+como w:|+es w:|+say
  - weight: -0.15
    features: >
      field:testing field:testing? w:becaus w:cachin w:cambio w:descon w:done w:enough w:forty+line
      w:help w:it+time w:it+up w:mode w:quital w:reader w:reques+| w:say w:senha w:throug w:time
      w:up+on w:user w:writte w:you w:|+de w:|+permit w:|+quital w:|+review w:|+they
  - weight: -0.16
    features: >
      manner:opinion manner:opinion? manner:unknowns manner:unknowns? w:calcul w:crash w:descri
      w:desenh w:docker w:mail w:modulo+de w:our+servic w:person+| w:six w:still w:using w:whole
      w:with+it w:|+desenh w:|+doc
  - weight: -0.17
    features: >
      last:prove w:be w:clear w:close w:one+you w:our+own w:output w:proble w:publis w:py w:read+|
      w:rewrit+it w:|+refact
  - weight: -0.18
    features: >
      w:avalia w:bad w:book w:callba+to w:clave w:compar w:delete w:draft w:escrev w:fetch
      w:from+callba w:here w:http w:monta w:pagina w:verify w:|+avalia w:|+decide w:|+monta w:|+only
  - weight: -0.19
    features: >
      act:compare>other last:devise w:betwee w:big w:correo w:enviro w:how+should w:it+down
      w:move+from w:nothin+| w:panel w:pin w:quando w:signed w:think+of w:under w:usar w:valida
      w:what+would w:|+set
  - weight: -0.2
    features: >
      act:compare act:make>decisions field:system_structure+ w:can+be w:file w:first+| w:formul
      w:it+| w:leave w:link w:tela w:with+depend w:zone w:zone+| w:|+databa w:|+do w:|+escrib w:|+if
      w:|+port
  - weight: -0.21
    features: >
      act:write>checks field:observability w:enlace w:filter w:foi w:librar+| w:regist w:result+|
  - weight: -0.22
    features: >
      field:user_interfaces manner:and_build_it manner:and_build_it? w:all+| w:better w:id w:lista
      w:listin
  - weight: -0.23
    features: >
      w:adr w:checki w:differ w:give+me w:hook w:index w:index+| w:string
  - weight: -0.24
    features: >
      act:examine>other act:mend w:1 w:debug w:pantal+de w:set+up
  - weight: -0.25
    features: >
      manner:fault manner:fault? w:bank w:cache w:decide w:deploy w:escrib w:in+two w:mejor w:port
      w:query w:ship w:split w:|+rename
  - weight: -0.26
    features: >
      field:security field:security? w:for+our w:for+us w:it w:ou w:parser+| w:si w:tag w:transa
      w:which w:wrong w:|+think
  - weight: -0.27
    features: >
      w:image w:settin
  - weight: -0.28
    features: >
      act:write>decisions w:addres+| w:error w:just w:never w:type w:|+would
  - weight: -0.29
    features: >
      manner:hands_off manner:hands_off? w:compar+| w:integr
  - weight: -0.3
    features: >
      field:documentation w:browse w:import+| w:inject w:is w:que+se w:their w:whethe w:why+|
      w:|+show w:|+suppor
  - weight: -0.31
    features: >
      act:examine w:comand w:d w:on+every w:refact
  - weight: -0.32
    features: >
      act:prove manner:tiny manner:tiny?
  - weight: -0.33
    features: >
      w:anyone w:are w:missin
  - weight: -0.34
    features: >
      w:should+we w:someon w:|+what
  - weight: -0.35
    features: >
      act:write>other w:es w:folder w:reposi w:result w:test+| w:well
  - weight: -0.36
    features: >
      w:adicio w:call w:desenh+arquit w:in+| w:know w:make+them w:why w:|+adicio w:|+remove
  - weight: -0.37
    features: >
      w:functi w:should+be w:stop
  - weight: -0.38
    features: >
      w:it+out
  - weight: -0.39
    features: >
      act:ask>other w:card w:review w:show
  - weight: -0.4
    features: >
      w:handle w:readme w:remove w:rename w:think
  - weight: -0.41
    features: >
      field:observability? w:solo w:test w:teste
  - weight: -0.42
    features: >
      field:accessibility? manner:tiny+ w:half w:number
  - weight: -0.43
    features: >
      w:page+| w:passwo w:send w:|+use
  - weight: -0.44
    features: >
      w:nosso
  - weight: -0.45
    features: >
      w:ask
  - weight: -0.46
    features: >
      w:altern w:finish
  - weight: -0.48
    features: >
      w:|+update
  - weight: -0.49
    features: >
      w:csv w:tell
  - weight: -0.51
    features: >
      w:after
  - weight: -0.52
    features: >
      w:comman w:thing
  - weight: -0.53
    features: >
      act:mend>other w:about
  - weight: -0.55
    features: >
      w:accoun+|
  - weight: -0.56
    features: >
      act:make>designs w:addres w:archiv w:import
  - weight: -0.57
    features: >
      w:when
  - weight: -0.58
    features: >
      w:could w:someth
  - weight: -0.59
    features: >
      last:mend w:codigo
  - weight: -0.62
    features: >
      w:button w:name
  - weight: -0.64
    features: >
      w:me
  - weight: -0.65
    features: >
      w:case
  - weight: -0.66
    features: >
      act:make>documents
  - weight: -0.7
    features: >
      w:list
  - weight: -0.72
    features: >
      w:esta
  - weight: -0.75
    features: >
      last:compare w:accoun
  - weight: -0.77
    features: >
      w:|+is
  - weight: -0.79
    features: >
      w:doc
  - weight: -0.89
    features: >
      w:person
  - weight: -1.06
    features: >
      w:endpoi
  - weight: -1.1
    features: >
      mood:question
  - weight: -1.12
    features: >
      w:login
  - weight: -1.21
    features: >
      last:examine
  - weight: -1.38
    features: >
      w:page
  - weight: -1.71
    features: >
      w:|+our
  - weight: -2.12
    features: >
      w:or
