# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.01
bands:
  - weight: 3.69
    features: >
      field:credentials?
  - weight: 2.71
    features: >
      field:identity?
  - weight: 2.46
    features: >
      field:privacy?
  - weight: 2.26
    features: >
      field:security field:security?
  - weight: 2.15
    features: >
      term:other_people's_things?
  - weight: 2.1
    features: >
      field:identity
  - weight: 1.89
    features: >
      term:who_may_do_what?
  - weight: 1.66
    features: >
      terms:1
  - weight: 1.4
    features: >
      term:proof_of_who_you_are?
  - weight: 1.34
    features: >
      terms:2
  - weight: 1.33
    features: >
      field:payments
  - weight: 1.31
    features: >
      term:anyone_at_all?
  - weight: 1.3
    features: >
      term:input_that_gets_run?
  - weight: 1.17
    features: >
      act:examine>term
  - weight: 1.15
    features: >
      field:credentials
  - weight: 1.13
    features: >
      term:other_people's_things
  - weight: 1.09
    features: >
      w:link
  - weight: 1.06
    features: >
      term:taking_what_is_not_theirs
  - weight: 1.01
    features: >
      field:outside_services?
  - weight: 0.99
    features: >
      field:payments? longer:20
  - weight: 0.97
    features: >
      act:alter>term field:privacy
  - weight: 0.93
    features: >
      w:addres
  - weight: 0.86
    features: >
      act:ask>term
  - weight: 0.81
    features: >
      term:input_that_gets_run
  - weight: 0.78
    features: >
      term:taking_what_is_not_theirs?
  - weight: 0.75
    features: >
      w:html
  - weight: 0.73
    features: >
      act:compare>term
  - weight: 0.71
    features: >
      w:enlace w:sql
  - weight: 0.7
    features: >
      w:anothe w:contai
  - weight: 0.69
    features: >
      term:defences?
  - weight: 0.68
    features: >
      w:server
  - weight: 0.67
    features: >
      w:can
  - weight: 0.66
    features: >
      mood:statement
  - weight: 0.64
    features: >
      longer:12
  - weight: 0.63
    features: >
      w:pueden
  - weight: 0.62
    features: >
      term:input_that_gets_run+
  - weight: 0.61
    features: >
      w:if+you w:let w:pode
  - weight: 0.6
    features: >
      field:payments+ term:danger
  - weight: 0.58
    features: >
      w:addres+|
  - weight: 0.57
    features: >
      w:full w:our
  - weight: 0.55
    features: >
      w:mensaj w:verify
  - weight: 0.54
    features: >
      w:conseg w:instal+| w:token w:you
  - weight: 0.53
    features: >
      w:emplea
  - weight: 0.52
    features: >
      act:mend>term
  - weight: 0.51
    features: >
      w:seller
  - weight: 0.5
    features: >
      w:themse
  - weight: 0.49
    features: >
      w:any
  - weight: 0.48
    features: >
      field:identity+ w:coment
  - weight: 0.47
    features: >
      w:admin w:stripe w:webhoo
  - weight: 0.46
    features: >
      w:upload+|
  - weight: 0.45
    features: >
      act:make term:someone_hostile term:someone_hostile? w:enviad w:organi w:postin w:secret w:sin
  - weight: 0.44
    features: >
      w:backup w:login+| w:outro w:|+de w:|+is
  - weight: 0.43
    features: >
      w:buyer w:seller+| w:to+seller
  - weight: 0.42
    features: >
      w:confir w:guarda w:identi w:loja w:send w:someon w:|+all
  - weight: 0.41
    features: >
      w:bank w:millio w:receiv w:should+not
  - weight: 0.4
    features: >
      w:anothe+| w:intern w:|+backup
  - weight: 0.39
    features: >
      w:compan w:direcc w:people+are w:podria w:right+to w:sent w:shared w:to+use
  - weight: 0.38
    features: >
      field:interfaces_between_programs w:to+know
  - weight: 0.37
    features: >
      act:alter>other act:ask>other act:make>term w:entrar w:inform w:paymen w:rememb w:run w:url
      w:what+could
  - weight: 0.36
    features: >
      w:custom+| w:de+entrad w:entrad w:entrad+| w:on+for w:other w:same w:that+run w:their+own
      w:upload w:usuari w:webhoo+|
  - weight: 0.35
    features: >
      term:who_may_do_what+ w:know w:quanti
  - weight: 0.34
    features: >
      act:mend>other w:anunci w:aplica w:card w:codigo+de w:member w:member+| w:navega w:patche
      w:|+run w:|+take
  - weight: 0.33
    features: >
      field:operations? field:outside_services w:accoun w:en+regist w:pull w:you+can
  - weight: 0.32
    features: >
      w:carry w:client w:custom w:ever w:inside w:messag w:s+| w:still w:us
  - weight: 0.31
    features: >
      act:alter term:proof_of_who_you_are w:by w:could w:from+us w:puede w:who+has
  - weight: 0.3
    features: >
      w:aceita w:aplica+| w:caduqu w:caduqu+| w:invita w:mark w:que+podria w:s+messag w:tarjet
      w:user+| w:we w:|+server
  - weight: 0.29
    features: >
      act:write>term w:at+our w:da+para w:http+| w:is+admin w:propri w:screen+for w:sign+our w:that
      w:|+da
  - weight: 0.28
    features: >
      field:credentials+ manner:sweeping manner:sweeping? w:en w:in+it w:it+| w:let+you w:their
      w:web+server w:|+sign
  - weight: 0.27
    features: >
      w:agains w:device w:first+one w:navega+| w:regist+| w:right w:self w:use w:visibl
  - weight: 0.26
    features: >
      w:direct w:end+up w:good w:if+they w:numero w:passwo w:permit w:person w:reques w:that+we
      w:usar w:you+re w:|+device
  - weight: 0.25
    features: >
      act:make>designs w:app w:browse w:change+my w:consol+| w:de+todo w:leak+| w:mi w:one+see
      w:only w:sistem+| w:to+any w:use+someth w:vai w:whole w:with
  - weight: 0.24
    features: >
      act:make>findings field:interfaces_between_programs? object:checks w:aluno w:can+still
      w:contin w:crash+report w:paying w:publis w:stay w:|+second
  - weight: 0.23
    features: >
      mood:question w:abrir w:all+| w:code w:del w:error w:for+one w:hard w:one+shop w:only+ever
      w:pasar+| w:query w:read w:sharin w:somebo w:visito w:vulner w:whatev w:|+token
  - weight: 0.22
    features: >
      manner:unknowns manner:unknowns? w:all w:antigo+contin w:cuenta w:direcc+| w:nuestr w:outra
      w:por+donde w:regist w:si w:went w:|+permit
  - weight: 0.21
    features: >
      act:examine>checks w:email w:estamo w:give+out w:pay w:replac+it w:runboo w:runboo+for
      w:tapala w:tapala+| w:team w:web w:write+runboo w:|+tapala
  - weight: 0.2
    features: >
      w:about+them w:conexi w:de+conexi w:everyb w:header+| w:is+that w:is+there w:mail+| w:secret+|
      w:securi w:they w:thing w:|+coloca w:|+let w:|+right w:|+verify
  - weight: 0.19
    features: >
      w:all+other w:autent w:checko w:codigo w:comple w:dato w:do+arquiv w:limit w:no w:no+puede
      w:permis w:run+as w:s+addres w:try w:turn w:turn+it w:us+| w:use+it w:user w:vulner+|
      w:your+email w:|+confir w:|+update
  - weight: 0.18
    features: >
      act:mend act:write>checks term:who_may_do_what w:app+| w:cadast+| w:compra w:door w:end
      w:online w:protec w:s w:s+member w:simple w:that+app w:that+part w:them+throug w:user+can
      w:user+s w:|+can w:|+patch w:|+someon
  - weight: 0.17
    features: >
      w:api+| w:can+be w:comput w:consol w:consta w:de w:de+usar w:do+when w:email+| w:just+by
      w:no+| w:off+| w:out+| w:phone+number w:plain w:post w:scan w:string+| w:tab+| w:that+must
      w:up+in w:will+be w:|+por
  - weight: 0.16
    features: >
      term:defences w:album w:caller w:caminh w:de+confir w:formul w:from w:give w:hostil
      w:in+browse w:isso+| w:my w:open w:perigo w:put w:quiero w:userna w:want+to w:you+are
      w:|+check w:|+test
  - weight: 0.15
    features: >
      act:describe>documents field:observability? last:describe last:settle w:algo w:allow w:away+|
      w:biblio w:checki w:coloca w:error+| w:file w:gps w:her w:how w:in+screen w:infini w:is+it
      w:is+on w:journa w:link+| w:name w:of+docume w:one+anothe w:organi+| w:privad w:pueda w:qualqu
      w:quem+tem w:sale w:scope w:source w:su+cuenta w:sugges w:tablet w:telefo w:their+accoun
      w:throug w:with+their w:your w:|+api w:|+scope w:|+use w:|+where
  - weight: 0.14
    features: >
      w:accept w:book+| w:can+they w:check w:code+| w:contra w:exist w:expens w:folder w:http
      w:median w:mesmo w:owner w:projec w:prove w:provid w:provid+s w:sabien w:shoppe w:sistem w:sms
      w:to+do w:venta w:|+delete
  - weight: 0.13
    features: >
      act:order field:documentation object:findings w:accide w:accide+| w:antigo w:arrive w:averig
      w:by+accide w:correo w:correo+| w:custom+upload w:d w:dato+de w:debug w:employ w:exist+|
      w:fall w:if w:instan w:lock w:log+| w:mail w:money w:muda w:nadie w:notice w:que+solo w:quem
      w:ran w:reset w:sessio w:she+could w:signat w:solo w:someon+has w:that+| w:thing+| w:todo
      w:we+re w:when+key w:withou w:would+we w:|+cambia w:|+inform w:|+pull
  - weight: 0.12
    features: >
      w:about w:alguie w:along w:ask+for w:cadast w:de+pago w:deixa w:donde w:exchan w:factur
      w:field w:hold w:left w:negati w:nombre w:our+token w:patch w:profil w:row+| w:see+first
      w:servid w:sql+inject w:tela w:text w:will w:|+allow w:|+aluno w:|+deixa w:|+people w:|+team
      w:|+turn
  - weight: 0.11
    features: >
      manner:upheaval+ w:add w:anythi+| w:are+| w:behalf w:checko+| w:compar w:compar+| w:contra+|
      w:credit w:da w:deleti+thing w:descob w:deveri w:empres w:even w:forum w:id+in w:in+folder
      w:in+readme w:local w:long w:other+s w:parall+| w:pas w:pasar w:people+use w:plugin w:put+it
      w:que+lo w:questi+| w:reserv+con w:ser w:tem w:them+| w:thing+that w:title w:to+change
      w:token+are w:update w:way w:where w:worked w:worksp w:worksp+| w:|+fecha w:|+search w:|+when
  - weight: 0.1
    features: >
      act:examine>requirements act:make>other last:examine w:abused w:abused+| w:arquiv w:as w:ask
      w:away w:bad w:cambia w:celula+| w:d+like w:de+digita w:descob+que w:digita w:do+banco
      w:email+addres w:erro+de w:everyb+| w:featur w:file+it w:form w:foto w:four+digit w:gift
      w:gift+card w:has+no w:he w:hide w:host w:i+d w:javasc w:logged w:may w:may+ever w:moment
      w:moment+| w:networ w:off w:only+what w:passwo+reset w:pela w:proxim w:restab w:right+| w:row
      w:s+name w:sesion w:should+only w:someti w:start+| w:su w:they+see w:time w:true w:typed
      w:typed+| w:we+print w:we+put w:whethe w:you+put w:|+add w:|+in w:|+requir
  - weight: 0.09
    features: >
      act:devise>decisions w:audit w:banco+| w:behalf+| w:buscad w:clave w:client+| w:consul
      w:conta+| w:crash w:creden w:dado w:design+| w:direto w:do w:down w:duplic w:editar w:elige
      w:essa w:expens+| w:expiry+| w:fix+typo w:includ w:it+first w:it+should w:leitor w:librer+para
      w:link+sent w:mes w:name+| w:nao w:on+user w:one+still w:over w:owner+can w:page+on w:para
      w:pelo w:post+| w:privat w:que+client w:report w:s+behalf w:s+email w:sent+to w:server+|
      w:set+it w:silent w:site w:subscr w:take w:those w:threat w:threat+model w:to+projec w:what+to
      w:yaml w:you+know w:|+elige w:|+lock w:|+nao w:|+quem w:|+threat
  - weight: 0.08
    features: >
      last:mend w:assess w:assess+| w:be w:cria w:de+sesion w:double w:encryp w:endere w:escrib
      w:evalua w:filter w:first+| w:front+end w:guide+for w:header w:histor+| w:id w:in+our
      w:includ+| w:inicio+de w:it w:just w:let+partne w:mandan w:metric w:must+not w:not+| w:num
      w:one w:outsid w:part+| w:pedir w:photo w:poder w:re w:readin w:report+that w:reposi
      w:reposi+| w:secure w:secure+| w:short w:short+| w:straig w:tela+de w:thirty+day w:throw
      w:we+d w:were w:where+are w:work+| w:|+cria w:|+filter w:|+guarda w:|+mail w:|+one w:|+que
      w:|+tem
  - weight: 0.07
    features: >
      last:compare w:anythi w:auth w:block w:bump w:compra+| w:conseg+se w:countr w:cual
      w:custom+want w:de+cada w:doe w:doe+not w:edge w:edge+case w:empty+| w:endpoi+that w:erro
      w:esta w:even+when w:explai w:failin w:file+| w:find+edge w:flow w:for+new w:has w:i+do
      w:impede w:in+parall w:instal w:is+empty w:isso w:it+can w:just+your w:machin+| w:my+phone
      w:no+vuelva w:nota w:pagina+para w:paid w:parall w:parser+| w:recupe w:reques+for w:reset+|
      w:senha w:start w:stored w:submit w:tenant w:there w:to+open w:to+render w:to+see w:to+them
      w:to+visito w:tracki w:usado w:valor w:ver w:versio+of w:vuelva w:vuelva+pasar w:way+of
      w:when+two w:with+every w:with+one w:|+bump w:|+explai w:|+impede w:|+mas w:|+thing w:|+we
  - weight: 0.06
    features: >
      manner:fault+ w:accept+criter w:ahora w:api+para w:ask+first w:catch w:collea w:con+su
      w:de+base w:down+to w:en+navega w:enough+| w:error+messag w:fetch w:folder+| w:found w:friend
      w:git w:grey w:ids w:in+with w:inject+| w:inteir w:it+under w:know+about w:list+is w:make+them
      w:manipu w:many w:model w:month+| w:move+it w:must w:nombre+de w:notice+| w:on w:openin
      w:page+are w:page+size w:para+parcei w:parcei w:ship w:straig+into w:string+in w:tap+|
      w:they+get w:trim w:trim+it w:typo w:usuari+| w:visito+who w:want w:what+doe w:what+they
      w:when+order w:where+would w:|+audit w:|+it w:|+page w:|+reset w:|+save w:|+somebo w:|+trim
  - weight: 0.05
    features: >
      act:write>documents object:designs w:add+login w:add+passwo w:alguem w:amenaz w:amigo
      w:arquiv+| w:at+thi w:authen w:back+office w:banco w:block+it w:callin w:certif w:charge
      w:clave+| w:comand w:comand+de w:confir+| w:contac w:contri+| w:cpu w:criter+for w:dado+de
      w:delete w:deleti w:each+one w:edit w:en+su w:end+| w:escrev w:everyw+| w:fall+back w:fecha
      w:file+name w:for+hour w:for+recurr w:get+in w:go+| w:guest w:health+check w:here+| w:histor
      w:how+to w:imposs w:in w:in+page w:label+| w:librer w:like+| w:load+for w:login+for w:lose
      w:mainte w:make+app w:make+each w:month w:multi+tenant w:neithe w:not+be w:or+not w:part w:prd
      w:que+aviso w:quien w:reques+| w:requis+| w:s+data w:see+what w:server+should w:severa w:shop
      w:signed+in w:stop+that w:string w:telefo+| w:tenant+| w:text+in w:there+any w:to w:to+people
      w:typo+in w:up+with w:upgrad w:value w:we+build w:websoc w:what+do w:whatev+you w:when+list
      w:with+same w:workin+after w:|+alguem w:|+alguie w:|+block w:|+bot w:|+descri w:|+four
      w:|+link w:|+mobile w:|+se w:|+websoc
  - weight: 0.04
    features: >
      act:settle>decisions w:able w:able+to w:accoun+is w:age w:algori w:answer w:are+accept
      w:before w:busine w:by+callin w:can+read w:close+tab w:collec w:commen+| w:config+file
      w:cookie+is w:de+otro w:de+usuari w:detail w:docume w:dotdot w:dueno w:else+| w:enough
      w:escolh w:escrib+prueba w:fail+| w:for+us w:google w:got w:hand+| w:have+no w:health w:hour
      w:hour+| w:implem+| w:inicio w:issue w:it+in w:its+name w:just+list w:long+line w:look+at
      w:micros+| w:multi w:my+machin w:neighb w:not w:oculta w:oculta+| w:our+servic w:overwr
      w:pedido+de w:people+can w:progra w:projec+| w:puede+entrar w:que+no w:random w:reject
      w:respon+| w:sair w:servic w:servic+| w:thirty w:thumbn w:to+get w:to+regist w:traceb w:turned
      w:valida+| w:ver+pedido w:viewer w:we+trust w:where+i w:with+link w:|+aplica w:|+convie
      w:|+could w:|+email w:|+escrev w:|+escrib w:|+look w:|+menu w:|+no w:|+produc w:|+reject
      w:|+store w:|+tiny w:|+upgrad w:|+viewer
  - weight: 0.03
    features: >
      w:accoun+open w:accoun+| w:acessa w:actual w:admini w:along+with w:aplica+en w:applic
      w:applic+| w:based w:be+able w:be+made w:bundle w:campo w:can+change w:cashie w:change+when
      w:connec w:conten w:copied w:danger w:dato+| w:de+admini w:de+outro w:decide w:define+requis
      w:dele w:descri+how w:devuel w:do+client w:editin w:encryp+stored w:enough+to w:escrev+teste
      w:estao w:factor w:fail w:find+out w:findin w:github+| w:go+throug w:google+| w:had w:have+to
      w:helper+| w:horari+| w:how+would w:instea w:instea+| w:is+missin w:label w:lettin w:linter
      w:listad w:listad+de w:machin w:micros w:mis w:modo w:na+tela w:need+| w:never w:newlin
      w:nombre+del w:of+every w:office w:old+one w:other+| w:otra w:our+databa w:outro+| w:overni
      w:overni+| w:pantal+de w:para+quem w:pin w:previe w:proof w:propoe w:propos w:prueba
      w:pull+reques w:reach w:readab+by w:requis w:rotate w:rotate+| w:safe+| w:saniti w:see+their
      w:segura w:shell w:size w:son w:spread w:stock+| w:stop w:survey w:tamper w:task+| w:term
      w:term+| w:there+anythi w:to+break w:token+is w:transa w:transa+| w:two+factor w:type+in
      w:up+to w:value+| w:way+we w:we+email w:wrong+| w:you+find w:|+cashie w:|+import w:|+linter
      w:|+log w:|+mostra w:|+my w:|+only w:|+propoe w:|+propos w:|+return
  - weight: 0.02
    features: >
      field:distributed_work field:testing+ w:abre w:acceso w:add+csv w:add+docstr w:add+user
      w:afford w:agrega w:album+| w:ambien w:arquit+de w:at+their w:audit+| w:author w:aviso w:back
      w:back+to w:botone w:carry+on w:celula w:centre w:centre+| w:changi w:choosi w:clean+it
      w:conta w:copy w:decide+| w:do+you w:docume+como w:emptie w:endpoi+| w:entrar+| w:entry w:eu
      w:every w:expire w:file+is w:fix+it w:forma w:formul+| w:front w:full+| w:funcio+| w:gasto+|
      w:gb w:good+| w:handed w:handed+| w:hardco w:harden w:here w:in+full w:inicia w:inicia+|
      w:interf w:it+as w:leer w:limite+| w:line+| w:logged+in w:login+in w:minu w:mostra w:neste
      w:new+contri w:night w:night+| w:no+celula w:nome w:nome+do w:nosso w:null w:numero+de
      w:of+our w:on+intern w:one+per w:only+| w:ordina w:out+how w:pago w:pago+| w:paid+| w:partne
      w:party w:patien w:people+to w:produc+| w:proper+| w:protec+| w:questi w:readab w:redise
      w:refact+parser w:report+page w:reserv w:respon w:room w:room+| w:save w:screen w:signin
      w:sketch w:sola w:spec+| w:standa w:subjec w:subjec+| w:tab w:teste+para w:tester w:there+s
      w:thi+| w:thing+we w:third w:third+party w:to+one w:to+ordina w:type w:type+| w:user+input
      w:we+do w:we+run w:we+send w:what+was w:what+we w:would+be w:would+| w:|+accept w:|+agrega
      w:|+break w:|+card w:|+choosi w:|+clean w:|+fail w:|+next w:|+redise w:|+si w:|+sketch
      w:|+that w:|+there
  - weight: -0.02
    features: >
      act:alter>requirements term:danger? w:404 w:404+| w:500 w:abre+app w:actual+docume
      w:add+missin w:al+cerrar w:anadir w:antigo+| w:ao w:app+pela w:are+our w:are+too w:area
      w:arregl w:avalia w:balanc w:bar w:bookin+form w:both w:boton w:boton+de w:busine+rule
      w:by+email w:calcul w:cambia+nombre w:can+tell w:causa w:causa+| w:centra w:centra+| w:cerrar
      w:change+defaul w:choose w:chunk w:chunk+| w:ci+| w:claro+| w:clean w:click w:code+in
      w:codigo+| w:coding+| w:colour+| w:come w:comuni w:config+| w:contro w:core w:cost w:coupon
      w:cover+it w:crash+on w:csv+import w:de+config w:de+relato w:define w:descar w:desenh+arquit
      w:develo w:dialog w:diff+| w:digit w:dime w:do+frete w:domain w:domain+| w:dot w:easier w:easy
      w:ejecut w:eleven w:encuen+causa w:es w:esta+rama w:every+module w:everyt+in w:everyt+|
      w:exempl w:exempl+de w:exit+code w:falla w:figure+out w:find+nothin w:fix+| w:flag w:flow+for
      w:for+offlin w:for+them w:foreve w:forty+line w:frete w:frozen w:funcio w:give+it w:go
      w:grande w:grande+| w:hand w:haz w:haz+que w:helper w:histor+de w:holdin w:hook w:how+it
      w:how+we w:i+want w:in+code w:in+here w:in+import w:inbox w:into+one w:invent w:is+off
      w:it+doe w:it+from w:kind w:kind+of w:layer w:lector w:let+custom w:let+me w:linha w:list+what
      w:lista+de w:match w:me+how w:me+throug w:memori+| w:mes+| w:missin w:mock w:more+than
      w:mornin w:nada+| w:nao+tem w:new+one w:node w:nuevo w:number+in w:number+| w:of+main
      w:on+small w:on+thi w:or+should w:order+number w:our+own w:our+xml w:out+why w:output+is
      w:output+| w:pagina+de w:panel w:passar w:passar+por w:paying+| w:pedido+com w:people+keep
      w:pessoa+| w:please+| w:plural w:pres w:price w:profil+page w:put+them w:que+fica w:quero
      w:rama w:read+our w:really w:recarg w:reconn w:recurr w:relato+| w:rename w:render+| w:repo
      w:reques+from w:rewrit+it w:route w:same+| w:se+pueda w:search+find w:sectio w:sentid w:separa
      w:servic+return w:side w:since w:speed w:start+with w:struct w:sus w:syntax w:syntax+| w:talk
      w:task w:tax w:tell+me w:ten+second w:that+down w:that+would w:think+of w:thread w:throug+what
      w:to+api w:to+their w:togeth w:total+| w:touche w:try+to w:unit w:unit+test w:usabil+do
      w:usado+| w:user+guide w:view+| w:wake w:walk+throug w:we+call w:we+can w:what+you w:when+it
      w:where+people w:where+should w:which+file w:window+| w:with+empty w:with+way w:wizard
      w:workin w:wrong+way w:|+app w:|+arregl w:|+avalia w:|+browse w:|+cover w:|+define w:|+es
      w:|+for w:|+from w:|+got w:|+guest w:|+haz w:|+implem w:|+melhor w:|+progra w:|+quero
      w:|+regist w:|+scroll w:|+speed
  - weight: -0.03
    features: >
      act:make>decisions act:make>requirements field:localisation+ field:performance+
      manner:and_build_it manner:and_build_it? w:10+| w:40 w:accent w:accent+| w:ambien+de
      w:anythi+in w:aparec w:aponta+proble w:archiv w:archiv+| w:area+do w:as+altern w:atra
      w:back+end w:base w:base+de w:blank w:botao w:botao+de w:can+we w:case+| w:coding w:com+teste
      w:comeca w:comman w:como+voce w:compla w:compon w:conver+| w:copyri w:copyri+year w:corner
      w:corrig+| w:count+is w:cover w:crea w:criter+de w:cuenta+| w:custom+say w:data+| w:de+dato
      w:de+reserv w:delete+| w:descue w:deve+ficar w:did w:difere w:differ+way w:disagr w:do+modulo
      w:docstr w:draw w:easy+to w:englis w:entera w:entien+| w:entry+| w:errata w:este w:expect
      w:explic w:eye+| w:ficar w:figure w:for+search w:forma+de w:from+their w:gasto w:get+to
      w:go+to w:habria w:habria+que w:have+not w:how+you w:i+have w:idea+| w:in+doc w:inclus
      w:intent w:invali+| w:it+ought w:it+say w:it+time w:leak w:limpa w:limpa+| w:link+in w:list+|
      w:live w:loadin w:me+where w:mil w:mistak w:mobile+app w:much w:need+to w:new+user w:next
      w:nobody+can w:not+find w:of+loadin w:offlin+mode w:older w:onboar w:only+one w:opinio+|
      w:ought w:ought+to w:out w:overla w:padrao w:padrao+do w:pager w:pantal w:para+api w:pause
      w:pickin w:piped w:plan+| w:ponla w:por w:por+correo w:possib w:possib+| w:presup w:presup+|
      w:priori w:produt+| w:propon w:py w:refere+| w:repeti w:restar w:restau w:review w:review+my
      w:revisa w:saved+search w:screen+| w:sellin w:sense w:sense+to w:settin+| w:setup w:shippi
      w:should+go w:should+just w:should+pickin w:should+that w:sigue w:slot w:smalle w:somewh
      w:sortin w:spell w:stderr w:stderr+| w:subscr+| w:tecla w:texto w:that+into w:their+email
      w:there+| w:though w:time+out w:tiny w:to+add w:to+keep w:to+servic w:too+much w:two+hundre
      w:unused w:use+| w:user+get w:valor+padrao w:variab+| w:versio+| w:walk w:warnin w:what+happen
      w:who w:wiki w:wirefr w:worst w:write+user w:writte w:you+d w:|+aponta w:|+clear w:|+close
      w:|+comand w:|+crea w:|+cuando w:|+defaul w:|+do w:|+each w:|+explic w:|+figure w:|+form
      w:|+handle w:|+load w:|+make w:|+offer w:|+on w:|+percen w:|+ponla w:|+print w:|+propon
      w:|+quote w:|+revisa w:|+send w:|+solo w:|+stop w:|+suite w:|+summar w:|+tecla w:|+tiene
      w:|+traili w:|+wirefr
  - weight: -0.04
    features: >
      act:write>decisions field:accessibility field:product_planning+ w:1+| w:10 w:20 w:access+|
      w:add+them w:altern+| w:anade w:aponta w:basket+| w:batch w:beginn w:blind w:bring w:bug+|
      w:busca w:cada w:calend+| w:cambio+| w:cart+| w:channe w:claro w:click+| w:close+it w:com
      w:com+as w:contri w:could+it w:create w:cupon w:dashbo+| w:databa+| w:de+lista w:delete+for
      w:depend w:descon w:devolu w:docker w:each+time w:entien w:envia w:envio w:envio+| w:event+|
      w:exampl w:eye w:fake w:for w:for+next w:give+them w:go+with w:goe+to w:grafic w:guia w:handle
      w:happen w:happen+when w:if+someon w:image+in w:into w:invest w:is+cancel w:it+at w:it+goe
      w:item+| w:know+what w:lay+out w:lector+de w:leitor+de w:logic w:maquin w:messag+| w:mismo
      w:mobile w:modulo+de w:move w:na w:name+is w:no+hay w:no+readme w:on+server w:onde
      w:one+databa w:onto w:opcion w:option w:out+which w:over+| w:passin w:passo w:passo+passo
      w:pdf+| w:per w:percen w:petici w:phone w:pide w:portal w:postco w:pricin w:produt
      w:public+api w:puede+hacer w:que+es w:quiere w:record w:red+| w:redi w:relato w:rest+|
      w:resume w:review+archit w:rota w:rule+| w:run+in w:s+bookin w:saved w:se+entien w:se+queda
      w:select w:semana w:settin+page w:should+be w:sign+| w:simpli w:slug w:small w:so+people
      w:spacin w:spacin+| w:start+up w:tarea w:teste w:them w:thinki w:three+differ w:titulo
      w:to+cut w:to+write w:token+| w:tool w:track w:true+| w:tudo w:unders w:use+thi w:view+for
      w:voce w:volunt w:we+ask w:we+have w:we+ll w:we+stop w:websit w:what+it w:whoeve w:with+code
      w:withou+losing w:work+on w:write+one w:|+anade w:|+busca w:|+drop w:|+event w:|+every w:|+fix
      w:|+git w:|+invest w:|+long w:|+migrat w:|+move w:|+muestr w:|+passin w:|+point w:|+rename
      w:|+route w:|+say w:|+simpli w:|+slug w:|+spacin w:|+switch w:|+tela w:|+think w:|+transl
      w:|+usuari w:|+volunt w:|+whoeve
  - weight: -0.05
    features: >
      act:settle w:acha w:added w:answer+| w:anyone+who w:anywhe w:around w:as+well w:at+all
      w:at+end w:behavi w:best w:both+| w:break+| w:can+| w:cart w:caso w:clas w:come+back w:csv+|
      w:custom+record w:date+| w:de+espera w:de+negoci w:de+produt w:desde w:design w:do+| w:em+csv
      w:espera w:every+second w:exampl+| w:export w:featur+| w:file+with w:filtro w:for+import
      w:gente+no w:goe w:hash+| w:it+s w:it+take w:justif w:keep+workin w:keyboa w:lista+| w:lo
      w:lookup w:losing w:manage w:markdo+render w:mean w:mejora w:menu w:minute w:minute+| w:muestr
      w:negoci w:newcom w:next+to w:not+do w:note w:nothin+| w:notifi+| w:one+short w:our+app
      w:packag+| w:paso+de w:pesqui w:plan+for w:player w:pon w:primer+| w:proble+| w:py+|
      w:que+devuel w:quote w:rating w:regra w:regra+de w:reorga+| w:result w:round w:rule w:salen+en
      w:se+puede w:shown w:skippe w:skippe+| w:spec w:statu w:stock w:stop+one w:stop+| w:suppor
      w:sync w:teste+| w:that+sign w:them+into w:they+ll w:thi+releas w:tiene w:to+run w:to+stop
      w:tomorr w:tool+| w:trust w:usabil w:used w:used+to w:uso w:vazame w:vazame+de w:vazia
      w:vez+que w:way+| w:we+only w:weekly+| w:what+should w:when+they w:with+no w:workin+| w:wrong
      w:|+acha w:|+cache w:|+custom w:|+fake w:|+gente w:|+hash w:|+hay w:|+here w:|+just w:|+justif
      w:|+manual w:|+mejora w:|+pon w:|+precis w:|+reques w:|+review w:|+suppor w:|+they w:|+three
  - weight: -0.06
    features: >
      act:prove>checks act:prove>other field:search_engines field:search_engines? manner:vague+ w:30
      w:30+second w:acesso w:admin+page w:agenda w:agree w:archit+| w:are+not w:at+3 w:backgr
      w:broke w:caught w:conseq w:conseq+| w:cope w:cope+| w:crashe w:cualqu w:custom+keep w:data
      w:demai w:digest w:doing+that w:down+| w:entra w:entreg w:enviro w:escape w:escrit w:especi
      w:estoqu w:fica w:field+| w:find+it w:for+people w:github w:green w:guide w:holida w:i+need
      w:ignore w:in+file w:invali w:is+not w:is+set w:is+thi w:it+obviou w:it+on w:it+to w:it+up
      w:large w:lay w:like+to w:lista+vazia w:longer w:look+| w:main w:me+your w:melhor w:mese
      w:metric+for w:next+year w:no+longer w:note+to w:nothin+to w:now w:now+| w:opinio w:out+for
      w:pela+primei w:people+| w:planil w:plano w:plano+de w:primei+vez w:princi w:princi+| w:proble
      w:quai w:queue w:rather w:rather+than w:react w:recipe w:recipe+| w:redond w:refact w:region+|
      w:render w:requir w:rest w:rewrit w:sabe+por w:sample w:say+why w:she w:so+| w:strang w:suma
      w:tap w:they+re w:think w:to+2 w:to+offer w:told w:too+| w:total w:ultima+actual w:versao
      w:when+i w:window w:|+after w:|+build w:|+descob w:|+encuen w:|+estoqu w:|+integr w:|+lay
      w:|+priori w:|+quai w:|+refact w:|+show w:|+tab w:|+treat w:|+two w:|+unread w:|+write
  - weight: -0.07
    features: >
      field:law field:law? field:system_structure field:system_structure? w:apart w:apart+| w:arabic
      w:are w:attach w:bin w:bus w:cache w:cada+versio w:cause w:cause+| w:clear w:code+it w:color
      w:comman+| w:con+sus w:counte w:custom+write w:de+cuenta w:desenh w:dia w:doe+it w:editor
      w:everyo w:exit w:failed w:few w:finish+| w:first+time w:fix w:follow w:for+api w:fuga
      w:fuga+de w:hacer w:hash w:hay+fuga w:i+ll w:icon+is w:its w:limite w:loop w:lower w:memori+no
      w:mode+that w:modulo w:month+s w:ningue w:no+sabe w:not+trust w:nota+de w:of+scope w:our+test
      w:our+user w:parte w:paso w:people+will w:readme w:real w:region w:saida w:saida+| w:set+up
      w:someth w:table+| w:tela+| w:ten w:test+for w:that+list w:them+in w:time+zone w:to+our
      w:transl w:tutori w:waitin w:watche w:weight w:well+| w:wordin w:xml w:|+admin w:|+carry
      w:|+desenh w:|+find w:|+list w:|+necesi w:|+ningue w:|+or w:|+pin w:|+proces w:|+remove
      w:|+someth
  - weight: -0.08
    features: >
      field:databases field:dependencies field:games? w:200 w:acesso+| w:acros w:add+health w:adicio
      w:asking w:automa w:cambio w:change w:correc+it w:could+read w:demo w:descue+| w:deve w:done
      w:editor+| w:endpoi w:export+featur w:form+| w:grow w:hace w:head w:how+could w:in+thi
      w:invoic+| w:its+own w:job w:land w:like w:list+of w:make+that w:mira w:modern w:more w:nested
      w:nueva w:obviou w:of+file w:page w:pantal+| w:pixel w:remove w:salen w:screen+where
      w:script+that w:see w:shut w:sign+up w:someon+with w:surnam w:swap+| w:that+two w:to+find
      w:tocar w:troca+| w:venda w:vez+| w:weekly w:ya w:|+adicio w:|+button w:|+code w:|+create
      w:|+design w:|+give w:|+mira w:|+modern w:|+rewrit w:|+site w:|+spec
  - weight: -0.09
    features: >
      field:operations w:add+export w:alread w:ante w:as+one w:behind w:ci w:covera w:da+lista
      w:databa w:define+que w:discou w:doing w:dos w:en+movil w:encuen w:footer w:gente w:give+up
      w:going w:going+from w:hundre w:i w:i+can w:implem w:integr+test w:it+into w:layout+| w:leave
      w:lint w:lo+que w:look w:meno w:mid w:no+change w:of+text w:on+empty w:once w:pagina
      w:pagina+| w:para+ler w:parser w:progre w:quebra w:rework w:run+throug w:safe w:safe+to w:sai
      w:scope+| w:search+| w:show+it w:sign w:so+we w:text+| w:than w:that+return w:there+are
      w:timeou w:togeth+| w:twice+| w:until+it w:up w:wareho w:what+would w:worth w:would+you
      w:|+client w:|+faz w:|+our w:|+readme w:|+rework w:|+script w:|+sessio w:|+set
  - weight: -0.1
    features: >
      field:cloud_costs? w:1 w:abando+| w:access w:bom w:box w:commit w:contad w:contad+de w:day+|
      w:de+memori w:de+novo w:deprec w:drop+| w:elemen w:estado w:feel w:find w:first w:fuera
      w:fuera+| w:guide+| w:has+old w:hay+que w:idea w:in+client w:in+| w:is+shown w:is+wall
      w:key+in w:killed w:killed+| w:ll+do w:look+like w:migrat w:movil w:notifi w:on+every
      w:on+with w:option+| w:ou w:out+as w:pessoa w:pin+| w:por+que w:primer w:produc w:reserv+|
      w:retrie+| w:settin w:share w:so+that w:sorted w:split w:su+base w:succes w:swap w:ticket+|
      w:unread w:vece w:wall+of w:we+ve w:well w:what+are w:what+change w:when+there w:while w:wrote
      w:zone w:zone+| w:|+everyo w:|+file w:|+nobody w:|+pagina w:|+report w:|+sort
  - weight: -0.11
    features: >
      act:ask field:programming w:0+| w:000 w:aconte w:ajusta w:apunta w:aument w:becaus+we
      w:bring+it w:can+see w:cancel+| w:change+| w:diff w:for+| w:hold+key w:it+down w:json+|
      w:lodash w:minuto w:minuto+| w:mode w:order+| w:parame w:point w:probar w:que+| w:redact
      w:say+she w:script w:scroll w:some+people w:switch w:to+be w:to+it w:to+say w:traili w:troca
      w:two+| w:ultima w:ultimo w:up+on w:up+| w:wall w:when+you w:worker w:|+actual w:|+ajusta
      w:|+anyone w:|+aument w:|+change w:|+com w:|+correc w:|+includ w:|+redact w:|+see w:|+user
      w:|+what
  - weight: -0.12
    features: >
      act:ask>decisions act:settle>other field:analytics field:analytics? w:5 w:bash w:basket
      w:broken w:buildi w:chart+| w:coisa w:day w:de+iten w:defaul w:forty w:functi w:give+me
      w:in+their w:last w:layout w:login+endpoi w:merge w:necesi w:path w:path+| w:pedido w:reader
      w:refund w:sem w:summar w:tag w:week w:whenev w:|+automa w:|+feed w:|+help w:|+pessoa
      w:|+staff w:|+upload
  - weight: -0.13
    features: >
      field:mobile? w:api w:backup+| w:close w:column w:como w:dashbo w:each w:hit w:item w:key
      w:log w:make+it w:module w:not+tell w:offer w:offlin w:page+that w:passwo+| w:public w:quando
      w:raise w:reason+| w:red w:reload w:schedu w:show w:some w:step+| w:time+| w:user+storie
      w:|+new w:|+raise w:|+sin w:|+why w:|+with
  - weight: -0.14
    features: >
      act:write>requirements field:observability w:abando w:bot w:build w:comma w:correc w:faz
      w:format w:hay w:in+half w:nada w:not+work w:on+badge w:out+what w:pick w:pie w:retrie w:seven
      w:staff w:step w:storie w:switch+to w:system+| w:tag+| w:their+first w:them+on w:to+each
      w:toda w:who+s w:why+| w:|+login w:|+retry
  - weight: -0.15
    features: >
      act:devise>other object:decisions w:argume w:at+glance w:behind+| w:calend w:como+se w:csv
      w:cuatro w:groupe w:groupe+by w:hidden w:json w:keep w:loan w:matchi w:on+first w:pdf w:proces
      w:readme+| w:sensit w:when w:when+player w:year+| w:|+bring w:|+i w:|+reorga
  - weight: -0.16
    features: >
      act:ask>documents act:devise>designs act:mend>documents act:prove w:2+| w:ante+de w:api+key
      w:becaus w:de+pedido w:do+not w:in+editor w:iten w:lexer w:mejor w:novo w:releas w:sidewa
      w:sign+in w:six w:twice+when w:who+can w:work+out w:zoom+para w:|+colour w:|+cookie w:|+have
      w:|+lexer w:|+pressi w:|+so
  - weight: -0.17
    features: >
      field:localisation? last:prove manner:tiny manner:tiny? w:3 w:articl w:banner w:empty w:everyt
      w:in+five w:memori w:packag w:saldo w:shift w:skip w:termin w:thi+change w:way+to w:|+get
      w:|+saldo
  - weight: -0.18
    features: >
      manner:wish manner:wish? w:catalo w:commen w:dejalo w:i+ve w:in+api w:is w:ler w:line w:manual
      w:record+| w:should+we w:treat w:variab w:we+need w:write w:year w:|+dejalo w:|+please w:|+who
  - weight: -0.19
    features: >
      w:eviden w:eviden+| w:for+our w:glance w:have w:invoic w:of w:reorde w:suite w:|+lo w:|+tell
      w:|+work
  - weight: -0.2
    features: >
      act:compare act:compare>other field:user_interfaces+ longer:6 w:anyone w:drop w:for+order
      w:import+| w:key+| w:out+of w:output w:pressi w:queda w:reason w:remind w:reorga w:retry
      w:second+| w:store w:tell w:zero w:zoom w:|+would
  - weight: -0.21
    features: >
      act:examine act:make>documents field:databases? w:0 w:image w:listin+| w:new w:no+se w:nothin
      w:old w:plan w:please w:que+se w:stick w:test w:ticket w:ve w:|+how
  - weight: -0.22
    features: >
      act:ask>designs act:examine>decisions manner:opinion manner:opinion? w:badge w:badge+|
      w:come+out w:fit w:make w:map w:pedido+| w:table w:would w:|+which
  - weight: -0.23
    features: >
      act:ask>checks act:examine>other w:2 w:altern w:cancel w:feed w:length w:own w:se w:should
      w:sort w:thi+one w:too w:|+docume
  - weight: -0.24
    features: >
      act:alter>documents w:it+so w:login w:precis w:primei w:under w:what
  - weight: -0.25
    features: >
      field:dependencies? manner:settled manner:settled? w:4 w:billin w:bookin w:chart w:cookie
      w:count w:decima w:decima+| w:get w:lista w:sabe w:these
  - weight: -0.26
    features: >
      manner:wish+ w:cut w:decisi w:descri w:export+| w:ll w:of+commen w:order w:requir+| w:saved+|
  - weight: -0.27
    features: >
      act:devise field:programming? last:alter w:acces w:cuando w:get+it w:how+should w:page+| w:why
      w:widget
  - weight: -0.28
    features: >
      w:case w:memory w:versio w:vez w:which
  - weight: -0.29
    features: >
      field:documentation? object:documents w:below w:better w:enviro+variab w:thi
  - weight: -0.3
    features: >
      manner:tiny+ w:button w:differ+| w:doc+| w:or w:system
  - weight: -0.31
    features: >
      manner:irreversible manner:irreversible? w:at w:doc w:need w:three
  - weight: -0.32
    features: >
      manner:later manner:later? w:case+sensit w:integr w:sensit+|
  - weight: -0.33
    features: >
      field:localisation w:betwee w:colour w:event w:nobody w:work w:|+como
  - weight: -0.35
    features: >
      act:write field:interfaces_between_programs+
  - weight: -0.36
    features: >
      act:devise>term w:help
  - weight: -0.37
    features: >
      w:two
  - weight: -0.38
    features: >
      last:make w:so
  - weight: -0.39
    features: >
      field:accessibility? term:anyone_at_all w:finish w:import w:one+| w:twice
  - weight: -0.4
    features: >
      manner:upheaval manner:upheaval?
  - weight: -0.41
    features: >
      w:five
  - weight: -0.42
    features: >
      last:write
  - weight: -0.44
    features: >
      w:half w:say
  - weight: -0.45
    features: >
      w:list
  - weight: -0.46
    features: >
      field:product_planning field:product_planning?
  - weight: -0.5
    features: >
      act:ask>requirements field:mobile w:what+s
  - weight: -0.51
    features: >
      act:write>other w:differ
  - weight: -0.53
    features: >
      field:testing field:testing?
  - weight: -0.55
    features: >
      field:user_interfaces
  - weight: -0.56
    features: >
      act:describe
  - weight: -0.57
    features: >
      w:releas+|
  - weight: -0.59
    features: >
      field:user_interfaces? w:date
  - weight: -0.61
    features: >
      field:performance?
  - weight: -0.65
    features: >
      manner:fault manner:fault?
  - weight: -0.7
    features: >
      field:performance
  - weight: -0.71
    features: >
      field:distributed_work?
  - weight: -0.81
    features: >
      act:describe>other
  - weight: -0.82
    features: >
      last:devise
  - weight: -0.86
    features: >
      w:can+not
  - weight: -1.22
    features: >
      object:requirements
