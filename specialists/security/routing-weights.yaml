# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.39
bands:
  - weight: 3.9
    features: >
      field:credentials?
  - weight: 3.28
    features: >
      field:security field:security?
  - weight: 2.99
    features: >
      field:identity?
  - weight: 2.45
    features: >
      field:privacy?
  - weight: 2.41
    features: >
      field:identity
  - weight: 2.28
    features: >
      w:link
  - weight: 2.27
    features: >
      term:other_people's_things?
  - weight: 1.98
    features: >
      term:who_may_do_what?
  - weight: 1.96
    features: >
      w:contai
  - weight: 1.9
    features: >
      terms:1
  - weight: 1.75
    features: >
      term:proof_of_who_you_are?
  - weight: 1.67
    features: >
      field:privacy
  - weight: 1.59
    features: >
      w:enlace
  - weight: 1.58
    features: >
      term:anyone_at_all?
  - weight: 1.56
    features: >
      field:payments
  - weight: 1.49
    features: >
      term:other_people's_things
  - weight: 1.4
    features: >
      w:addres
  - weight: 1.37
    features: >
      act:examine>term
  - weight: 1.31
    features: >
      w:mensaj
  - weight: 1.3
    features: >
      terms:2
  - weight: 1.29
    features: >
      term:taking_what_is_not_theirs?
  - weight: 1.28
    features: >
      w:if+you
  - weight: 1.22
    features: >
      w:html
  - weight: 1.2
    features: >
      w:login+| w:sql w:token
  - weight: 1.17
    features: >
      w:pueden
  - weight: 1.14
    features: >
      field:credentials
  - weight: 1.13
    features: >
      term:input_that_gets_run?
  - weight: 1.1
    features: >
      w:addres+| w:sin
  - weight: 1.09
    features: >
      w:to+know
  - weight: 1.07
    features: >
      act:ask>term
  - weight: 1.06
    features: >
      term:input_that_gets_run
  - weight: 1.03
    features: >
      w:stripe
  - weight: 1.02
    features: >
      w:s+|
  - weight: 1.01
    features: >
      w:pay
  - weight: 1.0
    features: >
      field:outside_services?
  - weight: 0.98
    features: >
      term:danger
  - weight: 0.97
    features: >
      w:visito
  - weight: 0.96
    features: >
      field:payments? w:conseg
  - weight: 0.95
    features: >
      w:millio w:outro
  - weight: 0.93
    features: >
      w:can w:on+for w:puede w:verify
  - weight: 0.9
    features: >
      w:guarda w:intern w:secret
  - weight: 0.89
    features: >
      w:webhoo
  - weight: 0.88
    features: >
      act:alter>term w:|+all
  - weight: 0.84
    features: >
      term:input_that_gets_run+
  - weight: 0.83
    features: >
      term:defences? term:taking_what_is_not_theirs w:codigo+de w:postin w:receiv
  - weight: 0.82
    features: >
      w:pode w:tarjet w:upload+|
  - weight: 0.8
    features: >
      w:enviad
  - weight: 0.79
    features: >
      w:their
  - weight: 0.77
    features: >
      w:instal+| w:member
  - weight: 0.76
    features: >
      w:coment w:seller
  - weight: 0.75
    features: >
      w:emplea w:member+| w:server
  - weight: 0.74
    features: >
      act:mend>term w:aplica+| w:patche w:url
  - weight: 0.73
    features: >
      w:webhoo+|
  - weight: 0.72
    features: >
      w:could w:in+it w:s+messag
  - weight: 0.71
    features: >
      w:navega w:passwo w:you
  - weight: 0.7
    features: >
      w:autent w:confir w:read w:send
  - weight: 0.69
    features: >
      w:anothe w:upload
  - weight: 0.67
    features: >
      w:bank
  - weight: 0.65
    features: >
      w:accoun w:admin w:card w:our w:|+run
  - weight: 0.64
    features: >
      w:aplica w:let
  - weight: 0.63
    features: >
      longer:12 w:anunci w:let+you w:pasar+| w:same w:whole
  - weight: 0.62
    features: >
      w:someon w:user
  - weight: 0.61
    features: >
      w:at+our w:carry w:change+my
  - weight: 0.6
    features: >
      w:da+para w:|+da w:|+take
  - weight: 0.59
    features: >
      w:de+todo
  - weight: 0.58
    features: >
      w:should+not w:use+someth
  - weight: 0.57
    features: >
      w:aceita w:agains w:by w:en+regist w:user+can
  - weight: 0.56
    features: >
      field:outside_services w:propri w:|+no
  - weight: 0.55
    features: >
      w:invita w:sign+our w:their+own w:themse
  - weight: 0.54
    features: >
      w:is+admin w:site w:whatev
  - weight: 0.53
    features: >
      w:full w:permis w:run
  - weight: 0.52
    features: >
      act:compare>term w:one+see w:organi w:to+any
  - weight: 0.51
    features: >
      w:direcc w:entrar w:identi w:navega+| w:numero
  - weight: 0.5
    features: >
      w:qualqu w:regist+|
  - weight: 0.49
    features: >
      w:caduqu w:caduqu+| w:http+|
  - weight: 0.48
    features: >
      w:is+that w:you+re
  - weight: 0.47
    features: >
      w:|+that
  - weight: 0.46
    features: >
      w:us+|
  - weight: 0.45
    features: >
      act:make>term field:credentials+ longer:20 w:no+puede w:reset w:that+must w:|+token
  - weight: 0.44
    features: >
      field:payments+ w:give+out w:that+we w:|+server
  - weight: 0.43
    features: >
      w:off+| w:thing
  - weight: 0.42
    features: >
      w:crash+report w:paymen w:permit w:that+run w:todo
  - weight: 0.41
    features: >
      w:antigo+contin w:isso+| w:what+could w:|+confir
  - weight: 0.4
    features: >
      term:who_may_do_what w:allow w:can+still w:contin w:inside w:replac+it w:|+use
  - weight: 0.39
    features: >
      w:any w:up+in w:us
  - weight: 0.38
    features: >
      w:can+be w:run+as w:|+you
  - weight: 0.37
    features: >
      w:leak+| w:lock w:usuari w:|+is
  - weight: 0.36
    features: >
      w:api+| w:your+email w:|+quem
  - weight: 0.35
    features: >
      w:email+| w:string+| w:thing+| w:userna w:|+pull
  - weight: 0.34
    features: >
      manner:sweeping manner:sweeping? w:if+they w:just+by w:open w:owner w:phone+number w:server+|
      w:trust
  - weight: 0.33
    features: >
      field:identity+ w:bad w:formul w:hide w:inform w:quiero w:still
  - weight: 0.32
    features: >
      w:protec w:we
  - weight: 0.31
    features: >
      term:someone_hostile term:someone_hostile? w:do+arquiv w:reques w:s+member
  - weight: 0.3
    features: >
      w:all+| w:anythi w:in+browse w:log+| w:tab+| w:|+api w:|+de w:|+patch w:|+permit
  - weight: 0.29
    features: >
      w:alguie w:cuenta w:header+| w:javasc w:messag w:person w:sms w:them+throug w:thing+that
      w:will+be
  - weight: 0.28
    features: >
      w:del w:hostil w:their+accoun
  - weight: 0.27
    features: >
      term:defences w:app+| w:passwo+reset w:secret+| w:source w:that w:to+do w:turn
  - weight: 0.26
    features: >
      w:antigo w:away+| w:codigo w:de+pago w:debug w:esta w:id+in w:know w:of+our w:pasar w:pela
      w:pull w:re w:user+| w:you+can
  - weight: 0.25
    features: >
      w:caminh w:compan w:cual w:digit w:direct w:do w:four+digit w:que+client w:quem+tem w:sale
      w:sent w:servid w:sesion w:that+|
  - weight: 0.24
    features: >
      w:else w:en w:is+there w:page+are w:scan w:securi w:|+check w:|+someon
  - weight: 0.23
    features: >
      act:make>findings mood:statement w:guest w:outra w:privat w:su w:telefo w:visibl w:vuelva
      w:|+allow
  - weight: 0.22
    features: >
      w:comple w:enough w:estamo w:name w:of+docume w:row+| w:scope
  - weight: 0.21
    features: >
      act:mend>other term:who_may_do_what+ w:block w:book+| w:creden w:dado w:error+| w:hold
      w:regist w:si w:somebo w:someon+has w:tenant
  - weight: 0.2
    features: >
      term:proof_of_who_you_are w:abrir w:answer w:caller w:credit w:direto w:expiry+| w:pin w:plain
      w:pueda w:recupe w:reposi w:reposi+|
  - weight: 0.19
    features: >
      field:interfaces_between_programs w:buscad w:consta w:consul w:dato+de w:de+cada w:direcc+|
      w:do+banco w:nombre w:not+trust w:only w:our+token w:people w:provid w:provid+s w:runboo
      w:runboo+for w:shoppe w:tapala w:tapala+| w:title w:to+visito w:use w:visito+who w:whethe
      w:write+runboo w:|+tapala w:|+tem w:|+verify
  - weight: 0.18
    features: >
      act:describe>documents field:interfaces_between_programs? term:danger? w:5 w:block+it w:expens
      w:login+for w:mail+| w:mainte w:query w:senha w:sessio w:signin w:tem w:turn+it w:vulner
      w:we+re w:when w:yaml w:|+block w:|+guarda
  - weight: 0.17
    features: >
      act:write>documents w:arquiv w:behalf w:de+sesion w:fall w:file w:inicio+de w:local
      w:no+vuelva w:other w:prove w:publis w:que+lo w:severa w:site+| w:token+are w:vuelva+pasar
      w:you+put w:your w:|+team
  - weight: 0.16
    features: >
      act:alter>other w:abused w:abused+| w:campo w:conta+| w:custom+upload w:de+confir w:en+su
      w:is+on w:planil w:post+| w:sharin w:thi+| w:user+s w:we+print w:will w:withou w:|+alguie
      w:|+store
  - weight: 0.15
    features: >
      act:alter last:mend object:checks w:able w:able+to w:auth w:banco+| w:be+able w:collec
      w:device w:door w:infini w:inteir w:multi+tenant w:s+data w:signat w:tenant+| w:window
      w:|+lock
  - weight: 0.14
    features: >
      act:mend w:add+passwo w:alguem w:check w:checko w:contra w:duplic w:encryp w:export w:it+as
      w:mandan w:patch w:pelo w:put+it w:reserv w:reserv+con w:shell w:venta w:|+alguem w:|+can
  - weight: 0.13
    features: >
      w:detail w:do+it w:else+| w:error w:filter w:gps w:host w:listin w:networ w:owner+can
      w:parall+| w:que+solo w:signed+in w:solo w:vulner+| w:with w:with+their w:|+where
  - weight: 0.12
    features: >
      w:add+login w:algo w:authen w:away w:behalf+| w:browse w:compra w:end+up w:gift w:gift+card
      w:id w:in+doc w:on+user w:reques+for w:s+behalf w:search w:struct w:to+people w:way+of w:|+one
      w:|+write
  - weight: 0.11
    features: >
      act:settle>requirements w:audit w:can+they w:conseg+se w:dado+de w:de w:deveri w:forum
      w:impede w:is+not w:it+| w:left w:page+on w:podria w:quem w:reset+| w:s w:she+could
      w:should+only w:silent w:straig w:teste+| w:|+impede w:|+search w:|+test
  - weight: 0.1
    features: >
      object:findings w:album w:backup w:can+read w:checki w:checko+| w:comput w:connec w:contra+|
      w:cualqu w:descob w:do+we w:email+addres w:failin w:fetch w:guide+for w:in+readme w:my
      w:office w:pagina w:plugin w:questi+| w:restab w:see+first w:submit w:they w:type
      w:where+would w:would+we w:|+aluno w:|+hash w:|+por w:|+requir w:|+second w:|+why
  - weight: 0.09
    features: >
      act:ask>other act:order field:programming manner:vague+ mood:question w:anythi+| w:ao w:code
      w:dato w:donde w:en+navega w:exist w:foi w:her w:http w:leitor w:mail w:manipu w:median
      w:metric w:online w:pago w:people+use w:post w:put w:see w:set+it w:ship w:short+| w:sorted
      w:time w:value w:whatev+you w:wirefr w:|+bot w:|+cambia w:|+fecha w:|+se w:|+si w:|+update
      w:|+when
  - weight: 0.08
    features: >
      act:write>term w:all w:banco w:clave w:d w:de+otro w:descob+que w:double w:enough+| w:file+it
      w:had w:migrat w:muda w:no+| w:not w:notice w:num w:out+| w:pagina+para w:patien w:pedido+de
      w:photo w:planil+| w:proof w:proxim w:quebra w:reprod w:row w:ser w:shared w:sugges w:tamper
      w:those w:threat w:threat+model w:to+open w:try w:usuari+| w:ver w:ver+pedido w:we+d
      w:|+threat
  - weight: 0.07
    features: >
      field:operations? manner:unknowns manner:unknowns? w:at+end w:browse+test w:cambia w:comand+de
      w:copied w:d+like w:de+base w:deleti w:design+| w:end+of w:estao w:evalua w:everyo w:factur
      w:git w:here+| w:i+d w:in+our w:in+with w:isso w:just w:lista+| w:moment w:moment+| w:multi
      w:must+not w:pagina+de w:paid w:phone w:por w:race w:readab w:readab+by w:rememb w:rotate
      w:rotate+| w:safe+| w:saniti w:schedu+| w:see+their w:sortin w:ten w:term w:term+| w:throw
      w:token+is w:usado w:user+input w:vai w:where w:you+find w:|+add w:|+audit w:|+keep w:|+link
      w:|+scope w:|+thing w:|+tiny
  - weight: 0.06
    features: >
      act:examine>checks act:settle act:settle>other field:testing+ last:settle w:accept w:add
      w:added w:are+| w:assess w:assess+| w:cashie w:com+teste w:compar w:compar+| w:delive w:e
      w:editar w:exist+| w:fila w:file+| w:formul+de w:full+| w:google w:he w:here w:ids w:if
      w:in+full w:inject w:it+should w:just+your w:link+sent w:link+| w:login+in w:mark w:nada
      w:name+| w:not+be w:output+| w:overwr w:page+size w:para w:paying w:paying+| w:que+no w:replac
      w:self w:sent+to w:speed w:tap+| w:there w:there+any w:thirty+day w:trim w:trim+it w:what+do
      w:when+order w:|+build w:|+cashie w:|+email w:|+que w:|+somebo w:|+speed w:|+trim w:|+turn
  - weight: 0.05
    features: >
      act:make last:alter w:about w:acceso w:amenaz w:amigo w:author w:back+office w:book w:bug+|
      w:changi w:con+su w:confir+| w:cookie+is w:countr w:de+outro w:de+usuari w:device+|
      w:do+client w:dotdot w:edge w:edge+case w:empty+| w:entrar+| w:escrib w:even w:factor
      w:find+edge w:found w:histor+| w:i+m w:imposs w:is+empty w:its+name w:m w:nadie w:ningue
      w:nombre+de w:nome w:nome+do w:of+date w:parser+| w:part+| w:passo w:passo+passo w:podem
      w:profil w:que w:report+that w:respon w:she w:test+suite w:them+| w:they+see w:throug w:to+be
      w:to+render w:two+factor w:under+ten w:want+to w:we+put w:we+run w:what+to w:worksp w:worksp+|
      w:|+inform w:|+ningue w:|+people w:|+save
  - weight: 0.04
    features: >
      act:write>checks field:observability? last:ask w:acessa w:admini w:algori w:arquiv+| w:be+made
      w:bump w:bundle w:cart w:closed w:colour+| w:comand w:con w:custom+want w:de+admini w:elige
      w:encryp+stored w:end w:endpoi+| w:entire w:enviro+| w:essa w:everyb w:expens+| w:explai
      w:findin w:fix+it w:for+us w:foto w:get+in w:github+| w:google+| w:health w:health+check w:how
      w:in+parall w:inicio w:instea+of w:is+it w:it+first w:librer+para w:like+| w:made w:more w:no
      w:node w:not+| w:notice+| w:numa w:of w:or+not w:outsid w:over w:parall w:puede+entrar
      w:remove+them w:respon+| w:s+name w:saved w:secure w:secure+| w:segura w:set w:sistem w:someti
      w:sql+inject w:stored w:string+in w:take w:text w:them+from w:thirty w:to+change w:to+regist
      w:websoc w:you+ask w:|+bump w:|+elige w:|+explai w:|+help w:|+mobile w:|+print w:|+replac
      w:|+websoc
  - weight: 0.03
    features: >
      act:make>checks act:prove w:aceite w:actual w:age w:aluno w:app w:arregl+| w:as w:at+thi
      w:back+to w:being w:botao w:botao+de w:by+callin w:callin w:case+| w:charge w:claro w:claro+|
      w:compra+| w:cpu w:criter+de w:da w:de+aceite w:deixa w:docume w:down+| w:edit w:email
      w:escrib+prueba w:even+when w:expire w:fall+back w:fecha w:field w:file+is w:file+name
      w:first+| w:flow w:folder+| w:front+end w:go w:go+| w:good w:got w:hour w:in+page w:input
      w:instru w:instru+| w:intent w:invali w:let+people w:lettin w:lo w:long w:make+app w:mesmo
      w:micros+| w:month+| w:na+api w:need+to w:need+| w:nombre+del w:of+list w:off w:on w:outro+|
      w:pantal+de w:party w:pessoa w:print w:propoe w:resolv w:room w:room+| w:sair w:senha+|
      w:short w:string w:suppor+staff w:telefo+| w:ten+| w:text+in w:third w:third+party w:to+read
      w:true w:type+| w:upgrad w:valor w:viewer w:was w:way+we w:we+build w:we+do w:we+email
      w:what+doe w:where+are w:with+link w:|+card w:|+convie w:|+deixa w:|+en w:|+import w:|+migrat
      w:|+produc w:|+propoe w:|+reset w:|+there w:|+viewer w:|+walk
  - weight: 0.02
    features: >
      act:devise>decisions field:databases? w:add+user w:along w:approv w:are+accept w:arquit+de
      w:atuali w:before w:board w:by+email w:carry+on w:claim w:claim+| w:click w:com+acesso
      w:compro w:config+file w:contri+| w:crash w:crashe w:custom w:data+| w:de+pantal w:de+reserv
      w:down w:downlo w:email+to w:endpoi+that w:fail+| w:find+out w:find+| w:fix+| w:for+hour
      w:form w:friend w:gb w:give w:has+no w:haz+que w:histor w:hour+| w:i+do w:includ w:inject+|
      w:instea w:instea+| w:it+can w:it+in w:it+work w:layout+for w:leak w:lista+de w:log+in
      w:logged w:logged+in w:login+with w:look+at w:markdo+render w:mis w:mucho w:must w:neighb
      w:newlin w:nosso w:nota w:novo w:oculta w:oculta+| w:once+if w:only+| w:pago+| w:people+can
      w:people+to w:perfil w:precis w:random w:reach w:readin w:redesi w:reject w:report w:reques+|
      w:save w:second+step w:see+anothe w:show w:size w:start+with w:submit+| w:subscr w:tap
      w:test+that w:tiny w:to+them w:traceb+| w:two+people w:usabil+| w:using w:valida+| w:value+|
      w:visita w:were w:when+two w:why+doe w:you+in w:|+delete w:|+encryp w:|+escrib w:|+filter
      w:|+go w:|+in w:|+mail w:|+my w:|+page w:|+redesi w:|+reject w:|+swap w:|+traili w:|+we
  - weight: -0.02
    features: >
      act:ask>requirements field:dependencies? field:distributed_work field:product_planning+
      w:acepta w:acepta+| w:acros w:add+missin w:adr w:agree w:anade w:archiv w:archiv+| w:are+not
      w:arquit+| w:base w:cada w:carrin w:cart+| w:chunk w:chunk+| w:clas w:click+| w:code+in
      w:coloca w:comuni w:config+| w:corrig w:dashbo+| w:de+acepta w:de+config w:de+espera
      w:de+relato w:de+teste w:delete w:desenh+arquit w:differ+way w:dime w:dime+que w:disagr w:diz
      w:diz+que w:docker w:doe w:domain w:domain+| w:each+other w:especi w:espera w:exampl w:exempl
      w:exempl+de w:exit w:eye w:falla w:faz w:feel w:find+cause w:flag w:flow+for w:for+import
      w:funcio w:functi+| w:gap w:give+it w:green+| w:hardco w:header w:home w:how+to w:how+you
      w:i+can w:id+| w:instal w:is+hardco w:it+time w:item+| w:keep w:layer w:lector+de w:linter
      w:lo+que w:losing w:mobile+app w:mock w:modela w:modulo+| w:monoli w:move w:much w:muestr
      w:nessa w:nice w:no+readme w:none+| w:not+exist w:now w:number+in w:of+loadin w:offlin+mode
      w:only+one w:order+histor w:order+number w:page w:pager w:panel w:panel+de w:parar w:passin
      w:people+keep w:plan+| w:plural w:price w:proble+| w:progra w:prueba+de w:recomm w:reconn
      w:relato w:repeti w:reques+from w:rest+| w:restau w:revisa w:rewrit+it w:run+code w:s+bookin
      w:same+| w:see+what w:servic+| w:should+go w:slug w:spec+| w:stay w:stdin w:stdin+| w:strate
      w:subscr+| w:switch w:ten+second w:teste+para w:that+down w:that+sign w:to+it w:to+old
      w:to+servic w:unread w:usabil+do w:use+| w:used w:used+| w:user+guide w:view+for w:websit
      w:well w:when+i w:when+it w:when+they w:which+file w:window+| w:with+no w:with+one w:wizard
      w:worst w:write+one w:|+anade w:|+back w:|+before w:|+clear w:|+corrig w:|+defaul w:|+diz
      w:|+fail w:|+fake w:|+file w:|+from w:|+leave w:|+linter w:|+melhor w:|+passin w:|+point
      w:|+priori w:|+progra w:|+read w:|+review w:|+revisa w:|+slug w:|+solo w:|+suppor w:|+tela
  - weight: -0.03
    features: >
      act:make>designs act:make>requirements act:mend>documents act:write>decisions field:analytics
      field:analytics? field:databases last:compare w:1 w:404+| w:500 w:add+them w:adicio w:aparec
      w:aplica+en w:archit+| w:are w:bar w:blank w:botone w:bug w:busine+rule w:calcul+de w:call
      w:can+tell w:carpet w:carrit w:carrit+| w:centre w:centre+| w:change+defaul w:chat w:code+is
      w:column+| w:com+as w:come w:comman w:common w:como+voce w:corrig+| w:corrup w:crash+on w:crea
      w:critiq w:custom+write w:de+gasto w:deve+ficar w:difere w:diff+| w:doe+not w:each w:eleven
      w:endpoi w:entry+| w:errata w:error+messag w:escrev w:escrit w:everyt+| w:ficar w:field+|
      w:figure+out w:filtro w:fix+off w:for+next w:form+is w:forty+line w:go+to w:hay w:integr+test
      w:invali+| w:invest w:is w:is+one w:it w:it+on w:it+ought w:it+out w:item+in w:its+own
      w:keyboa w:loadin w:machin w:machin+| w:map w:marcar w:match w:me+where w:menu+| w:mobile
      w:nao+tem w:next w:none w:nothin+| w:on+every w:onboar w:one+in w:opcion w:ought w:ought+to
      w:our+own w:our+user w:out+how w:overla w:para+api w:para+calcul w:para+quem w:pause w:picker
      w:please+| w:por+catego w:proble w:projec w:que+es w:real w:recarg w:refere+| w:rename
      w:report+page w:saved+search w:se w:sectio+in w:servic+return w:shown w:smalle w:swap w:syntax
      w:syntax+| w:test+or w:them w:time+out w:title+| w:togeth w:total+| w:track w:transf w:tre
      w:ultima+actual w:unused w:update+readme w:usa w:uso w:vazia+| w:vece w:walk+throug w:we+ll
      w:we+only w:we+use w:when+list w:where+should w:whoeve w:wiki w:with+way w:worker+|
      w:write+user w:xml w:you+think w:|+adicio w:|+comand w:|+crea w:|+critiq w:|+data w:|+do
      w:|+doc w:|+escrev w:|+got w:|+invest w:|+long w:|+manual w:|+map w:|+move w:|+show w:|+state
      w:|+suite w:|+user w:|+whoeve w:|+wirefr
  - weight: -0.04
    features: >
      field:localisation+ w:accent w:accent+| w:altern+| w:as+altern w:ask w:base+de w:behave
      w:both+| w:calend w:catalo w:clean w:coding+| w:commit w:contro w:counte w:csv+| w:custom+say
      w:databa w:de+dato w:delete+for w:devolu w:diagno+| w:do+modulo w:draw w:em+csv w:entien
      w:entien+| w:entry w:envia w:es w:estoqu w:everyt+in w:exampl+| w:few w:find w:goe w:hasta
      w:have+to w:idea+| w:image+in w:in+import w:invent w:it+goe w:it+take w:its w:kind w:kind+of
      w:let+me w:linha+| w:memori+| w:minuto w:minuto+| w:mistak w:monta w:movil w:movil+| w:new+one
      w:not+find w:note w:on+my w:one w:one+databa w:opinio+| w:out+which w:out+why w:people+will
      w:pickin w:ponla w:portal w:prefer w:prefer+| w:public+api w:quando+nao w:react w:reason+|
      w:redact w:redi w:refact+parser w:refund w:render+| w:rest w:restar w:se+entien w:se+queda
      w:sectio w:should+pickin w:signed w:spacin w:spacin+| w:stderr w:stderr+| w:storag w:surnam
      w:talk w:talk+to w:test+| w:that+into w:that+would w:them+in w:them+into w:thread w:to+keep
      w:tool w:total w:tudo w:unders w:unit w:unit+test w:up+to w:usabil w:warnin w:weekly+|
      w:with+empty w:wrong w:you+d w:|+estoqu w:|+faz w:|+git w:|+handle w:|+i w:|+implem w:|+monta
      w:|+only w:|+ponla w:|+redact w:|+route w:|+sort w:|+spacin w:|+three w:|+upload w:|+with
  - weight: -0.05
    features: >
      act:devise>designs act:settle>checks field:documentation field:mobile? field:search_engines
      field:search_engines? w:ainda w:ante w:at+all w:basket+| w:be w:by+one w:catego w:coding
      w:color w:compla w:contad w:contad+de w:core w:csv+export w:custom+keep w:de+cuenta w:de+lista
      w:de+negoci w:decide+what w:delete+| w:do+frete w:do+not w:dos w:drop+| w:dump w:envio
      w:envio+| w:event+| w:explic w:for+api w:frete w:gente+no w:grafic w:grande w:grande+|
      w:helper+| w:holida w:horari w:horari+| w:i w:in w:in+file w:is+thi w:it+at w:it+doe w:it+down
      w:keep+workin w:key w:know+what w:large w:lay+out w:like+to w:logic w:mil w:mode+| w:name+is
      w:negoci w:new+user w:note+to w:now+| w:off+by w:older w:on+server w:option+| w:out w:packag+|
      w:pdf+| w:per w:piped w:presup w:presup+| w:proces w:profil+page w:public w:read+our w:redond
      w:regra w:regra+de w:requir w:reserv+| w:result w:resume w:saida w:saida+| w:salen+en w:sample
      w:say+why w:semana w:sentid w:shippi w:so+| w:state w:step+| w:strang w:tarea w:teste w:texto
      w:there+are w:they+ll w:think+of w:though w:to w:tomorr w:variab+| w:venda w:voce w:waitin
      w:wake w:way+to w:who w:work w:worker w:workin w:|+after w:|+browse w:|+carry w:|+explic
      w:|+gente w:|+give w:|+here w:|+it w:|+make w:|+new w:|+precis w:|+record w:|+remove w:|+send
      w:|+spec w:|+tab w:|+think w:|+would
  - weight: -0.06
    features: >
      act:examine>other field:interfaces_between_programs+ field:performance+ field:system_structure
      field:system_structure? field:user_interfaces+ last:describe longer:6 manner:and_build_it
      manner:and_build_it? w:20 w:404 w:access+| w:acesso+| w:acha w:admin+page w:ambien+de
      w:aponta+proble w:asking w:aument w:avalia w:before+i w:bookin+form w:box w:break w:build
      w:cadast w:clear w:client w:corner w:count+is w:de+iten w:de+memori w:doing w:down+to w:draft
      w:englis w:escape w:este w:figure w:for+search w:form+| w:from+their w:fuera w:fuera+| w:game
      w:gasto+| w:habria w:habria+que w:hand w:have+not w:hidden w:if+someon w:into w:it+from
      w:look+like w:me+what w:minute w:minute+| w:modulo w:month+s w:newcom w:not+do w:paso+de
      w:pedido+com w:percen w:por+que w:pricin w:primer w:primer+| w:produt w:quai w:rather
      w:rather+than w:readme w:rule+| w:setup w:spell w:start+up w:swap+| w:tecla w:to+offer
      w:typo+in w:ultima w:up w:we+can w:we+have w:what+would w:|+anyone w:|+aponta w:|+aument
      w:|+avalia w:|+figure w:|+for w:|+list w:|+nadie w:|+pessoa w:|+quai w:|+reques w:|+say
      w:|+tecla w:|+tiene
  - weight: -0.07
    features: >
      act:examine>requirements field:observability last:prove object:documents w:actual+docume
      w:anadir w:balanc w:behind w:bin w:busca w:calcul w:causa w:causa+| w:conseq w:conseq+|
      w:criter w:cupon w:day+| w:demai w:diagno w:dialog w:doing+that w:encuen+causa w:entreg
      w:export+to w:featur+| w:going w:happen+when w:hundre w:into+one w:justif w:layout+| w:mes
      w:mes+| w:mode+that w:nao w:next+year w:nothin+to w:option w:order w:parame w:person+| w:py+|
      w:quando w:rating w:region+| w:requis w:retrie w:right w:screen+where w:screen+| w:script
      w:scroll w:should+we w:show+it w:sign+up w:step w:task+| w:that+list w:three+differ w:tiene
      w:to+our w:to+their w:to+write w:togeth+| w:troca+| w:true+| w:user+get w:well+| w:what+we
      w:|+enlace w:|+es w:|+every w:|+find w:|+justif w:|+our w:|+put
  - weight: -0.08
    features: >
      act:ask>checks act:ask>documents act:compare act:compare>other field:localisation?
      w:add+health w:after w:answer+| w:at w:attach w:big w:blind w:break+| w:cambia+nombre
      w:celula+| w:change w:client+| w:come+back w:compon w:coupon w:da+lista w:dato+| w:descue+|
      w:digest w:every+second w:everyw w:finish+| w:forma+de w:has w:improv w:last w:lay w:layout
      w:login+endpoi w:longer w:metric+for w:no+longer w:of+scope w:out+as w:pedido w:pick w:pon
      w:remove w:reorga+| w:review+my w:sem w:sensit w:should+be w:so+that w:suma w:tela+de w:to+run
      w:twice w:versao w:while w:wordin w:would+you w:|+cuando w:|+have w:|+improv w:|+lay w:|+pon
      w:|+set w:|+should w:|+summar w:|+transl
  - weight: -0.09
    features: >
      act:examine>decisions act:make>decisions manner:tiny manner:tiny? w:access w:as+well
      w:back+end w:best w:cambio+| w:caught w:dashbo w:de+produt w:defaul w:deve w:dia w:expiry
      w:github w:in+editor w:it+up w:job w:leave w:ler w:linha w:link+in w:make+that w:me+your
      w:mese w:null w:page+for w:parser w:path w:path+| w:plan+for w:point w:propon w:que+devuel
      w:statu w:that+return w:time+| w:to+| w:token+| w:too+| w:we+need w:week w:whenev w:would+be
      w:write w:ya w:|+change w:|+com w:|+descob w:|+necesi w:|+percen w:|+propon w:|+report
  - weight: -0.1
    features: >
      field:operations manner:wish+ w:aponta w:at+3 w:bus w:change+| w:define w:featur w:file+with
      w:going+from w:guide w:has+old w:how+should w:lista w:lista+vazia w:lower w:mejora w:messag+|
      w:nested w:next+to w:offer w:opinio w:output w:paso w:people+| w:quero w:queue w:salen
      w:screen w:some+people w:system+| w:test+for w:thi+releas w:view+| w:weekly w:|+busca
      w:|+cache w:|+code w:|+define w:|+mejora w:|+pagina w:|+proces w:|+quero w:|+see w:|+someth
  - weight: -0.11
    features: >
      act:ask>decisions act:examine last:make manner:opinion manner:opinion? manner:wish
      manner:wish? w:add+export w:bot w:caso w:como+se w:con+sus w:covera w:databa+| w:demo w:docstr
      w:elemen w:fix+typo w:for w:gente w:green w:implem w:in+their w:line w:loop w:mira w:packag
      w:pagina+| w:plano w:plano+de w:projec+| w:que+| w:reason w:refere w:region w:safe+to
      w:script+that w:simpli w:task w:treat w:up+on w:usar w:|+mira w:|+script w:|+simpli w:|+treat
      w:|+what
  - weight: -0.12
    features: >
      w:acesso w:apart w:apart+| w:cause w:cause+| w:como w:enviro w:estado w:export+featur w:get
      w:i+need w:in+client w:is+wall w:lint w:meno w:offlin w:progre w:recurr w:right+| w:rule
      w:scope+| w:search+| w:son w:tutori w:ultimo w:vazia w:wall+of w:|+cookie w:|+create
      w:|+integr w:|+login
  - weight: -0.13
    features: >
      manner:fault+ manner:later manner:later? w:0+| w:alread w:basket w:discou w:done w:ignore
      w:in+thi w:iten w:label w:list+| w:main w:melhor w:no+change w:nueva w:parte w:reorde w:stop+|
      w:tell+me w:termin w:them+on w:ticket+| w:vez+| w:we+ve w:when+there w:would w:|+bring
      w:|+colour w:|+refact w:|+rename w:|+rewrit w:|+so
  - weight: -0.14
    features: >
      field:games? w:bom w:correc+it w:dejalo w:icon+is w:ll+do w:lodash w:menu w:notifi w:or
      w:pantal+| w:produc w:quiere w:since w:sus w:sync w:think w:told w:troca w:typo w:wareho
      w:worth w:|+dejalo w:|+or w:|+two
  - weight: -0.15
    features: >
      w:1+| w:api+key w:badge w:badge+| w:broken w:celula w:date+| w:desenh w:finish w:for+people
      w:give+me w:give+up w:helper w:in+half w:list+of w:no+celula w:nota+de w:nothin w:on+badge
      w:on+first w:on+with w:rework w:seven w:sign+in w:sort w:split w:succes w:tool+| w:what+should
      w:work+out w:year w:|+desenh w:|+fix w:|+includ w:|+nobody w:|+readme w:|+rework
  - weight: -0.16
    features: >
      act:ask>designs manner:settled manner:settled? object:decisions term:anyone_at_all w:abando+|
      w:as+one w:backup+| w:bash w:button w:chart+| w:differ+| w:key+| w:limite w:mean w:ou
      w:out+for w:primei w:que+se w:record w:staff w:these w:transl w:up+| w:variab w:|+just w:|+pin
      w:|+stop
  - weight: -0.17
    features: >
      field:accessibility w:behind+| w:design w:forty w:it+to w:make+it w:not+work w:of+file
      w:our+test w:sign w:system w:tela+| w:|+drop w:|+encuen
  - weight: -0.18
    features: >
      object:designs w:behavi w:buildi w:cambio w:comman+| w:de+pedido w:invoic w:no+se w:pixel
      w:raise w:shift w:so w:switch+to w:tag w:traili w:who+s w:|+raise
  - weight: -0.19
    features: >
      field:documentation? field:programming? w:argume w:at+glance w:diff w:out+what w:red w:remind
      w:small w:su+base w:update w:wall w:what+are w:|+who
  - weight: -0.2
    features: >
      manner:irreversible manner:irreversible? w:batch w:can+see w:close w:empty w:for+our w:groupe
      w:groupe+by w:idea w:is+shown w:json+| w:key+in w:length w:negati w:probar w:time+zone w:two
      w:|+correc w:|+please
  - weight: -0.21
    features: >
      w:becaus+we w:bookin w:comma w:deprec w:gasto w:icon w:matchi w:page+| w:sabe w:saldo w:should
      w:suite w:what w:|+design w:|+docume w:|+get w:|+lo w:|+saldo
  - weight: -0.22
    features: >
      w:2+| w:accoun+| w:anyone w:cache w:for+| w:hit w:necesi w:schedu w:test w:until w:view
  - weight: -0.23
    features: >
      w:api w:apunta w:image w:in+api w:mid w:pedido+| w:rewrit
  - weight: -0.24
    features: >
      act:describe w:ante+de w:column w:doc w:import+| w:mode w:six w:|+actual w:|+work
  - weight: -0.25
    features: >
      manner:upheaval manner:upheaval? w:200 w:contri w:guide+| w:memori w:page+that w:readme+|
      w:to+each w:what+change w:|+sessio
  - weight: -0.26
    features: >
      w:five w:for+order w:ll w:queda w:why w:year+| w:|+client w:|+como w:|+retry
  - weight: -0.27
    features: >
      w:functi w:make w:module w:zone w:zone+| w:|+reorga w:|+which
  - weight: -0.28
    features: >
      field:mobile w:banner w:correc w:glance w:please w:reader w:spec w:tell
  - weight: -0.29
    features: >
      w:altern w:better w:plan w:second+| w:tag+| w:thi+one w:toda
  - weight: -0.3
    features: >
      w:eviden w:eviden+| w:item w:manual w:mejor w:pdf w:stock
  - weight: -0.31
    features: >
      w:come+out w:cuando w:encuen w:failed w:pressi w:record+| w:refact w:say w:too w:vez
      w:|+pressi
  - weight: -0.32
    features: >
      act:devise field:localisation w:2 w:abando w:commen w:feed w:footer w:format w:skip w:stick
      w:versio+|
  - weight: -0.33
    features: >
      w:articl w:becaus w:fit w:import w:memory w:out+of w:store
  - weight: -0.34
    features: >
      w:json w:summar w:thi+change w:ve w:|+tell
  - weight: -0.35
    features: >
      field:accessibility? w:case w:i+ve w:pie
  - weight: -0.36
    features: >
      field:performance? w:decisi w:doc+| w:requir+| w:why+|
  - weight: -0.37
    features: >
      w:chart w:colour w:cut w:it+so w:safe
  - weight: -0.38
    features: >
      w:reorga w:thi
  - weight: -0.39
    features: >
      act:devise>other w:billin w:get+it
  - weight: -0.4
    features: >
      manner:tiny+
  - weight: -0.41
    features: >
      act:write act:write>other w:ticket
  - weight: -0.42
    features: >
      w:old
  - weight: -0.43
    features: >
      w:0 w:log w:versio w:|+admin
  - weight: -0.44
    features: >
      field:product_planning field:product_planning? field:testing field:testing?
  - weight: -0.45
    features: >
      w:decima w:decima+| w:own
  - weight: -0.46
    features: >
      act:devise>term field:performance field:user_interfaces w:passwo+|
  - weight: -0.47
    features: >
      w:csv w:need w:what+s
  - weight: -0.48
    features: >
      w:acces
  - weight: -0.49
    features: >
      w:everyt
  - weight: -0.5
    features: >
      w:merge w:retry
  - weight: -0.51
    features: >
      act:alter>documents w:integr w:one+|
  - weight: -0.52
    features: >
      w:differ w:list w:under
  - weight: -0.53
    features: >
      w:3 w:below
  - weight: -0.54
    features: >
      w:new
  - weight: -0.55
    features: >
      act:describe>other w:case+sensit w:cookie w:lose w:sensit+| w:zero
  - weight: -0.56
    features: >
      w:count
  - weight: -0.57
    features: >
      w:export+| w:nobody w:of+commen
  - weight: -0.58
    features: >
      w:betwee
  - weight: -0.59
    features: >
      last:write w:descri w:enviro+variab
  - weight: -0.6
    features: >
      w:drop
  - weight: -0.62
    features: >
      w:4
  - weight: -0.64
    features: >
      manner:fault manner:fault? w:three
  - weight: -0.65
    features: >
      w:tela
  - weight: -0.66
    features: >
      w:have
  - weight: -0.67
    features: >
      w:event
  - weight: -0.68
    features: >
      w:help
  - weight: -0.7
    features: >
      field:user_interfaces? last:devise
  - weight: -0.72
    features: >
      field:distributed_work?
  - weight: -0.75
    features: >
      act:write>requirements
  - weight: -0.8
    features: >
      w:which
  - weight: -0.84
    features: >
      w:releas+|
  - weight: -0.86
    features: >
      act:make>documents
  - weight: -0.89
    features: >
      w:can+not
  - weight: -0.9
    features: >
      w:releas
  - weight: -0.91
    features: >
      w:login
  - weight: -0.93
    features: >
      w:half
  - weight: -0.97
    features: >
      w:date
  - weight: -1.81
    features: >
      object:requirements
