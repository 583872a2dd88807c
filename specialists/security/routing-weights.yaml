# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.44
bands:
  - weight: 3.61
    features: >
      field:credentials?
  - weight: 2.5
    features: >
      field:identity
  - weight: 2.35
    features: >
      field:identity?
  - weight: 2.29
    features: >
      field:privacy?
  - weight: 1.86
    features: >
      term:proof_of_who_you_are?
  - weight: 1.83
    features: >
      field:privacy
  - weight: 1.8
    features: >
      w:door
  - weight: 1.78
    features: >
      w:html
  - weight: 1.77
    features: >
      term:who_may_do_what?
  - weight: 1.75
    features: >
      field:security field:security?
  - weight: 1.66
    features: >
      field:payments?
  - weight: 1.63
    features: >
      w:sql
  - weight: 1.61
    features: >
      w:entrar
  - weight: 1.58
    features: >
      w:enlace
  - weight: 1.55
    features: >
      terms:1
  - weight: 1.51
    features: >
      term:anyone_at_all?
  - weight: 1.49
    features: >
      w:url
  - weight: 1.41
    features: >
      field:credentials
  - weight: 1.4
    features: >
      w:addres
  - weight: 1.33
    features: >
      term:input_that_gets_run?
  - weight: 1.29
    features: >
      w:anothe
  - weight: 1.27
    features: >
      w:confir w:emplea
  - weight: 1.26
    features: >
      w:admin
  - weight: 1.24
    features: >
      field:payments
  - weight: 1.23
    features: >
      term:other_people's_things w:up+in
  - weight: 1.17
    features: >
      w:mandan
  - weight: 1.15
    features: >
      w:instal+|
  - weight: 1.14
    features: >
      w:webhoo
  - weight: 1.12
    features: >
      w:custom
  - weight: 1.11
    features: >
      term:other_people's_things?
  - weight: 1.08
    features: >
      w:accoun
  - weight: 1.07
    features: >
      w:someon
  - weight: 1.05
    features: >
      w:clinic w:paying
  - weight: 1.04
    features: >
      term:input_that_gets_run w:aplica+| w:caduqu
  - weight: 1.03
    features: >
      w:conseg
  - weight: 1.01
    features: >
      w:receiv
  - weight: 1.0
    features: >
      w:aceita w:their
  - weight: 0.98
    features: >
      w:estamo w:link
  - weight: 0.96
    features: >
      w:charge+custom w:seller w:vulner
  - weight: 0.95
    features: >
      w:quien w:should+not
  - weight: 0.94
    features: >
      w:consul w:if+you w:usuari
  - weight: 0.92
    features: >
      w:|+al
  - weight: 0.91
    features: >
      term:taking_what_is_not_theirs? w:login+| w:upload+| w:visibl
  - weight: 0.9
    features: >
      w:cria+tela w:sent
  - weight: 0.89
    features: >
      w:a w:lock w:visiti
  - weight: 0.88
    features: >
      field:outside_services? w:compan w:ran
  - weight: 0.87
    features: >
      act:mend>term w:addres+| w:cartao w:id w:server w:should+|
  - weight: 0.86
    features: >
      w:baja
  - weight: 0.85
    features: >
      w:patche w:premiu w:seller+|
  - weight: 0.84
    features: >
      longer:12 term:taking_what_is_not_theirs w:provin w:send
  - weight: 0.83
    features: >
      w:client w:inform w:locked
  - weight: 0.82
    features: >
      w:everyb w:log+| w:quanti
  - weight: 0.81
    features: >
      w:direct
  - weight: 0.8
    features: >
      w:contra w:podria w:stripe
  - weight: 0.79
    features: >
      term:proof_of_who_you_are w:card w:enviad
  - weight: 0.78
    features: >
      w:custom+twice w:medico
  - weight: 0.77
    features: >
      w:autent w:crash+report w:foto w:ok w:vulner+|
  - weight: 0.76
    features: >
      act:ask>term w:dado w:invite w:link+de w:s+|
  - weight: 0.75
    features: >
      w:can w:pueden w:reset
  - weight: 0.74
    features: >
      w:tarjet
  - weight: 0.73
    features: >
      w:assina w:member w:named
  - weight: 0.72
    features: >
      w:abrir w:incogn w:nombre w:still+get w:whatev
  - weight: 0.71
    features: >
      term:someone_hostile term:someone_hostile? w:for+one w:pode w:su
  - weight: 0.7
    features: >
      w:bank w:browse w:esquem w:need+screen w:pay w:you+lose
  - weight: 0.69
    features: >
      w:detail w:fichei w:open+it w:templa w:user+| w:vecino
  - weight: 0.68
    features: >
      term:input_that_gets_run+ w:contai w:puede w:toda
  - weight: 0.67
    features: >
      w:any+of w:organi w:quem w:vai w:webhoo+|
  - weight: 0.66
    features: >
      w:adult w:aplica w:cadena w:cadena+de w:comple+en w:could w:deposi w:pupil w:you
  - weight: 0.65
    features: >
      longer:20 w:to+stay
  - weight: 0.64
    features: >
      w:alguie w:audit w:autori w:numero w:xml+import w:|+de
  - weight: 0.63
    features: >
      field:credentials+ w:about+to w:banco w:profil w:questi+| w:servid w:ver w:you+re w:|+search
  - weight: 0.62
    features: >
      w:direcc w:our w:outro w:secret w:sharin
  - weight: 0.61
    features: >
      term:who_may_do_what+ w:abre w:gate w:gate+| w:invita w:leak+| w:|+backup
  - weight: 0.6
    features: >
      w:alguem w:can+still w:debug w:outsid w:produc+review w:regist+| w:sign+our w:than+it
      w:|+export
  - weight: 0.59
    features: >
      w:anunci w:for+more w:limit w:tarjet+| w:when+someon
  - weight: 0.58
    features: >
      w:anothe+| w:deberi+poder w:in+report w:to+use w:vendor
  - weight: 0.57
    features: >
      w:all+| w:assist w:autoco w:backup w:digit+code w:re w:s w:sit+in w:|+autoco
  - weight: 0.56
    features: >
      w:contin w:de+outra w:happil w:inside w:let w:made w:member+| w:on+for w:post w:sesion
      w:upload w:|+now
  - weight: 0.55
    features: >
      mood:statement w:file w:full w:pedido+de w:poder w:regist w:search+sugges w:stay+on w:who
  - weight: 0.54
    features: >
      w:cinco w:de+entrad w:entrad w:entrad+| w:lock+screen w:millio w:on+lock w:redsy w:telefo
      w:unlock w:|+friend
  - weight: 0.53
    features: >
      w:aluno w:html+in w:right+to w:team
  - weight: 0.52
    features: >
      w:arregl+| w:email w:in+incogn w:keyclo w:keyclo+| w:need+| w:page+to w:perfil+| w:plain
      w:popup w:quem+foi w:what+could
  - weight: 0.51
    features: >
      w:both+side w:buyer w:compar+| w:device w:nao w:pelo w:query w:rememb w:syntax+error
      w:to+seller
  - weight: 0.5
    features: >
      w:ask w:custom+s w:error+| w:itself w:itself+| w:one+shop w:outra w:people+are w:postin
      w:really w:sent+to w:shared w:shoppe w:target w:withou+checki
  - weight: 0.49
    features: >
      w:answer w:ask+for w:atacar w:carry w:enxerg w:expand w:give+out w:holdin w:hostna w:hostna+|
      w:househ+| w:in+locals w:numero+en w:reembo w:reques w:signat w:stay w:veo w:|+all w:|+home
      w:|+quem
  - weight: 0.48
    features: >
      field:payments+ w:da w:guarda w:messag w:on+same w:pharma w:recipi w:run w:secret+| w:user
      w:verify
  - weight: 0.47
    features: >
      w:anexo w:as+foto w:at+our w:authen w:by w:caduqu+| w:change+my w:compar w:conta+| w:copia
      w:credit w:de+conexi w:door+| w:estamo+mandan w:fallo w:foto+dos w:let+you w:mixpan w:mixpan+|
      w:owner w:read w:servic+centra
  - weight: 0.46
    features: >
      w:de+entorn w:front+door w:networ w:redeem w:telefo+de w:variab+de w:visibl+in
  - weight: 0.45
    features: >
      w:3+en w:cantid w:cantid+3 w:d+regret w:de+baja w:en+carrit w:firing w:patch w:pin w:propri
      w:que+conseg w:share w:token w:tudo+que w:|+cada w:|+could
  - weight: 0.44
    features: >
      w:bad w:book+| w:come+from w:en+regist w:mi+cuenta w:only w:pasta+public w:pull w:que+solo
      w:they+do w:withou w:|+inform w:|+use
  - weight: 0.43
    features: >
      object:checks w:antigo+contin w:auth0 w:auth0+| w:card+| w:certif w:compar+keyclo
      w:differ+custom w:droppe w:en w:en+mi w:end+up w:entrar+| w:only+me w:photo w:protec w:raw
      w:run+as w:sentry w:shell w:to+any w:visito w:|+auth0
  - weight: 0.42
    features: >
      field:observability? w:baixar w:cada w:carpet w:coment w:exclui w:fetche w:first+one
      w:locked+note w:mandar w:my+diary w:my+locked w:their+accoun w:vouche w:|+codigo w:|+is
  - weight: 0.41
    features: >
      w:cobrar w:consol w:digit w:hard w:mail+| w:other+s w:submit w:themse w:to+anybod w:turn+up
      w:|+bot
  - weight: 0.4
    features: >
      field:operations? terms:2 w:about+them w:album w:assess w:be+using w:cada+franqu w:charge
      w:commen+| w:for+managi w:franqu w:from+browse w:header+| w:host w:id+in w:in+its w:includ
      w:locals w:locals+| w:managi w:my w:replac+it w:studen w:web+server
  - weight: 0.39
    features: >
      w:answer+in w:approv w:copy+of w:day+they w:expens w:in+with w:is+admin w:local+file
      w:my+machin w:negati w:noite w:patien w:person w:studen+found w:threat w:threat+model w:tudo
      w:with+link w:|+mas w:|+threat
  - weight: 0.38
    features: >
      w:agains w:attach+pdf w:baja+| w:came w:folder w:forum w:fuera w:id+| w:metric w:my+front
      w:one+see w:our+databa w:pix w:reach w:record+have w:still w:usuari+| w:x w:|+da w:|+quien
  - weight: 0.37
    features: >
      field:outside_services term:defences? w:can+put w:coment+| w:error+de w:folder+| w:hiding
      w:hosted+instan w:is+hiding w:networ+tab w:party+| w:pode+enxerg w:secure w:secure+|
      w:|+appoin w:|+confir w:|+deixa w:|+pupil
  - weight: 0.36
    features: >
      act:ask>other w:can+be w:de+produc w:downlo w:ele w:en+cada w:encryp w:loja w:meu w:my+accoun
      w:nombre+de w:office w:perigo w:phone+number w:sin w:we+put w:|+check w:|+delete w:|+device
      w:|+env w:|+second
  - weight: 0.35
    features: >
      w:biblio+| w:buy w:consol+| w:conten w:cpf w:creden w:deixar w:do+arquiv w:double w:get
      w:househ w:i+be w:it+ok w:mesma w:name w:nuestr w:ok+that w:on+shared w:perfil w:stop+that
      w:that+we w:upgrad w:veze w:veze+| w:video+with w:with+| w:|+nao
  - weight: 0.34
    features: >
      w:about+our w:bloque w:chart+on w:chave w:cloudf w:dos+vece w:ever w:get+lost w:header
      w:identi w:if+they w:in+screen w:me+| w:move+it w:paid w:passwo+reset w:people w:que+podria
      w:si w:throug w:token+do w:whole
  - weight: 0.33
    features: >
      field:identity+ w:al w:anonym w:binary w:changi w:coloca w:do+when w:ex w:fetch w:i+remove
      w:javasc w:kid w:lost w:online w:order+by w:pasted w:paymen w:phone+| w:qr w:six+digit
      w:sort+parame w:tablet w:use+someth w:who+could w:your+email
  - weight: 0.32
    features: >
      w:90 w:acaba w:acces+| w:apagar w:asiste w:bad+is w:bucket w:employ w:empres w:how+bad w:is+it
      w:name+with w:navega w:our+token w:recebe w:s+messag w:sql+inject w:straig w:sua w:tab+|
      w:went w:what+to w:will+be w:worksp w:|+lock w:|+minha w:|+right
  - weight: 0.31
    features: >
      act:mend field:distributed_work+ w:accide w:analyt w:by+accide w:cadast w:caller w:came+from
      w:carry+on w:checki w:codigo w:de+pago w:do+banco w:door+code w:entorn w:hoje w:if
      w:keep+their w:logged w:market+where w:mensaj w:mod w:notifi w:por+donde w:saem+com w:scope+it
      w:text+in w:that+say w:user+id w:vece w:you+can w:|+can w:|+screen
  - weight: 0.3
    features: >
      w:algo w:copia+| w:do w:do+meu w:elija w:elija+que w:em+que w:error w:expiry+| w:family
      w:ficher w:from+us w:gps w:no+signal w:nurse w:pela+api w:port+| w:publis w:runboo
      w:screen+for w:typed w:|+allow w:|+only
  - weight: 0.29
    features: >
      w:allow w:box w:dato w:de+otro w:dentro+da w:dialog w:enough+| w:found w:librar+| w:mark w:mis
      w:policy w:policy+| w:quiero w:shell+| w:sms w:token+are w:with w:you+like w:|+borra
      w:|+coloca w:|+live w:|+pharma w:|+por
  - weight: 0.28
    features: >
      act:make>findings act:mend>other w:40 w:before+we w:by+| w:conexi w:del w:deleti+thing
      w:free+accoun w:in+throug w:incluy w:meu+app w:more+than w:pacien+| w:people+can w:s+ticket
      w:see w:segred w:sendin w:sugges w:vece+| w:visito+| w:|+free
  - weight: 0.27
    features: >
      act:prove>checks w:about w:acesso w:any w:comput+| w:dado+| w:dato+de w:diary w:direcc+de
      w:errado w:fosse w:four+digit w:inside+our w:it+need w:left+on w:provid w:pueda w:rate
      w:refuse w:remove w:reposi+| w:ruta w:screen w:that w:them w:thing w:tomorr w:turn+it
      w:|+direcc w:|+medica w:|+quiero w:|+su
  - weight: 0.26
    features: >
      last:prove manner:irreversible manner:irreversible? w:api+| w:brace w:branch w:by+editin
      w:cuenta w:curly w:curly+brace w:de+confir w:delete w:device+| w:digita w:double+curly w:exist
      w:extrac w:for+each w:garant w:garant+que w:get+render w:imagem w:it+has w:jwt w:leader
      w:leader+| w:load w:log w:lost+| w:mi w:off+| w:on+intern w:only+ever w:organi+| w:out+to
      w:parent w:party w:pasta w:plano+| w:por+sms w:releas+note w:render+as w:same+instal w:shop+to
      w:teste+garant w:that+must w:there+any w:third+party w:viewer w:wallet w:way w:who+see
      w:write+runboo w:|+add w:|+changi w:|+each w:|+invita w:|+verify w:|+where
  - weight: 0.25
    features: >
      w:above w:addres+visibl w:bill w:change+number w:code w:code+come w:conseg+ler w:demues
      w:demues+que w:direcc+| w:from+math w:got+my w:guessa w:harden w:instal w:instan w:le w:math
      w:math+random w:newsle+went w:on+tablet w:out+with w:passwo+| w:post+| w:que+demues
      w:read+only w:reset+email w:s+data w:scan w:search w:single+use w:somebo w:su+cuenta w:syntax
      w:went+out w:|+doe w:|+visiti w:|+workfl
  - weight: 0.24
    features: >
      act:order w:able w:able+to w:alumno w:blog w:check+who w:clave w:cualqu w:dia+| w:do+it
      w:email+| w:entran w:es w:escolh w:guest w:mqtt w:ni w:number+at w:opened w:pas w:pasar+|
      w:passke w:permis+por w:phone w:plain+text w:platfo+| w:postma w:prove+who w:readin+| w:refere
      w:right w:rol w:set+it w:side+| w:startu w:still+open w:to+people w:uno+con w:way+| w:whenev+i
      w:|+extrac w:|+otra w:|+reset w:|+sign
  - weight: 0.23
    features: >
      field:interfaces_between_programs w:about+it w:accept w:amigo w:arregl w:believ w:compra w:con
      w:custom+| w:dueno w:ele+| w:endpoi w:exist+| w:handov w:histor w:home w:infini w:insura
      w:mail w:mes w:notifi+| w:out+of w:pagina+para w:parcei w:patien+| w:puso w:puso+etique
      w:put+thi w:run+whatev w:salta w:see+first w:sharin+dialog w:storef+| w:straig+into w:subscr
      w:svg w:tal w:tal+cual w:typed+| w:until w:with+separa w:write+test w:|+mail w:|+not
  - weight: 0.22
    features: >
      field:interfaces_between_programs? w:1+| w:apple w:can+cancel w:con+prueba w:cria w:cual w:dia
      w:en+navega w:formul w:from+outsid w:git w:is+in w:it+in w:na w:nadie w:ningue+entend
      w:not+reach w:npm w:of w:off+from w:parser+| w:pc w:prueba+| w:quai+dado w:redese w:respon
      w:revenu w:roubad w:runboo+for w:s+addres w:sesion+| w:temo w:that+part w:to+set w:trust+|
      w:using+thi w:vended w:ventan w:walled w:walled+off w:we+email w:where+i w:window w:|+cria
      w:|+emplea w:|+viewer w:|+write
  - weight: 0.21
    features: >
      term:danger? w:anythi+about w:are+| w:assess+| w:away+| w:behalf w:check w:clicki
      w:custom+email w:de w:edit+| w:eval w:exchan w:expire w:from+their w:heart w:heart+rate
      w:is+on w:just+tell w:knowin w:let+partne w:machin+| w:market w:mil w:motori w:nas w:navega+|
      w:no+puede w:of+docume w:open w:open+source w:parar w:passe w:pdf w:prove w:proxy w:reset+|
      w:send+| w:show w:signed+in w:siguen w:socio w:stay+in w:think+it w:to+projec w:userna
      w:we+pas w:wifi w:|+as w:|+if w:|+querem w:|+take
  - weight: 0.2
    features: >
      w:amenaz w:audit+| w:card+detail w:checko w:cycle w:da+para w:de+sesion w:deben w:descob
      w:dishon w:do+servid w:donde w:down+to w:downlo+withou w:escrib w:fetche+whatev w:forma
      w:from+forum w:given+| w:house w:house+| w:inicio+de w:input+| w:into w:janela w:live+update
      w:micros+| w:mis+amigo w:moment+| w:no+accoun w:off w:one+s w:only+what w:over+three
      w:people+use w:print w:protec+| w:s+given w:should+only w:split+bill w:suppos w:suppos+to
      w:tambie w:trust+it w:with+each w:wizard w:you+are w:|+alguem w:|+explai w:|+permit w:|+stagin
  - weight: 0.19
    features: >
      w:acabam w:altern+| w:aparec+inteir w:appear w:as+altern w:at+checko w:buscar w:cadast+|
      w:carrit w:codigo+por w:com+as w:connec w:correo+| w:damage w:de+todo w:deixa w:e w:em+histor
      w:entity w:entity+| w:everyo+else w:explai w:factor w:film w:has+no w:her w:implem+|
      w:inject+| w:list+in w:medica w:meta w:minha w:my+kid w:nao+tem w:only+key w:own+servic
      w:querer w:quital w:read+throug w:saem w:search+my w:second+one w:sit w:sleep+| w:someon+has
      w:that+out w:true w:two+factor w:until+box w:user+s w:when+key w:wipe w:with+no w:|+acabam
      w:|+mandan w:|+quital
  - weight: 0.18
    features: >
      act:make term:proof_of_who_you_are+ w:add+login w:al+pulsar w:anythi+| w:at+my w:be+able
      w:booked+| w:checki+anythi w:code+| w:codigo+de w:copia+de w:cpf+dos w:dentro w:estao
      w:file+it w:for+that w:implem w:inteir+| w:is+there w:it+can w:just w:just+by w:leitor
      w:must+not w:newlin+in w:oculta w:oculta+| w:one+anothe w:our+enviro w:pedind w:privad
      w:querer+| w:quoted w:reacha w:reacha+from w:relato w:review w:say+which w:securi w:self
      w:senha w:share+link w:thing+that w:ticket w:to+regist w:todavi w:token+in w:try w:welcom
      w:work+| w:you+try w:|+debug
  - weight: 0.17
    features: >
      act:examine>term w:age w:any+way w:anybod+who w:app+de w:archiv w:asking w:behalf+| w:borra
      w:botao w:can+they w:celula+| w:clas+for w:column w:cubrel w:doorbe w:envio+de w:firing+on
      w:full+name w:imprim w:in+log w:in+readme w:it+if w:it+proper w:journa w:limita w:look+|
      w:machin w:manipu w:mano w:moro w:on+user w:partne w:pedido w:permit w:person+| w:point+out
      w:ps w:pull+in w:quebra w:random+| w:reset+link w:s+behalf w:separa w:tax w:that+app
      w:them+throug w:they w:to+server w:usado w:use+it w:vao w:way+for w:who+type w:your w:|+cubrel
      w:|+let w:|+limita w:|+link w:|+patch w:|+produc w:|+requir
  - weight: 0.16
    features: >
      act:examine>documents act:prove field:machine_learning? w:abused w:abused+| w:acresc w:admin+|
      w:config+file w:copy w:corrid+| w:custom+want w:databa+passwo w:de+error w:diagno w:docker
      w:donde+dueno w:empty+| w:enough w:entren w:for+hour w:from+url w:give w:have+to w:i+d
      w:i+give w:in+it w:in+parall w:is+empty w:losing w:mensaj+de w:newsle w:nota+| w:on+whatev
      w:one+still w:or+plain w:owner+can w:pantal+donde w:party+app w:que+lo w:querem w:rapido+|
      w:row+| w:s+member w:source w:team+s w:tenant w:that+only w:they+see w:tick w:to+read w:to+see
      w:verify+it w:visibl+to w:we+re w:were w:where+should w:yourse w:|+api w:|+thing
  - weight: 0.15
    features: >
      act:make>designs w:accide+| w:admin+can w:away w:banco+| w:callin w:client+aparec w:con+codigo
      w:crash w:cuenta+de w:deleti w:descar w:dos+client w:dotdot w:each+one w:factur+del w:foi
      w:friend w:front w:gift+card w:guest+s w:hurt w:inteir+nos w:is+none w:layer+| w:left+in
      w:llegad w:llegad+| w:lose w:make+each w:migrat+| w:money w:monthl w:mostra w:name+| w:ni+se
      w:nos+log w:nota w:one+go w:one+of w:one+per w:parall+| w:paso+para w:paso+paso w:passwo+flow
      w:pickle w:port w:porta w:price+in w:procur w:recien w:recien+llegad w:repo w:sabien
      w:search+box w:semico w:serve+them w:starti w:ta w:tapala w:tapala+| w:that+matter
      w:thing+stand w:thirty+day w:tracki+page w:turnin w:uno w:up+with w:url+| w:used+| w:venta
      w:when+list w:when+two w:with+semico w:worked w:|+ante w:|+cpf w:|+hold w:|+implem w:|+in
      w:|+mobile w:|+one w:|+serve w:|+servid w:|+tapala w:|+tiny
  - weight: 0.14
    features: >
      act:write>checks manner:unknowns manner:unknowns? w:accoun+is w:aceita+| w:add+passwo w:ai
      w:am w:as+they w:averig w:biblio w:botao+de w:by+email w:chatbo w:como+rotar w:comput w:contro
      w:custom+upload w:env w:fall w:feedba w:feedba+| w:flippi w:fotogr w:fotogr+| w:go+wrong
      w:handin w:hostil w:in+folder w:it+read w:it+throug w:list+is w:login+for w:may+ever w:might
      w:muda w:nombre+del w:of+api w:overwr w:pacien w:part+| w:parte w:passwo+is w:pierde
      w:privat+note w:produc+| w:provid+s w:que+quedar w:return w:safe w:say+whethe w:she w:short
      w:short+| w:siempr w:siempr+| w:signal+| w:simple w:solo w:stop w:teenag w:text w:their+own
      w:them+out w:think w:those w:tienen w:tienen+que w:to+open w:transa+| w:travel w:tunnel
      w:we+print w:we+trust w:who+viewed w:will+happil w:would+we w:you+know w:|+acresc w:|+banco
      w:|+compar w:|+enlace w:|+releas w:|+server w:|+since w:|+tem w:|+websoc w:|+widget
  - weight: 0.13
    features: >
      w:alguie+se w:all+night w:along w:appoin w:button+are w:caminh w:checko+| w:cobra w:compra+|
      w:concat w:correo w:de+foto w:defaul+to w:dos w:else+s w:en+misma w:go+| w:goe+straig w:hosted
      w:i w:ical w:it+first w:just+your w:lancar w:mainte w:make+them w:mano+| w:mine w:parall
      w:plano w:proper+| w:pulsar w:que+abre w:quedo w:report w:reserv+con w:self+hosted w:servid+|
      w:should+i w:so+i w:storef w:teache w:than+once w:three+copie w:to+them w:turn w:whethe
      w:who+has w:will w:|+aluno w:|+defaul w:|+for w:|+hoje w:|+invite w:|+qualqu w:|+si w:|+substi
  - weight: 0.12
    features: >
      act:write>term term:danger w:along+with w:api+para w:are+just w:arrive+| w:back+office
      w:callin+endpoi w:camera w:can+reach w:conect w:de+ambien w:de+mi w:de+usar w:deslig+|
      w:devolu+| w:end+of w:entend w:expens+| w:get+them w:good w:hardco w:helper w:in+to w:instea+|
      w:it w:it+| w:left w:link+sent w:live w:normal w:nossa w:of+them w:page+on w:page+size
      w:pantal+| w:para+parcei w:passwo+on w:picker w:pickle+load w:read+them w:review+of w:se+puede
      w:search+| w:sem+querer w:serve w:served w:server+should w:silent w:sistem+| w:sobre w:someti
      w:stagin w:tap+| w:test+that w:to+be w:to+render w:tomorr+| w:trim w:trim+it w:trying
      w:twice+| w:us+| w:variav+de w:video w:vuelta w:want+to w:way+of w:we+d w:we+do w:write+guide
      w:|+convie w:|+deslig w:|+junta w:|+muestr w:|+quebra w:|+return w:|+run w:|+securi w:|+sus
      w:|+trim w:|+when
  - weight: 0.11
    features: >
      field:privacy+ w:ajuste w:api+return w:are+accept w:authen+| w:avalia w:built w:clip w:clip+|
      w:conseg+se w:consta w:copie+of w:creati w:demo+| w:dev w:diario w:docume+with w:down w:elegir
      w:end w:endere w:everyw+| w:extrat w:failed+| w:fall+back w:flow w:get+me w:glance+| w:glucos
      w:grant w:guarda+| w:guided w:having w:histor+| w:how+i w:how+would w:input w:last+month
      w:launch+| w:llegar w:llegar+ver w:load+for w:me+checkl w:na+pasta w:newlin w:on+order
      w:out+my w:rapido w:reserv w:rotate+| w:se+da w:signal w:spot w:start+| w:string+| w:suppli
      w:teache+| w:third w:to+change w:todo+client w:tutor w:|+partit w:|+reject w:|+studen
      w:|+upgrad
  - weight: 0.1
    features: >
      act:make>checks act:settle>decisions term:who_may_do_what w:along+| w:app w:area w:arrive
      w:avatar w:aviso+de w:binari w:booked w:can+change w:card+number w:cashie w:celula w:clas
      w:como+se w:confus+| w:could+do w:data w:de+outro w:defaul w:descob+que w:docume
      w:encryp+stored w:ending w:entire w:for+thirty w:from w:gift w:hand+| w:homewo w:how+much
      w:i+sent w:kick w:know w:like+| w:limite+| w:may w:mezcla w:micros w:muestr w:no+|
      w:num+servic w:of+what w:or+not w:our+servic w:out w:output+is w:page+are w:pantal w:printi
      w:probar+en w:propoe+arquit w:prove+with w:put w:py+| w:que+aviso w:que+nao w:que+probar
      w:questi w:rara w:readab w:recept w:regret w:remove+| w:requir w:s+worst w:she+could w:talk+to
      w:team+| w:that+keep w:thi+app w:thi+| w:tomorr+s w:update w:valor w:versio+of w:want w:watch
      w:we w:we+know w:we+pay w:where w:you+find w:you+in w:|+accept w:|+aceita w:|+arregl
      w:|+cashie w:|+falta w:|+pedido w:|+prove w:|+stop
  - weight: 0.09
    features: >
      act:describe>documents field:databases w:31 w:add w:admin+admin w:alert w:algori w:antigo w:ao
      w:ask+first w:bio w:bio+| w:block+it w:bot w:cada+client w:certai w:cifrad w:close+tab w:cobre
      w:comand+de w:comerc w:commen w:compan+s w:comple w:critiq+it w:cuenta+| w:dashbo+| w:de+base
      w:de+verdad w:debe w:depend+do w:descon+| w:doe+anythi w:doe+not w:dua+veze w:dump w:elige
      w:else+| w:em w:email+addres w:enrolm w:envio w:everyt+assume w:expira w:extens w:free+slot
      w:google+| w:hide w:if+i w:impede w:impost w:impost+| w:in+plain w:inheri w:it+easy w:junta
      w:levar w:librer+para w:long+line w:lost+their w:mark+order w:memory+| w:mock+up
      w:multi+tenant w:not+believ w:notebo w:of+who w:our+intern w:paste w:pela w:people+s w:portal
      w:previo w:proof w:proyec+| w:py w:quedar w:quiz w:reques+| w:right+| w:risky w:salvo w:seguin
      w:server+| w:severa w:should+update w:since+upgrad w:so+quero w:starve w:stored w:tab w:tamper
      w:tem w:tenant+| w:ter w:that+prove w:thing+on w:to+do w:to+top w:tracki w:transf w:tudo+|
      w:upgrad+| w:use w:variav w:verdad w:way+we w:we+keep w:weeken w:weeken+| w:what+do w:what+we
      w:who+lost w:with+my w:with+test w:|+audit w:|+block w:|+elige w:|+impede w:|+leave w:|+look
      w:|+me w:|+procur w:|+share
  - weight: 0.08
    features: >
      act:devise>requirements last:examine mood:question w:acces w:add+test w:added w:anunci+|
      w:apostr w:are+in w:at+thi w:book w:boolea w:bought w:buscad w:callba+| w:can+never w:caso
      w:centra w:centra+| w:client+| w:compro w:could+be w:cover w:de+compar w:de+| w:deberi
      w:deslig w:doe w:drive w:duplic+| w:edit w:editin w:else w:erase w:es+peligr w:eso w:expire+|
      w:failin w:fiftee w:first+| w:guest+| w:guide+for w:i+open w:id+scan w:in+way w:it+happen
      w:it+must w:kiosk w:later w:later+| w:lesson w:local w:locati w:locati+| w:mi+movil w:much
      w:na+api w:never+expire w:non w:notice w:of+one w:one+table w:out+| w:papel w:paso w:passpo
      w:pedir w:peligr w:postgr+syntax w:pr+| w:propio w:proxim w:pytest w:que+mi w:refaz
      w:report+card w:restab w:router w:run+it w:safe+| w:scorin w:serve+para w:signin w:still+be
      w:string+in w:tab+title w:tester w:that+doe w:that+run w:throw w:ticket+sale w:tira
      w:to+downlo w:to+know w:to+start w:token+for w:transa w:turned w:typing w:usar w:valida+|
      w:viewed w:websoc w:what+was w:with+apostr w:with+same w:workfl w:write+down w:|+card
      w:|+docker w:|+drop w:|+escolh w:|+filter w:|+four w:|+health w:|+kick w:|+last w:|+mock
      w:|+next w:|+pode w:|+port w:|+refaz w:|+settin w:|+tira
  - weight: 0.07
    features: >
      w:3 w:addres+on w:after+five w:algum w:arquiv w:arquiv+| w:as+it w:back+in w:before+any
      w:button+| w:casa w:change+to w:child w:child+s w:colour+| w:config+in w:cookie+is w:d
      w:de+seguri w:deploy w:direto w:doctor w:dotdot+config w:dotdot+dotdot w:each+role w:embuti
      w:endpoi+| w:enlace+del w:even+when w:field w:file+name w:five+servic w:for+next w:force
      w:from+rest w:gatewa w:gatewa+| w:gpx w:had w:hidden+| w:i+want w:if+that w:in+cart
      w:in+header w:in+javasc w:in+one w:is+that w:isolat w:key+is w:link+previe w:lune+| w:moment
      w:nasty w:neste w:night+| w:no+vuelva w:not+| w:one+client w:one+set w:only+| w:ontem
      w:other+people w:our+xml w:pantal+para w:para+que w:previe+fetche w:produc w:propoe w:proyec
      w:quick+| w:readab+by w:revoki w:run+| w:s+accoun w:s+me w:saw w:see+their w:sessio w:sessio+|
      w:share+one w:sheet w:should+see w:sleep w:that+other w:there+anythi w:thi+on w:thing+|
      w:two+people w:unzip w:up+how w:url+can w:us w:user+can w:value+| w:vuelva w:vuelva+pasar
      w:was w:we+send w:web w:web+app w:what+they w:what+you w:with+one w:would+it w:would+you
      w:|+addres w:|+be w:|+cli w:|+databa w:|+duplic w:|+just w:|+mostra w:|+ningue w:|+nothin
      w:|+pantal w:|+pick w:|+propoe w:|+revoki w:|+someon w:|+webhoo
  - weight: 0.06
    features: >
      act:alter>other act:examine>other act:mend>documents manner:sweeping+ object:findings
      w:accoun+open w:achiev w:achiev+| w:aggreg w:app+just w:are+still w:as+custom w:audito
      w:audito+de w:author+header w:aviso w:build+| w:bundle w:can+call w:catch w:change+when
      w:checke w:click w:coffee w:could+one w:danger w:de+acesso w:delete+their w:descon w:design+it
      w:dni w:do+in w:docume+| w:editar+| w:equipo w:escrib+test w:etique w:evalua w:everyb+|
      w:everyw w:fail+about w:figure+out w:find+| w:fresh w:front+| w:hand w:i+change w:in+search
      w:in+ten w:includ+| w:is+for w:kb w:layer w:lettin w:librar w:line+| w:migra w:mobile+|
      w:monito+| w:my+passwo w:neithe w:note+| w:odd+| w:of+memory w:of+my w:once w:origin w:oye
      w:packag+have w:page+that w:para+as w:partit w:pr w:projec+| w:quien+puede w:reques+for
      w:reserv+| w:respon+| w:return+| w:rewrit+it w:role+| w:route+| w:s+name w:sale w:saniti
      w:screen+| w:se+queda w:servic+so w:show+up w:so+it w:some w:spacin w:spacin+| w:stripe+|
      w:substi w:term w:term+| w:them+as w:therap w:they+were w:thi+in w:thirty w:those+step w:title
      w:to+achiev w:to+talk w:token+is w:up+two w:usable w:vea w:we+build w:what+person w:what+would
      w:whatev+you w:when+order w:where+each w:workin+after w:xml w:|+eso w:|+fecha w:|+migra w:|+no
      w:|+people w:|+record w:|+spacin w:|+thi w:|+think w:|+token w:|+under w:|+warn w:|+we
  - weight: 0.05
    features: >
      act:compare>term w:about+one w:acros+page w:add+automa w:afford w:ambien w:aplica+en w:applic
      w:applic+| w:arquit+de w:at+end w:at+rest w:at+their w:automa+check w:become w:best+| w:busine
      w:carrit+| w:cent w:clave+| w:collea w:come+up w:comman+line w:contac w:could+go w:dale
      w:datase w:del+modulo w:desact w:devuel w:dispos w:do+anunci w:each+| w:empty+list w:en+su
      w:escola w:etapa+| w:even w:fix+| w:for+my w:forma+de w:found+| w:full+| w:german w:get+you
      w:have+three w:hold+about w:hook w:ids w:in+as w:in+full w:in+june w:ingres w:ipad w:it+let
      w:it+should w:its+name w:ler+| w:let+me w:login+in w:mailer w:mailer+| w:modo w:new+user
      w:no+celula w:no+compro w:none+| w:nos w:not w:not+be w:notice+| w:null w:numa w:odd w:one
      w:one+long w:only+by w:opinio+| w:otra w:out+why w:outro+| w:overfl w:passin w:people+sign
      w:photo+| w:punto+| w:que+fica w:reason+| w:receip w:role+so w:rota w:rotar w:rotate w:sala
      w:senha+do w:servid+de w:seu w:someon+else w:spark w:subjec w:subjec+| w:tablet+| w:tela+de
      w:telefo+| w:tempor w:that+all w:to+old w:too+much w:top w:tracke w:twilio w:unique w:we+run
      w:with+someth w:withou+being w:yaml w:|+alguie w:|+com w:|+come w:|+dale w:|+do w:|+encryp
      w:|+passin w:|+point w:|+privat w:|+queue w:|+save
  - weight: 0.04
    features: >
      act:alter>checks act:describe>term act:devise>decisions field:mobile? field:programming w:30
      w:acessa w:add+their w:after+login w:ago w:ago+still w:analis w:answer+| w:ante+de w:belong+to
      w:bundle+| w:cafe w:callba w:captur w:checkl+for w:choosi w:chunk+| w:claim+| w:com+acesso
      w:contra+por w:course w:de+client w:docume+como w:donor w:enough+to w:europe+| w:fail+if
      w:failur w:falta w:featur w:foreve w:formul+| w:good+enough w:hold w:i+m w:i+need w:idle w:in
      w:in+europe w:inicio w:intern+networ w:is+so w:it+really w:it+stay w:item+| w:known w:limit+it
      w:listen+on w:log+you w:login+will w:lune w:make+sure w:matrix w:median w:music w:myself
      w:never w:next+parame w:none w:num w:of+date w:on+our w:one+or w:one+you w:ordina w:otra+web
      w:ought+to w:parame+after w:postco w:postgr w:prefer+| w:priori w:quai w:qualqu+pessoa w:que+e
      w:race w:read+it w:regres+test w:replac w:replac+| w:restru w:row w:runner w:school w:see+what
      w:sequen w:ship+| w:sketch+screen w:sound+| w:standa w:stdin+| w:stock+| w:store+|
      w:storie+for w:suite w:sure+it w:sus w:table+with w:taken w:that+can w:their+passwo
      w:them+green w:they+be w:thing+we w:to+ordina w:togeth+| w:type+in w:unlock+| w:usage
      w:user+input w:valida w:value w:variab w:variab+| w:we+store w:weigh w:weigh+up w:whenev
      w:with+every w:with+what w:work+out w:write w:write+user w:writin w:|+atuali w:|+buscad
      w:|+choosi w:|+got w:|+guarda w:|+limit w:|+migrat w:|+other w:|+replac w:|+they w:|+update
      w:|+weigh w:|+work
  - weight: -0.04
    features: >
      act:alter act:settle>requirements field:operations+ field:programming? field:testing+
      field:user_interfaces w:1+5 w:16 w:50 w:8+| w:accent w:accent+| w:access+| w:acros+whole
      w:add+csv w:add+missin w:add+second w:add+that w:adicio w:ajuda w:alguma w:amount w:antigu
      w:anythi+in w:apunta+en w:aqui w:assign w:attend w:backlo w:barra+latera w:be+found
      w:be+listed w:biblio+de w:blanco w:break+it w:busine+rule w:by+one w:celery w:cem w:change
      w:claim+to w:clase w:click+| w:closed+| w:cloud w:code+in w:coding w:coisa w:cola+de w:color
      w:commit w:compon+in w:compru w:compru+algo w:con+evento w:con+please w:config+| w:conver+|
      w:correc+it w:corrup w:cortam w:cortam+do w:covera w:ctrl+c w:dalton w:de+espera w:de+novo
      w:de+pantal w:de+relato w:de+trocar w:deve+ficar w:diff+| w:dime+que w:doe+what w:dot
      w:dua+pessoa w:e+exager w:ecra w:editen w:en+blanco w:en+titulo w:end+to w:entra w:entry+|
      w:error+del w:espera w:exager w:exager+| w:exampl+in w:exempl+de w:exit w:faz+| w:fix+it w:for
      w:for+cancel w:for+everyo w:for+handwr w:for+notifi w:format+de w:fronte w:graphq w:grey+text
      w:halfwa w:handwr w:has+been w:hole w:how+to w:http+| w:i+signed w:import+que w:in+new
      w:interf+| w:into+someth w:into+troubl w:is+suppos w:it+goe w:it+is w:it+out w:job+can
      w:justif w:kafka w:lab w:laptop+| w:leavin w:lector w:leitur+| w:librar+would w:list+on
      w:listed w:listen w:listin+page w:listo w:livre w:loggin+librar w:lookup w:make+sense w:march
      w:matche w:me+throug w:media w:mensag w:middle w:millio+row w:mobile+app w:monta+plano
      w:much+that w:musica+| w:my+old w:my+recipe w:my+whole w:nas+| w:new+tab w:newlin+|
      w:no+distin w:nos+convie w:nosso w:not+take w:novo+| w:of+data w:on+server w:on+that
      w:one+page w:only+red w:openin+second w:opinia w:or+in w:ordena+por w:ou+e w:our+custom
      w:out+wrong w:page+for w:pager w:para+isso w:para+postgr w:paso+de w:pena+dividi w:people+|
      w:photo+are w:platfo w:plural w:ponla w:por w:poster w:pres w:primei+versao w:pro
      w:profil+page w:projet w:push+| w:put+it w:qualit w:que+alguem w:que+atuali w:que+cortam
      w:que+librer w:questi+in w:raspbe w:raspbe+pi w:re+openin w:readme+still w:refact+parser
      w:reinte+| w:repite w:report+page w:reques+from w:requir+for w:resour w:respue w:return+200
      w:revien w:revien+con w:revisa w:rodar+em w:run+code w:s+least w:segfau w:ser w:shift+|
      w:shippi w:show+nan w:sin+parar w:sleep+timer w:slow w:sobre+como w:sold w:sold+out
      w:some+kind w:some+sort w:someth+about w:sort+that w:sorted w:specif w:splitt w:src
      w:staff+wear w:sugere w:suit w:table+to w:talk w:techni w:tecla w:tell+them w:ten+page
      w:terraf w:test+are w:that+into w:that+sign w:them+| w:they+are w:they+have w:they+ll
      w:three+differ w:tidy+it w:tiene+que w:timer+| w:titulo+de w:to+api w:to+backgr w:to+config
      w:to+cut w:to+end w:to+subscr w:toolba w:track w:ts+| w:tv w:two+hundre w:ui w:unused
      w:update+readme w:ux w:v2 w:vacia w:vacio w:vacio+| w:van+| w:vanish w:vista w:vite w:vite+|
      w:wareho+staff w:when+file w:whethe+there w:which+file w:wire w:with+code w:workfl+engine
      w:wrappi w:yarn w:you+think w:z w:|+acros w:|+adicio w:|+attend w:|+chart w:|+comand
      w:|+everyt w:|+existe w:|+fake w:|+fix w:|+form w:|+justif w:|+lose w:|+ou w:|+painel
      w:|+ponla w:|+print w:|+pro w:|+progra w:|+recorr w:|+reescr w:|+reques w:|+resear w:|+revisa
      w:|+saving w:|+segfau w:|+shoppe w:|+tecla w:|+warnin w:|+wirefr
  - weight: -0.05
    features: >
      last:mend manner:sweeping manner:sweeping? manner:vague manner:vague? w:2+millio w:99
      w:about+80 w:aconte w:adding w:agenda+| w:agreed+| w:ahi w:ahora w:al+cerrar w:all+over
      w:angula w:apart+| w:argume+| w:at+99 w:bar w:be+separa w:be+| w:betwee+page w:both w:boton
      w:bring+it w:browse+test w:build+on w:bus+| w:button+next w:calcul+| w:camara w:caminh+|
      w:cargo w:catch+up w:cerrar w:chain w:claro+| w:clock+| w:cola w:com+mil w:comand+| w:come
      w:comman w:compar+table w:comuni w:conexi+| w:config w:confli w:congel w:conseq w:conseq+|
      w:contad+de w:cosa w:could+it w:count+on w:cover+it w:criter+de w:cursor+| w:dame w:day
      w:de+al w:de+cada w:de+inicio w:de+negoci w:de+redond w:de+sistem w:de+tela w:dejamo
      w:deploy+| w:descri+it w:desenh+arquit w:deserv w:dia+en w:diario+de w:diez+vece w:differ+way
      w:docume+clas w:dos+person w:downti w:downti+| w:drag+| w:drop+last w:ebook w:editor+|
      w:else+is w:emitir w:emitir+nota w:en+lector w:end+| w:engine+| w:envio+| w:enviro+| w:es+lo
      w:every w:examen w:expiry+date w:fake+clock w:fallan w:file+as w:fill w:fine w:flaky
      w:for+free w:for+missin w:for+teache w:fora w:forum+| w:freeze w:geocod w:german+| w:gitign
      w:glove w:glove+| w:go+about w:goe+to w:got+| w:graphq+| w:group+them w:hang w:hardly
      w:hardly+any w:has+its w:heartb w:hopele w:hopele+| w:http+client w:i+touch w:if+it w:if+one
      w:in+backgr w:in+review w:index+| w:indice w:inicia+| w:introd w:invoic+| w:is+2 w:is+right
      w:it+time w:keyboa w:land+on w:last+one w:lay+it w:ligado w:limit+on w:live+| w:llegan
      w:login+page w:look+into w:loyalt w:made+to w:mapa+| w:marca w:marcar w:markdo+| w:matric
      w:meilis w:met w:met+or w:minimo+que w:mis+| w:mkdoc w:moved+betwee w:must w:na+pagina w:near
      w:nivel w:no+downti w:nosotr w:not+instal w:not+start w:not+though w:nota+fiscal w:note+on
      w:notifi+centre w:nova w:of+thing w:of+trial w:old+one w:on+both w:on+disk w:on+first
      w:on+paper w:on+train w:on+| w:one+column w:open+| w:option+| w:or+one w:order+histor
      w:other+is w:other+projec w:own+copy w:page+with w:paper w:para+emitir w:parame w:partir
      w:pasan w:pause w:permit+export w:pickin w:plan+for w:plan+| w:planne w:playin w:port+8080
      w:prueba w:pull+reques w:put+togeth w:quarte w:quarte+| w:que+deberi w:que+dejamo w:que+devuel
      w:que+situac w:que+tocar w:query+| w:reader+| w:receta+| w:recome w:recome+| w:reconn+|
      w:recorr w:redond+| w:regra w:regra+de w:renomb w:resche w:resear w:reshap w:result+| w:resume
      w:retrie+| w:rewrit+them w:ruff w:s+bookin w:s+going w:saida w:saida+| w:sair+do w:same
      w:say+1 w:se+entien w:se+quedan w:search+result w:sei w:servic w:servic+with w:servic+|
      w:sessao w:shop w:signed w:sin+conexi w:sincro w:situac w:six+month w:slider w:song
      w:sound+like w:state+in w:statu+is w:stderr w:stderr+| w:svelte w:switch w:sync+| w:tab+or
      w:take+four w:ten+minute w:teste+de w:them+proper w:these+accept w:they+differ w:thin w:thousa
      w:tiempo w:tiene+sentid w:tilde+| w:to+bottom w:to+double w:toggle+in w:train+| w:trial+|
      w:trimes w:try+on w:unit+test w:untang+it w:using w:uso w:varian+| w:vece+mas w:vender
      w:vez+que w:video+call w:walk+throug w:wareho+| w:wear w:wear+glove w:websit w:what+else
      w:what+exist w:what+it w:will+we w:win w:win+| w:window+| w:wirefr w:with+exampl w:workin
      w:worksp+| w:would+i w:write+one w:you+model w:zero+when w:|+ahora w:|+both w:|+correc
      w:|+count w:|+cover w:|+cron w:|+ctrl w:|+dame w:|+estoqu w:|+fail w:|+genera w:|+grafic
      w:|+hardly w:|+introd w:|+load w:|+mkdoc w:|+new w:|+partne w:|+propos w:|+renomb w:|+reshap
      w:|+retry w:|+room w:|+route w:|+select w:|+shortl w:|+split w:|+start w:|+store w:|+summar
      w:|+teste w:|+ticket w:|+video w:|+walk w:|+wareho
  - weight: -0.06
    features: >
      act:ask>documents act:write>documents field:analytics field:localisation last:settle
      manner:wish manner:wish? w:00+| w:20 w:5+| w:acopla w:add+commen w:after+failed w:agora
      w:al+lado w:all+my w:alphab w:ao+mesmo w:append w:approv+| w:archit+| w:as w:atrasa w:atribu
      w:avalia+acopla w:aware w:aware+call w:before w:behave w:bien w:bigges w:both+set w:bracke
      w:bulk w:can+| w:cero w:cero+| w:check+that w:come+back w:commen+to w:compar+misma
      w:con+teclad w:conclu w:constr w:contra+| w:contro+| w:countr w:countr+| w:cree w:cree+|
      w:cuando+hay w:cupon w:custom+keep w:custom+to w:das w:data+over w:de+mapa w:de+punto
      w:de+tarea w:defini w:depend+| w:depth w:did w:doe+that w:donde+se w:down+in w:dry w:dry+run
      w:duckdb w:egg w:em+toda w:en+grafic w:en+guia w:esse w:every+revisi w:every+time w:existe
      w:export+to w:extra w:fail w:failed w:fiscal w:fix+typo w:for+exchan w:for+search w:format+for
      w:franch w:fuga w:fuga+de w:full+text w:go+red w:growin w:guia+como w:habit w:half+my
      w:have+not w:hay+fuga w:head+| w:here+| w:hittin+wrong w:i+can w:in+addres w:in+issue
      w:includ+it w:ini w:into+piece w:invent+| w:involv w:is+ignore w:is+still w:it+at w:it+one
      w:it+s w:its+curren w:just+make w:keep+every w:keep+going w:keep+hittin w:lanzam w:latera+|
      w:lay+out w:leafle w:leave+| w:ledger+to w:left+| w:legacy w:limite w:lista+vazia w:lodash
      w:manage w:marco w:mesmo+tempo w:metric+for w:mi+app w:mistur w:monday+| w:motor w:motor+de
      w:my+head w:my+phone w:na+tela w:no+readme w:nothin+to w:nothin+| w:on+thi w:one+sqlite
      w:only+for w:only+want w:otra+| w:over w:overla w:pdf+| w:pedido+com w:pensam w:per w:pi+|
      w:pictur w:piece+we w:pnpm w:podemo w:podria+hacer w:polar w:portat w:portug w:produt+|
      w:progra+de w:prueba+para w:python w:python+3 w:que+entra w:que+eu w:que+pide w:que+produt
      w:quote w:rama+de w:refere+page w:rest w:revisi w:revisi+of w:rewrit+or w:roundi w:s+no
      w:s+page w:sabe+por w:salida w:sdk w:seat w:set w:settin w:sh w:sh+| w:shape+| w:shuffl
      w:sideba+| w:size+| w:slice+| w:so+they w:so+| w:solo+con w:someth+is w:someth+| w:stage+|
      w:star+rating w:start+on w:stat w:surviv+| w:take+it w:teclad w:teclad+| w:test+it w:teste+do
      w:that+start w:that+they w:there+standa w:thi w:think+of w:tidy w:timezo w:timezo+aware w:to
      w:to+stop w:to+you w:trabaj w:transp w:troubl w:tsx w:twice+on w:uns w:utcnow w:ve+got w:we+ll
      w:we+only w:week+| w:well+as w:whiteb w:wiki+| w:with+per w:workin+| w:worrie w:write+that
      w:yester w:yester+s w:you+change w:you+| w:|+accoun w:|+button w:|+carry w:|+conser w:|+deja
      w:|+divide w:|+es w:|+expose w:|+listad w:|+never w:|+passa w:|+pensam w:|+pesqui w:|+priori
      w:|+rebuil w:|+regist w:|+resolv w:|+sale w:|+show w:|+shuffl w:|+tela w:|+tidy w:|+timest
      w:|+volunt w:|+worker
  - weight: -0.07
    features: >
      act:alter>requirements act:ask act:compare>designs field:dependencies w:8080 w:8080+| w:aceite
      w:actual+docume w:affect w:affect+us w:aguant w:al+comand w:also w:ambien+de w:anade
      w:anade+prueba w:aparec w:app+feel w:are+stored w:around w:around+them w:artist w:asking+for
      w:atra w:ayudam w:better+| w:bigges+custom w:billio w:billio+row w:both+| w:bottom w:br
      w:broken w:by+step w:c+| w:cambio w:carrin+| w:cart+| w:catego+| w:causa w:causa+| w:centre+|
      w:certo w:clear w:cobrar+| w:codigo+| w:colgad w:com w:comand+que w:coming+back w:como+deberi
      w:cookie+banner w:cope+| w:core+| w:corrig+| w:custom+write w:da+conta w:de+config w:de+ler
      w:de+otra w:defaul+| w:desenh+| w:diary+entrie w:dice w:docstr w:each w:ela w:elemen
      w:en+servid w:encuen+causa w:everyo+in w:exampl+| w:fake w:faz+troca w:field+| w:fila+entre
      w:filtro+por w:first+time w:first+versio w:flip w:for+api w:for+thi w:four w:from+| w:functi+|
      w:gimnas w:good+| w:google w:grafic+de w:helped w:here+are w:how+far w:how+you w:i+wish
      w:imagin w:in+order w:in+step w:ingle w:instal+step w:intent w:intere+| w:invali w:is+cancel
      w:it+with w:key w:linea+del w:lo+minimo w:local+disk w:look w:mainta w:melhor+no w:memori+no
      w:mira w:mode+| w:modern w:monito w:most w:moving+from w:nada+| w:never+find w:new+contri
      w:no+sabe w:nos+| w:not+do w:note+should w:of+global w:on+here w:on+receip w:orm+|
      w:our+bigges w:out+whethe w:overvi w:pagina+inicia w:para+nos w:para+tre w:parser+de
      w:perdem+| w:place w:precio w:printe+| w:progre w:promet w:propia w:que+es w:queda+colgad
      w:quiet w:reestr w:regrou w:regrou+it w:requis w:restau w:rodar w:s+at w:s3 w:salir w:saving
      w:seed w:sell w:semana w:sense w:sense+to w:show+it w:sign w:slot w:snapsh w:so+we w:soport
      w:spell+out w:spin w:step+by w:still+downlo w:stoppe w:stored+as w:su+propia w:syntax+|
      w:take+over w:task+| w:teache+say w:tempor+| w:tengo w:that+affect w:that+s w:them+to w:they+d
      w:thi+projec w:thi+releas w:thi+to w:to+check w:to+first w:to+it w:todo+| w:traceb w:trip
      w:turn+my w:untang w:usuari+no w:vazame w:vazame+de w:vazia w:venda w:volunt w:want+someth
      w:weathe w:websoc+| w:what+are w:what+doe w:will+not w:word w:yaml+| w:you+get w:|+aguant
      w:|+anade w:|+ayudam w:|+browse w:|+decide w:|+descob w:|+find w:|+flip w:|+game w:|+given
      w:|+half w:|+hash w:|+help w:|+i w:|+imagin w:|+instal w:|+melhor w:|+modern w:|+order
      w:|+parser w:|+plu w:|+profes w:|+reestr w:|+regrou w:|+s3 w:|+schedu w:|+sessio w:|+site
      w:|+spell w:|+step w:|+talk w:|+their w:|+though w:|+toda w:|+typo w:|+whatev
  - weight: -0.08
    features: >
      act:ask>decisions field:search_engines field:search_engines? manner:opinion manner:opinion?
      manner:settled manner:settled? w:00 w:agenda w:agreed w:alarm w:aponta+proble w:are+stale
      w:arrast+| w:as+change w:automa w:availa w:back+after w:basket+| w:beginn w:belong+in w:bin
      w:blank w:blueto+scale w:cada+versio w:chop w:cluste+| w:codeba w:counte w:coupon w:custom+say
      w:cypres w:de+data w:de+lista w:del+client w:delete+for w:descue+| w:dispos+| w:do+sistem
      w:do+to w:down+what w:down+| w:drop+| w:due w:em+csv w:email+from w:empeza+| w:en+histor
      w:ending+differ w:enough+for w:entrie w:esta w:exactl w:exempl w:favor+| w:ficam w:for+all
      w:for+people w:for+year w:friday+| w:from+databa w:from+my w:from+there w:haga w:hash+|
      w:hay+solo w:hazlo w:health w:health+endpoi w:heard w:hundre w:i+have w:idea+| w:in+each
      w:inspec w:interc w:into+it w:into+one w:invest w:ios w:is+wall w:it+as w:it+obviou w:it+on
      w:it+so w:json+column w:june+| w:laptop w:latera w:lector+de w:line+ending w:lint w:listad
      w:listad+de w:listin w:look+for w:make+that w:maquin+| w:me+same w:missin+from w:modo+oscuro
      w:monday w:more w:not+finish w:obliga w:ocr w:of+text w:on w:on+calend w:on+row w:on+screen
      w:once+| w:onde w:one+handed w:one+short w:only+have w:only+line w:oscuro w:other+| w:over+|
      w:painel w:para+genera w:part+of w:past w:pedir+cita w:permis w:pi w:pixel+| w:planni w:plu
      w:pondri w:precis+de w:primei+| w:profes w:propon w:propos w:que+isso w:querem+que w:queria
      w:queria+que w:quicks w:quiero+que w:really+need w:recurr+invoic w:reescr w:rellen
      w:report+back w:repres w:role w:s+just w:say+it w:say+| w:scale w:scanne w:se+que w:sentid+que
      w:set+of w:settin+| w:setup w:shorte w:should+stay w:smalle w:so+much w:sola w:some+people
      w:sprite w:stale+| w:step+three w:subtit w:taking w:tauri w:text+| w:that+do w:thi+thing
      w:tienda w:toda+as w:toggle w:token+never w:traili w:trial w:troca+| w:update+| w:usan
      w:user+get w:v1 w:vale w:vamo+abrir w:verdic+| w:voce+organi w:volta+| w:vuelve w:wait+|
      w:we+show w:what+give w:when+only w:which+of w:whoeve w:wishli w:workfl+| w:would+piece w:ya
      w:|+chop w:|+data w:|+diff w:|+from w:|+green w:|+hazlo w:|+improv w:|+librer w:|+loyalt
      w:|+propon w:|+queria w:|+send w:|+six w:|+somebo w:|+state w:|+survey w:|+swap w:|+tab
      w:|+table w:|+test w:|+tiene w:|+whoeve
  - weight: -0.09
    features: >
      act:alter>designs act:devise>other act:examine>requirements manner:opinion+ w:200+zoom w:45
      w:60 w:add+some w:al+cambia w:alongs w:antigo+| w:anyone w:anythi w:anywhe w:aparec+como
      w:api+refere w:asked w:assert w:at+200 w:at+3 w:brasil w:brasil+| w:broke w:can+get w:cien
      w:claro w:client+en w:code+out w:compro+de w:consul+por w:conta+de w:coorde w:copiar w:cor
      w:cost w:could+not w:ctrl w:cursor w:dbt w:de+arquiv w:decide+what w:desemp w:deskto+app
      w:dictio w:diez w:do+modulo w:en+capa w:en+portat w:entera w:event w:fase+| w:fechar
      w:file+from w:filter+| w:find+it w:firefo w:firefo+| w:flight w:flight+| w:for+flight
      w:for+real w:free w:from+intege w:give+up w:give+way w:grande w:grey w:group w:grow w:gues
      w:have+one w:histor+de w:hour w:how+do w:i+try w:improv w:indepe+| w:integr+test w:interf
      w:into+ticket w:invent w:is+shown w:issue w:it+into w:json+| w:kind w:kind+of w:know+it
      w:like+it w:logger w:loud w:low w:me+your w:meio w:meio+do w:memori+| w:module+| w:modulo+de
      w:mornin+| w:my+downlo w:my+hand w:my+laptop w:my+own w:need+to w:nested w:object w:of+it
      w:of+thi w:old+client w:onto+it w:orm w:para+calcul w:parse w:parte+| w:pela+primei w:pena
      w:perder w:pipeli w:plante w:poke w:primei+vez w:princi+| w:pro+| w:propri+| w:public+api
      w:que+cambia w:quick w:rating w:ready w:really+do w:rebuil w:reinte w:rent w:reorga+| w:robo
      w:schedu+| w:sensor w:sessio+length w:shippe w:shop+s w:skippe w:slice w:someho w:someho+|
      w:someon+who w:step+| w:subcom w:table+| w:tela+| w:test+button w:test+for w:that+list
      w:that+two w:tilde w:titulo w:to+gues w:to+uuid w:to+write w:to+| w:track+down w:train w:ts
      w:two+of w:user+storie w:varia w:ve w:warnin+| w:way+first w:we+say w:weekly+| w:what+our
      w:where+to w:withou+losing w:|+adapta w:|+after w:|+any w:|+at w:|+baixa w:|+blank w:|+cache
      w:|+calend w:|+desde w:|+job w:|+licenc w:|+nadie w:|+open w:|+quai w:|+qual w:|+review
      w:|+robo w:|+se w:|+tell w:|+timeta w:|+track
  - weight: -0.1
    features: >
      term:anyone_at_all+ w:2022 w:2022+| w:412 w:accept+criter w:add+side w:afterw w:afterw+|
      w:agains+its w:all+in w:almace+| w:alone w:alone+| w:anidad w:anidad+| w:archit w:arrast
      w:at+all w:b w:backgr+| w:c w:cambio+| w:casa+| w:choice w:clas+| w:cli w:cobert w:column+in
      w:comeca w:comma w:common w:confer w:conver+de w:create w:custom+record w:da+loja w:daemon
      w:dar w:date+| w:de+codigo w:de+homolo w:de+plano w:dead w:deberi+vivir w:demai w:desist
      w:despue w:detect w:donde+deberi w:draggi w:durati+| w:eu w:export+featur w:far w:favour
      w:fica w:file+format w:fix w:fixed w:fixed+| w:for+good w:for+me w:for+new w:forkin w:frozen
      w:gerar w:give+them w:given+what w:global w:green+dot w:guia w:gym w:half+want w:have+severa
      w:hay+que w:heic w:heic+| w:help+people w:homolo w:how+could w:http w:hypoth w:in+browse
      w:in+thi w:indepe w:index w:indica w:inform+| w:ingred w:inicia w:into+proper w:is+printe
      w:is+single w:it+was w:it+would w:iten w:ja w:level+| w:love w:m+tempte w:mayore w:mayore+no
      w:migran w:mode+that w:model w:model+| w:month+| w:more+social w:move w:newcom w:ningue+sabe
      w:no+hay w:notebo+| w:of+scope w:offer+| w:old+| w:only+one w:open+on w:option w:or+do
      w:order+number w:pago w:pantal+de w:paquet w:para+eu w:para+ler w:parece w:path+| w:pictur+|
      w:plan+only w:pool w:printe w:proper w:protob w:protob+| w:razona w:react w:reconn w:refres+|
      w:region+| w:resolv w:rework+that w:screen+work w:search+find w:sensib+first w:sideba w:sound
      w:split w:stall+at w:tempte w:tempte+to w:test+really w:thing+to w:throug+how w:time+out
      w:timest+are w:to+book w:to+utc w:trocad w:true+| w:typo+in w:undo+| w:upgrad+note w:used
      w:used+to w:user+want w:utc+| w:vault w:vivir w:vivir+logica w:vs w:want+more w:we+ask
      w:we+could w:we+get w:whethe+they w:withou+forkin w:work+with w:yet w:you+expect w:|+deprec
      w:|+donde w:|+driver w:|+file w:|+invest w:|+memory w:|+meu w:|+migran w:|+modulo w:|+ordena
      w:|+percen w:|+rodape w:|+settle w:|+that
  - weight: -0.11
    features: >
      act:devise act:devise>designs field:user_interfaces+ w:1+0 w:30+second w:80 w:abrir+arquiv
      w:acerta w:actual w:add+export w:anyone+who w:automa+| w:base w:before+anyone w:behavi
      w:both+use w:build+it w:call w:cause w:cause+| w:cita+| w:classe+| w:code+it w:como+voce
      w:compil w:copie+| w:de+cuenta w:de+notifi w:de+teste w:de+vez w:defini+| w:del+monoli
      w:displa+| w:distin+| w:dividi w:do+| w:done+mean w:draw w:each+other w:en+manual w:estoqu
      w:estoqu+| w:everyt+in w:existi w:export w:findin w:fine+| w:friday w:gasto w:goe+| w:handle
      w:in+every w:in+json w:in+my w:instea w:intere w:ir w:it+for w:keepin w:let+third w:linha
      w:many+| w:me+to w:mean+for w:mend w:meno+| w:minuto+| w:my+eye w:n w:nan w:no+change
      w:not+see w:number w:obviou w:on+empty w:opcion w:or+just w:out+for w:own+| w:pagina+|
      w:para+quem w:paying+| w:pick w:pick+up w:picker+| w:player+| w:pode+ir w:prepar w:price+are
      w:qual w:que+gente w:que+hacer w:rename w:result w:round w:ruim w:salen+en w:sao w:say+she
      w:script+that w:se+guarda w:se+perdem w:server+can w:should+go w:si+rama w:sitema w:someth+i
      w:squash w:statu w:survey w:tell w:tell+me w:that+page w:that+| w:them+into w:three+plan
      w:to+find w:to+for w:to+offer w:to+say w:tocar w:tool+| w:unders+what w:up w:van w:verdic
      w:volume w:walk w:what+done w:wordin+| w:would+be w:|+acerta w:|+admin w:|+backfi w:|+bring
      w:|+integr w:|+mend w:|+muda w:|+note w:|+phone w:|+prepar w:|+refact w:|+see w:|+try
      w:|+unread
  - weight: -0.12
    features: >
      field:distributed_work field:localisation? w:4+| w:500 w:adapte w:adapte+| w:ajusta+| w:apaga
      w:as+opcoe w:assume w:auth w:baixa w:bate+com w:bookin+| w:called w:camada w:cambia+| w:carrin
      w:change+its w:com+teste w:compon w:corrig w:cost+| w:could+read w:csv+| w:de+api w:de+memori
      w:disagr+about w:distin w:do+we w:doc w:doc+| w:doe+pdf w:durati w:each+run w:edicio w:empeza
      w:englis w:entre w:entreg+| w:essa w:every+second w:fase w:ficar w:find+out w:friend+|
      w:going+from w:habria w:habria+que w:heroku w:how+should w:i+ll w:it+take w:kanban+board
      w:kitche w:langua w:last+releas w:live+in w:locale w:make+me w:mao w:markdo w:mas+client
      w:move+to w:must+have w:novo w:of+file w:on+call w:online+| w:opcoe w:order+in w:our+|
      w:out+as w:page+is w:pago+| w:paragr w:paragr+| w:patien+can w:plan w:previe w:range w:redi
      w:redond w:say+to w:scrub w:second w:segund+| w:serie w:shared+core w:show+me w:soma w:sprint
      w:stale w:succes w:suma w:tarea w:text+on w:time+in w:timest w:timeta w:toca w:two+| w:usabil
      w:utc w:wait w:when+my w:when+you w:wish w:work w:zsh w:|+aplica w:|+aponta w:|+corrig
      w:|+encuen w:|+faz w:|+go w:|+hay w:|+nos w:|+plug w:|+read w:|+saca w:|+tag w:|+vale
      w:|+while
  - weight: -0.13
    features: >
      act:devise>term field:localisation+ last:alter manner:wish+ w:000 w:apart w:api+de w:aponta
      w:as+tabela w:breaki+| w:capa w:cart w:case+| w:cmd w:comman+palett w:conser w:correc w:coveri
      w:cuaren w:cuaren+petici w:cumple w:daily w:daily+| w:databa w:delive w:design+system w:discou
      w:double+| w:driver w:ejecut w:feed+reader w:genera w:get+in w:get+rid w:go+throug w:gorout
      w:gorout+leak w:green w:hacer+| w:here+s w:in+client w:intern w:is+down w:is+missin
      w:is+misspe w:json w:key+| w:legend w:light w:list+| w:mal w:match+| w:meal w:messag+|
      w:misspe w:month w:move+us w:musica w:of+our w:other w:palett w:passwo+in w:people+think
      w:pin+down w:playwr w:puedan w:rank w:rank+them w:real w:real+| w:recupe w:rid w:rid+of
      w:rodape w:runnin w:saldo w:schema w:scope+| w:shape w:should+someon w:simpli w:someon+with
      w:surnam w:take+minute w:talk+me w:tambem w:task w:tem+que w:ten w:them+so w:there w:there+s
      w:till w:to+each w:to+send w:token+de w:told w:touch w:until+it w:used+by w:voce w:vue+|
      w:wake w:weight w:what+goe w:which+should w:wordin w:|+anythi w:|+descri w:|+google w:|+login
      w:|+old w:|+precis w:|+rank w:|+simpli w:|+solo w:|+todo w:|+transf w:|+treat
  - weight: -0.14
    features: >
      field:dependencies? last:ask w:1 w:acesso+| w:algo+que w:arabic w:bank+statem w:board w:bom
      w:bus w:call+it w:can+do w:can+jump w:choose w:classe w:commit+| w:conta w:cookie w:count+as
      w:crate w:curren+throug w:data+| w:de+barra w:deve w:do+what w:each+time w:flag w:for+now
      w:give+it w:grocer w:in+editor w:in+for w:intege w:it+from w:jump+anywhe w:killed w:killed+|
      w:lado w:lado+| w:lay w:ledger w:line w:list+them w:ll+do w:load+| w:manual+| w:mejora
      w:migrac w:moving w:next+to w:nothin+check w:opcao w:ordena w:page+| w:power+user w:prefer
      w:que+adivin w:raton w:recipe+box w:refere+| w:repair w:repeti w:retry w:review+my w:roteir
      w:safari w:seeing w:select w:sellin w:sem+intern w:set+up w:ship+these w:shortc w:sincro+|
      w:sola+| w:solved w:stall w:starte w:subscr+| w:templa+| w:text+is w:that+i w:that+return
      w:thermo w:thi+repo w:time+| w:to+have w:today+| w:tuesda w:ultima+actual w:up+at w:usa
      w:use+thi w:vale+pena w:with+two w:wrong+| w:wrote w:|+actual w:|+everyo w:|+inclui w:|+lay
      w:|+mejora w:|+nosso w:|+repair w:|+star w:|+usuari
  - weight: -0.15
    features: >
      act:examine>decisions field:operations last:describe object:designs w:17 w:altern+to w:are+not
      w:are+we w:as+one w:backfi w:bash w:basket w:bate w:be+one w:cambia w:caught w:clock w:closin
      w:de+devolu w:dejalo w:delive+| w:deveri+ser w:disagr w:drag w:exerci w:fila+| w:first+run
      w:for+our w:free+| w:head+office w:inject w:know+what w:last w:loaded w:loan w:logica
      w:logica+de w:main w:mese w:modelo w:must+keep w:name+is w:no+idea w:not+find w:number+in
      w:our+error w:packag+| w:perceb w:perdem w:pessoa w:petici+de w:planil w:poe w:point w:pollin
      w:pricin w:puede+hacer w:que+foi w:read+our w:right+after w:saca w:saved w:shard w:shoppi
      w:single w:sistem+de w:stuck w:stuck+at w:swap+shift w:than w:to+public w:to+try w:toml w:undo
      w:up+when w:up+| w:waitli w:watche w:when w:when+they w:where+it w:wiki w:with+them
      w:write+tutori w:yet+| w:|+code w:|+dejalo w:|+on w:|+our w:|+poe w:|+price w:|+separa
      w:|+shard w:|+suite w:|+transl w:|+troca w:|+ya
  - weight: -0.16
    features: >
      act:write>requirements field:cloud_costs? last:compare object:documents w:0+| w:adapta
      w:all+other w:any+more w:at+glance w:author w:break+| w:campo w:care w:chart+| w:combin
      w:counci w:date+for w:de+acceso w:de+horari w:deskto w:do+everyt w:do+for w:doing+that
      w:domain w:duplic w:encodi w:escape w:especi w:este w:favico w:faz w:fazer w:feed w:for+order
      w:foto+de w:fuera+| w:guide w:hace w:has+to w:help+articl w:hit w:if+someon w:isso w:issue+|
      w:java w:kanban w:look+like w:lote w:matchi w:mejor+| w:modulo+| w:more+| w:moved w:negoci
      w:nothin w:our+test w:our+user w:pad w:pasa w:pesqui w:precis w:promis w:public w:report+|
      w:shaky w:shaky+hand w:shut w:spinne w:staff w:sube w:time+zone w:to+readme w:to+run w:to+work
      w:turn+thi w:twice w:view w:vue w:wall+of w:weekly w:when+i w:while+we w:with+depend w:|+acha
      w:|+break w:|+deskto w:|+escrev w:|+should w:|+spinne w:|+sube w:|+upload
  - weight: -0.17
    features: >
      field:databases+ w:add+it w:admin+page w:articl w:ask+| w:bos w:bun w:coming w:cpu+use
      w:dato+| w:de+produt w:doe+thi w:doe+| w:drop w:en+movil w:footer w:hacer w:here w:in+api
      w:inclui+| w:jump w:keep+it w:land w:layout+| w:leak+in w:let+custom w:minimo w:mum w:my+mum
      w:naviga w:nothin+is w:on+phone w:or+are w:pagina w:path w:pide w:pouca w:price+| w:prompt
      w:public+holida w:redact w:reword+them w:saber w:sai w:seen w:settle w:shortl w:should+we
      w:so+people w:speech w:sqlite w:star w:store w:tell+whethe w:teste+| w:thi+branch w:type
      w:unders w:versao+| w:watche+| w:what+change w:what+did w:what+| w:when+it w:writte w:wrong
      w:zoom+para w:|+entreg w:|+event w:|+gente w:|+long w:|+pessoa w:|+redact w:|+word
  - weight: -0.18
    features: >
      act:alter>documents act:settle>term w:1+4 w:as+its w:backgr w:can+i w:centre w:deja w:do+not
      w:doing w:ejempl w:electr w:en+dos w:engine w:error+messag w:escrev w:eye+| w:for+small
      w:form+| w:get+throug w:go+back w:ha w:high w:hold+key w:hora w:in+month w:interv w:it+to
      w:lift w:like+to w:mes+| w:nice w:not+tell w:note+to w:nueva w:nuevo w:parser w:pixel
      w:please+sort w:porque w:preco w:prueba+de w:refact w:run+in w:run+tour w:scenar+for w:segura
      w:sort+it w:stumbl w:stumbl+| w:summar w:take w:to+our w:total+| w:touche w:tour w:tour+for
      w:view+| w:vivo w:warnin w:|+anyone w:|+automa w:|+averig w:|+before w:|+put w:|+someth
      w:|+visito w:|+vivo
  - weight: -0.19
    features: >
      field:databases? manner:upheaval manner:upheaval? w:abando+| w:ajusta w:alread+| w:backen
      w:backup+| w:be+in w:change+on w:como+modela w:contri w:de+que w:do+they w:doe+it w:doming
      w:doming+| w:done w:early w:edge w:em+cada w:exampl w:filter w:filtro+de w:find w:frete
      w:glance w:horari+| w:i+could w:in+five w:it+all w:keep+asking w:logic w:login+endpoi w:lower
      w:minute+| w:no+reason w:not+trust w:not+work w:on+any w:one+big w:or+on w:parser+choke
      w:pin+| w:princi w:privat w:privat+| w:respec w:room w:run+throug w:salen w:see+| w:sensit
      w:sentid w:stage w:storie w:termin+| w:thi+change w:though w:tiene w:time w:up+on w:up+to
      w:zone+| w:|+ajusta w:|+create w:|+diz w:|+log w:|+mira w:|+quero w:|+report w:|+respec
      w:|+three w:|+would
  - weight: -0.2
    features: >
      object:decisions w:add+health w:aos w:becaus+we w:cache w:cita w:conseg+fazer w:cope+with
      w:crash+on w:de+segura w:design w:emoji w:enviro w:everyo w:eviden+| w:faq w:fit w:for+forty
      w:from+our w:funcio+sin w:in+file w:in+half w:in+their w:keep+sellin w:know+how w:length
      w:licenc w:linter w:ll w:mitad w:now+| w:offlin w:orient w:panel w:partid w:people+do w:play
      w:pon w:pone w:primer+| w:scrape w:sidewa w:someth w:tag+| w:varian w:week w:year+| w:|+colour
      w:|+depend w:|+docume w:|+emoji w:|+groupe w:|+my w:|+pon w:|+quick w:|+rename
  - weight: -0.21
    features: >
      act:compare>other w:404 w:back w:back+end w:baseme w:blueto w:can+only w:desenh w:famili
      w:five w:honest w:in+baseme w:is+not w:me+which w:modela w:on+badge w:petici w:pie w:please+|
      w:por+evento w:portat+| w:presup w:presup+| w:que+hay w:rama w:routin w:streak w:use+|
      w:|+desenh w:|+has w:|+make w:|+necesi w:|+offer w:|+passwo w:|+rework w:|+tengo
  - weight: -0.22
    features: >
      act:make>documents w:acceso w:adivin w:after w:anadir w:build w:calend+| w:de+pedido
      w:dos+campo w:encuen w:estour w:from+one w:has+old w:hay w:in+second w:integr w:inteir+em
      w:invoic w:keep w:lista+de w:monore w:need w:only+find w:piece w:price w:que+precis w:que+se
      w:receta w:reconc w:redire w:restar w:seven w:social w:to+match w:treino w:util w:versio+|
      w:|+list w:|+mi w:|+reconc
  - weight: -0.23
    features: >
      field:games? field:system_structure+ manner:tiny manner:tiny? w:1+2 w:accoun+| w:at+time
      w:badly w:beside w:buildi w:busca w:calend w:corrid w:de+pagina w:de+portad w:die w:empiez
      w:eviden w:fila w:final w:funcao w:has+wrong w:hash w:how w:i+only w:icon+is w:maquin
      w:para+valida w:por+de w:possib w:power w:record w:redux w:refund w:reword w:rework
      w:switch+to w:tamanh w:ticket+| w:token+| w:tre w:typo w:where+you w:|+give w:|+it w:|+reword
      w:|+saldo w:|+script w:|+set
  - weight: -0.24
    features: >
      field:games term:defences w:abando w:allowe+to w:base+de w:batch w:calcul+de w:close w:cron+|
      w:diz w:enter w:game w:grafic w:intern+| w:is+one w:jogo w:large w:like+our w:mismo w:misse
      w:plano+de w:recipe w:recipe+| w:region w:statem w:texto w:uno+| w:visual w:wareho w:we+let
      w:we+ve w:|+avalia
  - weight: -0.25
    features: >
      field:documentation? w:action w:backof w:bug+| w:caso+raro w:choke w:choke+on w:cli+| w:criter
      w:feel w:funcio w:in+1 w:mapa w:memory w:mid w:newest+first w:order w:our+markdo w:record+|
      w:script w:sort w:tag w:than+one w:thi+one w:to+store w:transl w:tutori w:volta w:we+have
      w:when+player w:yoga w:|+why
  - weight: -0.26
    features: >
      act:make>decisions w:2 w:argume w:cancel w:charac w:charac+| w:coisa+| w:curren w:diff
      w:februa w:if+we w:ignora w:image+| w:is+two w:let+people w:lo+que w:match w:md w:md+|
      w:necesi w:one+| w:qualqu+coisa w:readme+| w:reason w:sample w:su+base w:|+here w:|+or
      w:|+please w:|+staff
  - weight: -0.27
    features: >
      manner:fault+ w:badge+| w:billin w:button w:calcul w:deprec w:estado w:evento+| w:gantt
      w:going+to w:leitor+de w:les w:me w:por+que w:postgr+| w:readme w:test+| w:that+take w:today
      w:who+s w:|+cookie w:|+pin
  - weight: -0.28
    features: >
      act:compare last:write w:acha w:androi w:banner w:behind w:break w:dashbo w:differ
      w:enviro+variab w:instea+of w:ligado+| w:make+it w:melhor w:minute w:modulo w:output
      w:previe+| w:red+| w:teste w:you+d w:|+who
  - weight: -0.29
    features: >
      field:accessibility w:allowe w:barra w:cuatro w:escrit+| w:go w:import+| w:inclui w:linea
      w:out+into w:que+caso w:raro w:reader w:rearra w:render+| w:salon w:second+| w:securi+camera
      w:seguri w:thread w:twice+when w:ultima w:uuid w:|+busca w:|+essa w:|+rewrit
  - weight: -0.3
    features: >
      field:interfaces_between_programs+ w:0 w:blind w:day+| w:editor w:level w:make w:map w:mouse
      w:my+tablet w:produt w:quando w:se w:sensib w:slip w:treat w:wall w:while
  - weight: -0.31
    features: >
      act:examine>findings field:system_structure w:as+well w:at w:before+i w:behind+| w:big
      w:cancel+| w:manual w:memori w:nada w:on+each w:rewrit w:rule+| w:segund w:state w:there+|
      w:too w:user+do w:view+of w:who+can w:|+how w:|+so
  - weight: -0.32
    features: >
      w:25 w:badge w:bookin w:can+you w:column+| w:define w:groupe w:groupe+by w:keep+breaki w:loop
      w:nobody w:of+commen w:portad w:presen w:proces w:surviv w:thinki w:we+need w:when+there
      w:|+define w:|+with
  - weight: -0.33
    features: >
      act:ask>checks field:system_structure? w:cut w:first w:monoli w:ou w:scroll w:tabela w:two
      w:what w:worker w:|+includ w:|+user
  - weight: -0.34
    features: >
      act:ask>designs act:write field:mobile w:12+| w:are w:aument w:circul w:collec w:corner
      w:cuando w:de+dato w:font w:font+| w:from+acros w:head w:kill w:kit w:meno w:multip
      w:of+listin w:primar w:primer w:que+| w:servic+de w:to+releas w:vez+| w:what+should w:|+aument
      w:|+reorga
  - weight: -0.35
    features: >
      field:law field:law? w:almace w:button+is w:change+| w:give+me w:horari w:ignore w:module
      w:reload w:requir+| w:should+own w:so w:to+answer w:zoom w:|+design
  - weight: -0.36
    features: >
      w:5 w:apunta w:connec+| w:csv w:evento w:functi w:link+| w:newest w:pausa w:pausa+| w:player
      w:scenar w:table w:timeou w:troca w:unidad w:unidad+| w:versao w:way+to w:|+nobody w:|+readme
      w:|+which
  - weight: -0.37
    features: >
      w:can+not w:filtro w:idea w:merge w:percen w:should+be w:stick w:swap w:zone
  - weight: -0.38
    features: >
      act:describe w:acros w:decima w:decima+| w:depend+inject w:escrit w:i+ve w:key+in w:missin
      w:passwo w:perde w:s+right w:sem w:should w:sign+in w:tree w:unit w:waitin w:|+every
  - weight: -0.39
    features: >
      act:ask>requirements act:write>other field:performance last:make w:becaus w:entien w:leitur
      w:me+where w:my+note w:tempo w:three w:versio w:|+pressi
  - weight: -0.4
    features: >
      w:everyt w:is w:listin+| w:old w:order+| w:well+| w:why w:|+forgot w:|+have
  - weight: -0.41
    features: >
      w:at+once w:can+read w:crashe w:cuadra w:finish+| w:half w:iphone w:rather w:rather+than
      w:shift w:too+| w:year w:|+reorde
  - weight: -0.42
    features: >
      act:alter>term w:4 w:case+sensit w:has w:link+is w:mean w:nine w:read+from w:sensit+| w:skip
      w:system+| w:worth
  - weight: -0.43
    features: >
      longer:6 w:anybod w:api w:breaki w:export+| w:headin w:its w:login w:podcas w:releas w:reorga
      w:resize w:saved+| w:timer w:verifi w:which w:would w:|+get w:|+lexer w:|+lo
  - weight: -0.44
    features: >
      w:pedido+| w:restor w:storag
  - weight: -0.45
    features: >
      w:cope w:core w:import w:its+own w:say w:we+can
  - weight: -0.46
    features: >
      w:bug w:by+side w:image w:mornin w:side+by w:tabla+| w:their+first w:well
  - weight: -0.47
    features: >
      manner:fault manner:fault? w:case w:come+out w:decisi w:depend
  - weight: -0.48
    features: >
      act:settle field:testing field:testing? w:conver w:it+possib w:node w:red w:schedu w:tabla
  - weight: -0.49
    features: >
      w:forgot w:format w:new w:pagina+de w:recurr w:ultimo
  - weight: -0.5
    features: >
      w:logo w:them+on
  - weight: -0.51
    features: >
      w:going w:kotlin
  - weight: -0.52
    features: >
      w:12 w:back+| w:icon w:menu w:or w:packag w:under w:widget
  - weight: -0.53
    features: >
      w:catalo w:colour w:lexer w:link+to w:widget+| w:|+what
  - weight: -0.54
    features: >
      field:user_interfaces? w:forty w:gente w:sabe w:step
  - weight: -0.55
    features: >
      field:performance? w:pressi w:|+como
  - weight: -0.56
    features: >
      w:mejor w:small
  - weight: -0.57
    features: >
      field:product_planning field:product_planning? w:api+key
  - weight: -0.58
    features: >
      w:own
  - weight: -0.59
    features: >
      act:describe>other w:below w:cron w:please w:system
  - weight: -0.6
    features: >
      w:can+see w:date w:primei w:|+billin
  - weight: -0.61
    features: >
      act:settle>other last:devise w:|+logo
  - weight: -0.64
    features: >
      w:help
  - weight: -0.66
    features: >
      w:catego w:layout w:stock
  - weight: -0.67
    features: >
      w:10 w:item w:like w:offer
  - weight: -0.68
    features: >
      field:distributed_work? term:anyone_at_all w:alread w:better
  - weight: -0.71
    features: >
      w:entreg w:for+| w:zero
  - weight: -0.72
    features: >
      manner:tiny+
  - weight: -0.73
    features: >
      w:have w:these
  - weight: -0.77
    features: >
      w:descri w:tile
  - weight: -0.78
    features: >
      w:no+se w:reorde
  - weight: -0.79
    features: >
      w:betwee w:forgot+passwo
  - weight: -0.82
    features: >
      w:list w:passwo+link
  - weight: -0.83
    features: >
      w:get+it w:releas+|
  - weight: -0.85
    features: >
      field:accessibility? w:lista
  - weight: -0.86
    features: >
      w:differ+|
  - weight: -0.87
    features: >
      w:vez
  - weight: -0.93
    features: >
      object:requirements w:count
  - weight: -1.04
    features: >
      w:what+s
  - weight: -1.1
    features: >
      w:rule
  - weight: -1.17
    features: >
      w:finish
