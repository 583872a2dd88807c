# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.08
bands:
  - weight: 3.19
    features: >
      field:credentials?
  - weight: 2.69
    features: >
      field:privacy?
  - weight: 2.65
    features: >
      w:url
  - weight: 2.17
    features: >
      w:audit
  - weight: 2.12
    features: >
      term:who_may_do_what?
  - weight: 2.1
    features: >
      field:identity?
  - weight: 1.98
    features: >
      field:identity
  - weight: 1.95
    features: >
      field:payments?
  - weight: 1.91
    features: >
      w:html
  - weight: 1.9
    features: >
      field:privacy term:proof_of_who_you_are?
  - weight: 1.82
    features: >
      w:door
  - weight: 1.65
    features: >
      w:conseg
  - weight: 1.61
    features: >
      field:security field:security? term:anyone_at_all?
  - weight: 1.59
    features: >
      field:credentials
  - weight: 1.54
    features: >
      w:if+you
  - weight: 1.52
    features: >
      w:sql
  - weight: 1.51
    features: >
      w:themse
  - weight: 1.48
    features: >
      w:believ
  - weight: 1.47
    features: >
      w:enlace
  - weight: 1.46
    features: >
      w:entrar
  - weight: 1.43
    features: >
      w:up+in w:usuari
  - weight: 1.41
    features: >
      w:receiv
  - weight: 1.4
    features: >
      w:reposi+|
  - weight: 1.37
    features: >
      w:emplea
  - weight: 1.35
    features: >
      w:resend
  - weight: 1.34
    features: >
      w:posted
  - weight: 1.31
    features: >
      terms:1 w:rememb
  - weight: 1.29
    features: >
      w:crash+report
  - weight: 1.28
    features: >
      w:alguie w:member
  - weight: 1.23
    features: >
      w:confir
  - weight: 1.21
    features: >
      w:compan
  - weight: 1.2
    features: >
      w:ran w:upload+|
  - weight: 1.18
    features: >
      w:consul
  - weight: 1.17
    features: >
      w:mandan
  - weight: 1.16
    features: >
      term:other_people's_things
  - weight: 1.13
    features: >
      field:payments+ term:taking_what_is_not_theirs?
  - weight: 1.12
    features: >
      w:in+locals
  - weight: 1.11
    features: >
      w:addres
  - weight: 1.09
    features: >
      w:digit
  - weight: 1.08
    features: >
      w:lock
  - weight: 1.07
    features: >
      w:accoun w:direcc w:enviad w:negati+|
  - weight: 1.06
    features: >
      field:payments w:visiti w:you
  - weight: 1.05
    features: >
      w:aplica+| w:unlock w:view+as
  - weight: 1.04
    features: >
      w:provin w:quien w:some+|
  - weight: 1.03
    features: >
      w:pupil w:town
  - weight: 1.02
    features: >
      term:input_that_gets_run
  - weight: 1.01
    features: >
      longer:20 w:clinic w:link
  - weight: 0.99
    features: >
      field:outside_services? w:anothe w:custom w:id w:invita w:upload
  - weight: 0.98
    features: >
      w:cartao w:de+outra w:is+in
  - weight: 0.97
    features: >
      w:autoco
  - weight: 0.96
    features: >
      w:autent w:can+still w:downlo w:fetche
  - weight: 0.95
    features: >
      term:other_people's_things?
  - weight: 0.94
    features: >
      term:input_that_gets_run? w:repo
  - weight: 0.93
    features: >
      act:ask>term w:recipi
  - weight: 0.92
    features: >
      w:instal+| w:open+it
  - weight: 0.91
    features: >
      act:mend>term w:dado w:even+we w:vulner
  - weight: 0.9
    features: >
      w:organi w:post w:premiu
  - weight: 0.89
    features: >
      w:podria w:when+someon
  - weight: 0.88
    features: >
      w:caller w:card w:leader w:our w:sent w:vote w:who w:|+audit
  - weight: 0.87
    features: >
      w:addres+| w:pueden w:their
  - weight: 0.86
    features: >
      w:caduqu w:|+autoco
  - weight: 0.85
    features: >
      w:direct w:sesion w:webhoo w:|+search
  - weight: 0.84
    features: >
      w:approv w:reset
  - weight: 0.83
    features: >
      w:a w:assina w:bloque w:browse w:vouche w:|+previe
  - weight: 0.82
    features: >
      term:input_that_gets_run+ w:direcc+de w:login+| w:mensaj w:que+solo w:whatev
  - weight: 0.81
    features: >
      w:estamo w:id+| w:leak+| w:off+| w:paid
  - weight: 0.8
    features: >
      term:who_may_do_what+ w:descom w:found w:happil w:scan w:servid w:wallet
  - weight: 0.79
    features: >
      w:admin w:end+date w:log+| w:pull w:vpn w:|+al
  - weight: 0.78
    features: >
      term:proof_of_who_you_are w:baja w:en+mi w:entrar+|
  - weight: 0.77
    features: >
      w:debug w:read+them w:readab
  - weight: 0.76
    features: >
      w:networ w:someon
  - weight: 0.75
    features: >
      w:cria+tela w:pay w:pode w:write+some w:|+each
  - weight: 0.74
    features: >
      longer:12 w:anonym w:gerent w:medico w:own+servic
  - weight: 0.73
    features: >
      w:as+custom w:end w:postin w:studen+found
  - weight: 0.72
    features: >
      w:hiding w:one+shop w:patche w:tracki+page w:vecino w:with+link
  - weight: 0.71
    features: >
      w:baixar w:client w:incogn w:ok w:tarjet w:|+scan
  - weight: 0.7
    features: >
      w:gem w:salari w:send
  - weight: 0.69
    features: >
      w:certif w:link+de w:root w:vulner+|
  - weight: 0.68
    features: >
      mood:statement w:about+to w:deposi w:header+| w:locals w:mark w:medica w:messag w:pelo
      w:seller w:vai w:xml+import
  - weight: 0.67
    features: >
      field:credentials+ w:bloque+| w:outgoi w:should+|
  - weight: 0.66
    features: >
      terms:2 w:aplica w:being w:contra w:credit w:de+entrad w:differ+custom w:en+regist w:entrad
      w:entrad+| w:gate w:gate+| w:inform w:locked w:numero w:to+stay w:you+re w:|+resend
  - weight: 0.65
    features: >
      w:any+of w:by w:clicki+pay w:commen+| w:double+clicki w:in+report w:limit w:nombre
      w:pay+charge w:profil w:reach w:vendor w:|+branch
  - weight: 0.64
    features: >
      w:device w:employ w:fichei w:need+chart w:nurse+need w:query w:s+pupil w:url+for w:visito
  - weight: 0.63
    features: >
      w:in+spread w:previo w:quem w:should+not w:|+descue
  - weight: 0.62
    features: >
      w:abrir w:could w:medico+| w:out+with w:outro w:passwo+reset w:read w:s w:server w:su
      w:them+out w:visibl w:went+out
  - weight: 0.61
    features: >
      w:adult w:cadena w:cadena+de w:change+my w:comple+en w:esquem w:mandar w:person w:repo+|
      w:search+sugges w:seller+| w:toda w:video+with w:vizinh w:|+run w:|+tracki
  - weight: 0.6
    features: >
      w:anexo w:anunci w:connec w:dotdot w:downlo+| w:ever w:for+more w:it+off w:meant w:nurse
      w:pasted w:paying w:signin w:than+it w:user
  - weight: 0.59
    features: >
      w:aceita w:assist w:charge w:device+| w:number+| w:our+contac w:to+visito
  - weight: 0.58
    features: >
      w:five+tab w:is+admin w:keyclo w:may+ever w:share+dialog w:tab+togeth w:text+in w:wizard+for
      w:|+all w:|+de w:|+now
  - weight: 0.57
    features: >
      term:someone_hostile term:someone_hostile? w:expand w:foto w:got w:on+for w:player+are
      w:suppor+want w:tablet w:they+do w:walled w:walled+off w:withdr
  - weight: 0.56
    features: >
      w:appear+for w:close+| w:expiry+| w:name+with w:owner+| w:popup+appear w:read+file w:stop+that
      w:|+inform
  - weight: 0.55
    features: >
      w:concer w:contin w:declin w:declin+| w:patch w:telefo w:throug+gate w:user+| w:what+could
  - weight: 0.54
    features: >
      w:autori w:bank w:can w:chatbo w:come+from w:end+up w:lock+screen w:on+lock w:outra
      w:per+custom w:perfil+| w:phone w:reembo w:regist+| w:s+| w:sent+to w:studen w:ven
  - weight: 0.53
    features: >
      w:40 w:are+turnin w:as+foto w:dato+de w:foto+dos w:in+with w:keep+what w:let w:lost w:out+to
      w:person+s w:questi+| w:send+it w:share w:turnin+up
  - weight: 0.52
    features: >
      w:ask+for w:consid w:correo w:detail w:househ+| w:libera w:pantal+para w:photog w:popup
      w:puede w:shoppe w:|+consid w:|+quem w:|+servid
  - weight: 0.51
    features: >
      w:abre w:admin+| w:came w:card+number w:carry w:conta+| w:d+regret w:how+receiv w:keyclo+|
      w:me+every w:never w:rate+limit w:s+still w:secure w:secure+| w:you+lose w:|+stagin
  - weight: 0.5
    features: >
      field:identity+ w:by+editin w:casino w:cobrar w:copia w:everyb w:gps w:hard w:html+in w:inside
      w:keep+their w:numero+en w:only w:pasta w:patien w:purcha w:servic+so w:veo
  - weight: 0.49
    features: >
      w:accept w:aluno w:callba w:estamo+mandan w:for+one w:full w:mixpan w:mixpan+| w:page+to
      w:rate w:see+their w:separa+dato w:tarjet+| w:upgrad
  - weight: 0.48
    features: >
      act:make>findings w:album w:balanc w:kiosk w:mezcla+| w:na w:outsid w:sharin w:still w:trust+|
      w:|+viewer
  - weight: 0.47
    features: >
      object:checks w:at+our w:atacar w:backen+| w:cada w:chart+on w:contai w:da w:diagno w:expedi
      w:expedi+| w:is+being w:last+week w:left+in w:logged w:meetin w:mostra w:shell w:sittin
      w:sittin+in w:six+digit w:stay w:still+get w:syntax+error w:team w:test+provin w:tracki
      w:usuari+|
  - weight: 0.46
    features: >
      w:bought w:checko w:code w:de+pago w:dump w:folder+that w:gps+positi w:home w:millio
      w:pasta+public w:sequen w:sit+in w:to+other w:|+backup
  - weight: 0.45
    features: >
      act:mend>other w:app+decide w:banco w:be+using w:behalf w:book+| w:caduqu+| w:changi
      w:charge+custom w:dato w:enxerg w:in+basket w:mi+correo w:not+read w:people+are w:post+to
      w:runner w:siguie w:telefo+de w:to+use w:tudo+que w:vended w:|+export w:|+is w:|+siguie
  - weight: 0.44
    features: >
      w:3+en w:alguem w:cada+franqu w:can+pull w:cantid w:cantid+3 w:cinco w:contac w:de+otro
      w:en+carrit w:franqu w:get+good w:guarda w:in+incogn w:limiti w:mine w:need+| w:nota+de
      w:our+databa w:plain w:rate+limiti w:rememb+me w:runboo w:secret+| w:sign+our w:|+settin
  - weight: 0.43
    features: >
      w:about+them w:audit+thi w:auth0 w:auth0+| w:backup w:compar+keyclo w:de+conexi w:error+| w:es
      w:exam w:first+one w:i+be w:let+you w:local+file w:member+| w:meu w:named w:opened w:other+s
      w:party+| w:quanti w:quem+foi w:share+one w:to+seller w:who+viewed w:with+all w:|+auth0
  - weight: 0.42
    features: >
      field:interfaces_between_programs? w:agains w:become+its w:contac+form w:derrub w:door+|
      w:dos+vece w:ex w:get+you w:hostna w:hostna+| w:kid w:lobby w:nuestr w:of+real w:of+who
      w:partne w:reposi w:s+messag w:sessoe w:|+debug w:|+friend w:|+reset w:|+single
  - weight: 0.41
    features: >
      act:examine>term w:add+rate w:api+| w:custom+s w:de+baja w:differ+card w:exclui w:firm
      w:from+us w:househ w:name w:nothin+stop w:passke w:pix w:see w:sendin w:sugges w:they+never
      w:todavi w:ver w:x w:|+api w:|+last w:|+player
  - weight: 0.4
    features: >
      w:ad w:arrive+| w:assess w:droppe w:erase w:firing w:friend w:front+door w:he w:her w:hr
      w:if+they w:must+not w:new+owner w:on+tablet w:our+log w:owner w:run w:templa w:|+patch
      w:|+quien w:|+svg
  - weight: 0.39
    features: >
      field:operations? w:after+my w:anothe+| w:any w:arregl+| w:before w:behalf+| w:chave w:cobro
      w:consen w:every+servic w:hosted+instan w:how+in w:in+throug w:is+hiding w:it+has w:navega
      w:one+see w:order+table w:pedido+de w:people+throug w:pin w:proxy w:que+conseg w:redsy
      w:script+| w:search+api w:servic+centra w:straig+into w:token+do w:turned w:user+s w:visibl+in
      w:will+be w:|+visiti
  - weight: 0.38
    features: >
      w:alter w:alter+| w:ask+to w:be+forgot w:coment w:coment+| w:door+code w:explai+in w:made
      w:not+reach w:prove w:quoted w:really w:second+person w:shared w:signat w:|+da
  - weight: 0.37
    features: >
      act:prove>checks term:defences? w:ask w:authen w:came+from w:compar+| w:creden w:devolv
      w:error+de w:expens w:mail w:my+diary w:organi+| w:permis+por w:propri w:raw w:shell+|
      w:stagin w:trail w:tudo w:typed w:visive w:what+person w:with w:|+folk w:|+refere
  - weight: 0.36
    features: >
      field:observability? w:antigo+contin w:attach+pdf w:avatar w:bad w:buyer+money w:can+put
      w:compar+with w:consol+| w:day+they w:do+banco w:ele w:file w:four+digit w:from+browse
      w:from+url w:hold+buyer w:it+ran w:may w:mb w:money+until w:my+accoun w:need+screen w:negati
      w:order+by w:people+see w:produc+review w:que+no w:replac+it w:rol w:saem+com w:that+say
      w:to+whoeve w:we+put w:withou+checki w:|+sentry
  - weight: 0.35
    features: >
      w:bought+sofa w:cloudf w:custom+twice w:dado+| w:do+meu w:empres w:enforc w:enforc+it w:folk
      w:handli w:market+where w:minu w:money w:oculta w:office w:perfil w:que+podria w:shop+to
      w:sofa w:sofa+for w:some w:somebo w:to+people w:tried w:|+could w:|+enforc w:|+estamo
      w:|+nurse w:|+verify
  - weight: 0.34
    features: >
      act:make w:90 w:as+differ w:both+side w:browse+| w:correo+| w:cuenta w:deberi+poder
      w:digit+code w:greet w:her+tablet w:into+small w:llegue w:mail+| w:meu+app w:navega+| w:reachi
      w:runboo+for w:secret w:who+could w:who+lost w:|+appoin w:|+changi w:|+qualqu w:|+websoc
  - weight: 0.33
    features: >
      field:outside_services w:all w:all+| w:barcod w:email w:extrac w:jumper w:my+front w:networ+|
      w:noite w:our+aws w:pode+enxerg w:qr w:redeem w:sentry w:should+get w:show+title w:sort+parame
      w:stay+in w:suppli w:their+gps w:they w:use+someth w:verify w:worksp w:|+alguie w:|+defaul
      w:|+downlo w:|+sign w:|+trial
  - weight: 0.32
    features: >
      act:ask>other w:baja+| w:code+is w:comput+| w:crash w:deleti+thing w:descue w:do+when w:fallo
      w:give+out w:handin w:leavin w:notifi w:online w:pacien+| w:para+invita w:people+can
      w:por+donde w:regist w:signed+in w:target+| w:visito+| w:web+server w:wind w:|+big w:|+borra
      w:|+double w:|+need w:|+wind
  - weight: 0.31
    features: >
      term:danger? w:acces w:al w:barcod+| w:bill w:by+| w:carpet w:copia+| w:de+entorn w:debe
      w:do+arquiv w:else+s w:email+| w:for+just w:for+managi w:forum w:launch+| w:loja w:managi
      w:mezcla w:poder w:record+have w:s+ticket w:screen w:search w:semico w:si w:tal w:tal+cual
      w:their+accoun w:threat w:threat+model w:to+any w:to+hook w:variab+de w:with+semico
      w:write+test w:|+threat w:|+where
  - weight: 0.3
    features: >
      w:48 w:basket+| w:bundle+| w:centra w:coloca w:deixar w:do+it w:escrib w:gestor
      w:guarda+histor w:guest+can w:helper w:histor w:inheri w:on+projec w:out w:perigo w:read+it
      w:rep w:repart w:rival w:roubad w:screen+for w:whoeve w:|+doe w:|+pupil w:|+studen w:|+when
  - weight: 0.29
    features: >
      term:taking_what_is_not_theirs w:algo w:answer w:apagar w:avatar+upload w:buyer w:clave
      w:dialog w:en w:entran w:harden w:id+in w:in+screen w:is+it w:it+ok w:look+| w:mes w:metric
      w:my+ex w:ok+that w:on+intern w:our+chatbo w:policy w:policy+| w:put+thi w:remove w:removi
      w:sharin+dialog w:so+para w:table+| w:turn+up w:uno w:using+thi w:veze+| w:your+email
      w:|+coloca w:|+crash w:|+emplea w:|+enlace w:|+minha w:|+prove w:|+write
  - weight: 0.28
    features: >
      w:are+| w:back+in w:canal w:compos+yml w:donde w:e+que w:encryp w:este w:fetch w:from+web
      w:get+render w:helper+| w:hoy w:nao w:only+me w:open w:plano+| w:port+| w:render+as w:robo
      w:run+as w:sesion+de w:sessio+expiry w:sigue w:stay+on w:sucurs w:target w:that+part w:todo
      w:turn+it w:typed+| w:vece+| w:ventan w:viewed w:way w:whenev+i w:you+can w:|+column w:|+env
      w:|+invita w:|+order w:|+tem
  - weight: 0.27
    features: >
      act:mend term:danger w:appear w:archiv w:arrive w:audito w:borrow w:copied w:cual w:curl+|
      w:fatura w:fatura+| w:folder+| w:gift+card w:holdin w:imagem w:incluy w:it+| w:me+| w:mi
      w:mode+with w:move+it w:my+machin w:no+patche w:nombre+de w:oculto w:passke+| w:passwo+page
      w:patche+| w:pc w:pharma w:privad w:recibi w:school w:scope+it w:senha w:sms w:stripe
      w:that+follow w:valor w:vece w:|+oculta w:|+rememb w:|+su
  - weight: 0.26
    features: >
      w:above w:accide w:accoun+with w:blocke w:by+accide w:carrit w:channe w:da+para w:de+confir
      w:de+outro w:delive+addres w:digita w:duplic+| w:ebook w:en+cada w:eval w:family w:ficher
      w:is+printe w:juego w:my+delive w:nao+e w:naviga+| w:our+token w:pagina+para w:passwo+|
      w:phone+number w:proban w:recebe w:reward w:row+| w:rss+feed w:servic+para w:someti
      w:sql+inject w:stolen w:storef+| w:sua w:submit w:to+anyone w:to+draw w:to+new w:vea w:week+s
      w:what+we w:who+see w:with+| w:write+runboo w:|+blocke w:|+deixa w:|+extrac w:|+use w:|+workfl
  - weight: 0.25
    features: >
      act:make>designs last:prove w:acaba w:along w:altern+| w:anyone+holdin w:brace w:cadast
      w:can+cancel w:can+they w:column w:com+as w:compar w:curly w:curly+brace w:double+curly
      w:enlace+magico w:equipo w:every w:expire w:figure+out w:from+forum w:has+no w:heart
      w:heart+rate w:idle w:includ w:ingres w:input w:inside+our w:instal w:locked+note w:loyalt
      w:magico w:me+checkl w:mercha w:migrar w:money+| w:my w:my+locked w:on+shared w:open+source
      w:out+| w:overla+| w:partne+| w:platfo+| w:por+sms w:projec+| w:re w:stay+apart w:togeth+|
      w:we w:x+| w:your w:|+codigo w:|+loyalt w:|+pharma w:|+por w:|+we
  - weight: 0.24
    features: >
      field:distributed_work+ w:app w:app+de w:archiv+with w:buy w:copia+de w:defaul+to w:dentro+da
      w:enough+| w:escolh+de w:esta+indo w:execut w:for+everyo w:i+d w:idempo w:in+plain w:indo
      w:instan w:is+reacha w:leader+| w:npm w:on+their w:otro w:parser+| w:protec+| w:puso
      w:puso+etique w:quai+dado w:quietl w:row w:saem w:saniti w:say+whethe w:set+it w:site+|
      w:suppos w:suppos+to w:that w:their+own w:there+any w:to+projec w:togeth w:token+are w:told
      w:trial w:try w:way+for w:we+email w:we+pas w:webhoo+| w:with+curl w:|+allow w:|+caixa
      w:|+checko w:|+device w:|+home w:|+pantal w:|+pull w:|+requir w:|+screen
  - weight: 0.23
    features: >
      last:examine w:acesso w:anythi+about w:as+altern w:asiste w:away w:bad+is w:basket
      w:cada+clinic w:can+try w:comand w:concur w:convit w:copy+of w:doorbe w:draw w:endpoi+|
      w:folder w:fronte+| w:funcio+| w:gatewa w:get w:guessa w:have+no w:hoje w:how+bad w:janela
      w:let+partne w:load w:pedido w:pela+api w:querer w:scanne w:still+open w:surnam w:svg w:tienen
      w:whiche w:wipe w:withou w:world w:|+compar w:|+employ w:|+librar w:|+lock w:|+nao w:|+over
      w:|+second
  - weight: 0.22
    features: >
      w:about+our w:acces+| w:allow w:apple w:assess+| w:away+| w:aws w:belong+to w:buscar w:candid
      w:check+who w:custom+email w:dashbo+| w:de+lo w:defaul w:diary w:dueno w:entity w:entity+|
      w:exist w:forwar w:goe+straig w:header w:hook w:integr+guide w:isolat w:left+on w:machin+|
      w:mas+de w:must+never w:note+by w:of+docume w:our+app w:pdf w:puede+alguie w:reset+email
      w:reset+link w:runner+want w:ruta w:safe w:smtp w:suport w:to+host w:to+set w:trust+it
      w:two+factor w:vem w:with+obviou w:wizard w:you+try w:|+leavin w:|+runner w:|+she
  - weight: 0.21
    features: >
      act:examine>documents w:acabam w:achar w:add+login w:amenaz w:analyt w:at+same w:at+table
      w:before+launch w:bill+at w:build+nothin w:cadast+| w:call+| w:commen w:conten w:cualqu
      w:de+cada w:de+produc w:de+sesion w:declar w:delete+button w:deleti w:demues w:demues+que
      w:descob w:dialog+where w:diner w:diner+split w:do w:each+paying w:ele+| w:em+que w:exist+|
      w:fall w:fosse w:fuera w:garant w:garant+que w:good w:graphq w:hour+| w:i+remove w:if
      w:inicio+de w:input+| w:into+order w:is+there w:it+proper w:journa w:let+diner w:na+tela
      w:nota w:on+as w:own+phone w:phone+| w:privat w:protec w:quanti+| w:que+demues w:read+only
      w:review w:right+to w:s+one w:signup w:teste+garant w:thing w:trocar w:twilio w:until
      w:use+withou w:would+we w:|+acabam w:|+cada w:|+invite w:|+mandan w:|+redo
  - weight: 0.2
    features: >
      act:write>term term:proof_of_who_you_are+ term:who_may_do_what w:add+passwo w:agenci
      w:before+we w:biblio+| w:box w:can+change w:click+it w:conexi w:cpf w:cubrel+con w:delive+|
      w:do+servid w:downlo+withou w:en+campo w:entire w:figure w:file+it w:follow w:for+that w:forma
      w:freela w:from+math w:gift w:give w:guest w:hammer w:hammer+api w:have+to w:hidden w:in+our
      w:in+readme w:it+in w:javasc w:losing w:math w:math+random w:mayor w:me+what w:mi+cuenta w:mis
      w:mis+amigo w:need+its w:no+accoun w:on+my w:parar w:parte w:portal w:print w:prove+who
      w:pull+in w:que+dato w:querer+| w:quital w:really+came w:releas+note w:rss w:second+one
      w:see+first w:short+| w:socio w:string+| w:syntax w:teenag w:temo w:their+name w:to+see
      w:to+stop w:uno+con w:where+i w:work+in w:you+click w:|+confir w:|+cria w:|+direcc w:|+failed
      w:|+figure w:|+if w:|+quital w:|+upgrad
  - weight: 0.19
    features: >
      w:about w:alumno w:amigo w:any+way w:app+should w:borra w:both w:clicki w:conseg+ler w:copyin
      w:cupone w:dia+| w:digit+| w:down+to w:entorn w:escolh w:frankf w:fronte w:identi+|
      w:in+browse w:in+frankf w:in+virgin w:it+need w:jwt w:llegad w:llegad+| w:mesma w:minha
      w:motori w:offlin+| w:one+that w:our+enviro w:overni w:paid+| w:pantal w:parent w:people
      w:pizza w:plain+text w:quiz w:reacha w:readin+| w:recien w:recien+llegad w:redo w:s+member
      w:salta w:score w:seeing w:show w:siguen w:someon+s w:son w:token+in w:until+box w:virgin
      w:virgin+| w:we+got w:|+add w:|+change w:|+page w:|+right
  - weight: 0.18
    features: >
      act:describe>documents manner:irreversible manner:irreversible? w:40+000 w:accide+| w:agente+|
      w:al+pulsar w:answer+in w:anythi+| w:at+checko w:before+any w:carer w:carer+who w:checki
      w:childr w:curl w:databa+passwo w:delete w:dishon w:driver w:elige+librer w:elija w:elija+que
      w:en+navega w:entiti w:entra+en w:errado w:error w:give+them w:in+it w:in+its w:machin
      w:my+journa w:networ+tab w:never+be w:new+onboar w:one+instal w:origin w:parcei w:pause w:php
      w:pushed w:refuse w:renami w:replac+server w:role+| w:send+| w:serve+them w:server+must
      w:server+sessio w:sessio+with w:should+only w:single+use w:solo w:stuff w:tambie w:than
      w:to+server w:token+acros w:total w:trust w:wanted w:web w:websoc w:went w:were w:which+librar
      w:with+each w:with+separa w:yester w:|+criar w:|+forwar w:|+one w:|+serve
  - weight: 0.17
    features: >
      act:compare>term act:order act:prove w:addres+visibl w:anyone+with w:at+my w:averig w:backen
      w:by+going w:card+in w:cashie w:checkb w:close w:code+come w:codigo+por w:cree w:cree+|
      w:cycle w:even w:feed+| w:foi w:friend+| w:full+card w:going+straig w:hasta w:if+i w:implem+|
      w:inject+| w:insura w:is+on w:le w:meta w:nas w:new w:newlin+in w:newsle+went w:night+|
      w:ningue+entend w:nombre+del w:number+are w:ok+| w:on+user w:onboar w:only+key w:open+to
      w:or+plain w:out+what w:over+three w:pasar+| w:redese w:s+behalf w:self w:should+i
      w:split+bill w:storag w:su+cuenta w:su+propio w:switch+user w:thing+stand w:think+it w:touche
      w:url+| w:us+| w:user+id w:veze w:video w:what+would w:which+screen w:whole w:withou+them
      w:you+are w:|+cashie w:|+duplic w:|+full w:|+mail w:|+refres w:|+tablet w:|+twilio
  - weight: 0.16
    features: >
      act:prove>term w:500 w:all+night w:anythi w:bundle w:can+refund w:cenari w:clas+for w:confid
      w:config+file w:cookie+is w:cria w:cubrel w:deixa w:descar w:do+frete w:explai w:fotogr
      w:fotogr+| w:from+back w:hittin+send w:hover w:in+five w:in+inbox w:infini w:intern+can
      w:itself w:itself+| w:login+for w:micros w:micros+| w:mil w:nadie w:nao+pode w:obviou w:of+one
      w:our+intern w:para w:parall+| w:people+s w:people+use w:procur w:ps w:publis w:pueda
      w:que+quedar w:rapido+| w:refere w:reset+| w:s+data w:segred w:self+hosted w:send+code
      w:shoppe+| w:simple w:size+one w:still+be w:ter w:that+out w:thi+codeba w:third+party w:those
      w:to+erase w:to+shoppe w:tomorr+| w:usado w:versio+of w:way+back w:where+should w:yourse
      w:|+cubrel w:|+hoy w:|+intern w:|+limita w:|+lista w:|+removi w:|+server
  - weight: 0.15
    features: >
      w:able w:able+to w:apart+| w:attemp w:banner+| w:can+be w:card+detail w:card+| w:cartao+salvo
      w:cashie+can w:checke w:clock w:codeba+| w:compru w:courie w:cuenta+| w:de+base w:de+saldo
      w:de+usar w:debe+tener w:del w:die w:direcc+| w:donati w:e w:em w:end+| w:fall+back w:fix+that
      w:for+second w:for+when w:free+accoun w:german+custom w:host+severa w:hosted w:import+from
      w:in+produc w:it+if w:it+read w:leitor w:lost+| w:mod w:neste+reposi w:no+new w:notifi+|
      w:nuevo+| w:oculta+| w:on+whatev w:one+s w:paso+para w:paso+paso w:passa+ter w:passwo+is
      w:paymen w:picker w:positi w:proyec+| w:queue+| w:requir w:rest w:screen+that w:search+my
      w:sesion+| w:sin w:startu+| w:subscr w:tener+su w:that+must w:they+get w:they+see w:thi+repo
      w:thi+| w:those+step w:to+anybod w:tra w:twice+| w:up+with w:way+| w:we+print w:we+run
      w:welcom+| w:|+explai w:|+german w:|+quiero w:|+thrott
  - weight: 0.14
    features: >
      term:anyone_at_all+ w:abused w:abused+| w:add+case w:appoin w:arregl w:as+many w:as+you
      w:authen+| w:be+fetche w:booked+| w:can+reach w:carry+on w:checki+anythi w:client+|
      w:codigo+de w:como+rotar w:compra w:con+codigo w:coordi w:custom+upload w:de+otra
      w:donde+dueno w:donor w:enviar w:estan w:everyt+| w:five w:go+wrong w:guest+s w:imprim
      w:in+log w:in+march w:includ+| w:it+let w:knowin w:landlo w:live w:live+update w:load+for
      w:mainte w:make+each w:many+time w:map+| w:mirar w:muda w:must w:naviga w:nearly w:nos
      w:of+api w:of+what w:one+of w:only+ever w:other+people w:over w:pantal+donde w:pas w:passe
      w:patien+| w:propoe+arquit w:provid w:regret w:reserv w:reserv+con w:revenu w:run+whatev
      w:s+addres w:same+instal w:scan+can w:sem+querer w:sequen+| w:siempr w:siempr+| w:source
      w:straig w:teache+| w:that+keep w:thing+on w:time+as w:to+know w:to+open w:to+world w:use+it
      w:used+to w:userna w:week w:when+key w:you+know w:you+like w:you+| w:|+app w:|+medica
      w:|+modelo w:|+querem w:|+substi
  - weight: 0.13
    features: >
      act:alter>other act:examine>other w:600 w:articl+| w:awkwar w:be+able w:case+for w:cdn
      w:celula+| w:code+| w:comput w:con+prueba w:concat w:conect w:consta w:corrid+| w:cual+|
      w:damage w:diario w:do+app w:en+su w:ending w:envio+de w:everyb+else w:feedba+| w:filena
      w:firing+on w:for+each w:form+is w:from+outsid w:fuera+para w:is+full w:is+that w:it+throug
      w:just+tell w:leave+it w:list+in w:marked w:meant+for w:moro w:my+passwo w:nan+when w:nested
      w:ni w:one+still w:other+websit w:owner+can w:party+app w:pestan w:plano w:portal+| w:postma
      w:price+in w:privad+| w:produc+| w:quiero w:rara w:read+throug w:record+of w:role+so w:salary
      w:ser w:signat+| w:some+other w:thing+that w:to+render w:transf w:trigge w:tunnel w:turma
      w:turma+| w:variab w:visiti+some w:we+keep w:we+know w:we+pay w:|+ante w:|+arquiv w:|+can
      w:|+hold w:|+import w:|+ningue
  - weight: 0.12
    features: >
      act:make>term field:interfaces_between_programs field:mobile? field:testing+ w:1+| w:acceso
      w:accoun+is w:anybod+can w:ao w:apart w:avalia w:back+office w:billio w:button+are w:by+one
      w:change+it w:codigo w:contri+| w:covera w:covera+for w:de+foto w:devolu+| w:ello w:ello+|
      w:em+histor w:embuti w:endere w:endpoi w:extrat w:factur+del w:file+to w:fix+| w:franch
      w:get+lost w:handov w:hardco w:hereda w:hereda+| w:histor+de w:hook+| w:hora+| w:i+give
      w:i+open w:i+sent w:in+one w:in+parall w:into+its w:is+none w:manipu w:mano w:missin+|
      w:modera w:moment+| w:monthl w:my+kid w:not+enough w:nota+| w:off w:once w:one+anothe w:one+go
      w:one+in w:passwo+flow w:paypal w:porta w:previe w:prueba+| w:pulsar w:que+abre w:quedo
      w:refuse+to w:repeat w:role w:sale w:scroll+past w:segund+| w:separa w:sessio+| w:snap
      w:so+quero w:startu w:tax w:team+| w:that+matter w:that+we w:there+anythi w:to+change
      w:to+drop w:up+again w:user+how w:user+keep w:watch w:we+do w:what+was w:when+two w:worked
      w:workfl w:workin+after w:would+it w:|+accept w:|+anythi w:|+commen w:|+excel w:|+for
      w:|+freela w:|+inheri w:|+kid w:|+mobile w:|+otra
  - weight: 0.11
    features: >
      act:devise>decisions act:settle>decisions act:write>checks w:age w:agente w:along+with
      w:aparec+inteir w:as+nota w:author+header w:become w:belong w:blog w:bump w:callin+endpoi
      w:can+never w:celula w:cobra w:compra+| w:custom+| w:de+error w:de+seguri w:delive
      w:descri+each w:desde w:dev w:dialog+for w:direto w:dos w:edit+| w:encryp+stored w:entend
      w:entren w:env w:everyo+else w:eye w:factor w:flatte w:fora w:formul w:free+slot w:grant
      w:gzip w:hostil w:how+i w:how+would w:identi w:ids w:in w:in+to w:layer+| w:limita w:mensaj+de
      w:menu+| w:more+than w:newlin w:no+signal w:of+my w:only+what w:owner+s w:page+that
      w:passwo+on w:permis+| w:projec w:propoe w:public+| w:querem w:reacha+from w:refaz w:shippe
      w:sit w:storef w:thi+app w:thi+on w:thirty+day w:throug w:token+is w:traz w:verify+it w:way+we
      w:we+re w:white w:|+alguem w:|+build w:|+databa w:|+expiry w:|+hash w:|+mas w:|+money
      w:|+propoe w:|+refaz w:|+seller w:|+tiny w:|+today
  - weight: 0.1
    features: >
      act:alter>checks field:distributed_work w:acros+| w:anexo+de w:apostr w:approv+their w:board+|
      w:branch+name w:caixa w:clear w:confus+| w:consul+| w:corrig+| w:critiq+it w:cuenta+de
      w:depend+| w:discor w:displa w:dispos w:elige w:email+addres w:excel w:expire+| w:expiry
      w:false+| w:fetche+whatev w:five+star w:for+next w:foreve w:fork w:frete w:from w:give+people
      w:given+| w:glucos w:goe w:google+| w:guest+| w:having w:html+saniti w:ical w:it+first
      w:json+| w:just+by w:kb w:lettin w:librar+| w:librer+para w:login+with w:modelo+de w:muestr
      w:ni+se w:ningue w:nossa w:notice w:of+memory w:of+them w:own+expens w:page+are w:palavr
      w:party w:pedind w:per w:pickle+load w:planti+| w:postgr+syntax w:proyec w:que+nao w:regres
      w:review+of w:revoga w:route+| w:s+given w:saw w:see+each w:seguin w:settin w:she+could
      w:straig+to w:strang w:tab+| w:tapala w:tapala+| w:test+covera w:test+that w:that+only
      w:them+for w:thief w:tick w:top w:typing w:up+by w:user+input w:visibl+to w:wait w:we+build
      w:web+app w:websit w:what+each w:what+to w:with+apostr w:with+my w:write+down w:you+in
      w:|+aluno w:|+balanc w:|+bump w:|+card w:|+elige w:|+field w:|+mock w:|+path w:|+pueda
      w:|+refund w:|+smalle w:|+swap w:|+take w:|+tapala w:|+they w:|+thing
  - weight: 0.09
    features: >
      act:mend>checks field:documentation w:acresc w:add+their w:ago w:ago+still w:altern w:at+thi
      w:by+email w:caso w:checko+| w:cifrad w:codeba w:cpf+dos w:de+proyec w:de+todo w:de+versio
      w:de+| w:digest w:direct+| w:dni w:dog w:edito w:elegir w:empty+| w:envio w:es+peligr w:estao
      w:every+table w:failur w:fluxo w:foreve+| w:front w:get+them w:guided w:had w:homewo w:house
      w:house+| w:in+doc w:in+order w:inteir+| w:invite w:just+your w:left w:librar w:link+sent
      w:lot w:market w:memory+| w:monito+| w:nao+tem w:nine w:no+puede w:not+believ w:nothin+|
      w:number+at w:on+anothe w:on+same w:one+per w:only+get w:our+deploy w:our+xml w:out+who
      w:outro+client w:page w:page+on w:pairin w:para+parcei w:payrol w:peligr w:pickle w:porfa
      w:porfa+| w:printe w:probar+en w:proxy+| w:qualqu w:que+aviso w:que+fica w:que+lo w:rapido
      w:redise+pantal w:refres w:report+card w:respon w:right w:root+| w:saving+| w:say+which
      w:scorin w:see+| w:served w:side+| w:sistem+| w:so+i w:sobre w:someon+has w:sync w:sync+my
      w:taken w:tap+| w:tener w:that+prove w:that+up w:them w:they+were w:tienen+que w:tomorr w:true
      w:tudo+| w:valida+| w:vao w:venta w:vuelta w:we+trust w:we+want w:what+do w:what+will w:wifi
      w:write+guide w:|+cpf w:|+fed w:|+gift w:|+implem w:|+me w:|+modo w:|+open w:|+permit
      w:|+privat w:|+procur w:|+quebra w:|+reserv
  - weight: 0.08
    features: >
      w:31 w:about+it w:accoun+| w:addres+on w:alguie+se w:anyone+| w:arabic+reader w:arquit+de
      w:arquiv w:as+it w:aviso+de w:binary w:can+tell w:casa w:change+number w:change+when w:cobre
      w:cut+off w:dado+pessoa w:de w:de+tarjet w:descon+| w:docume+como w:escrev+passo w:flatma
      w:foi+entreg w:for+archiv w:frankf+while w:full+| w:gain w:gatewa+| w:gibber w:grown w:hide
      w:hour w:implem w:in+folder w:in+full w:is+empty w:is+just w:is+our w:keepin w:last+month
      w:ledger w:live+| w:llegar w:llegar+ver w:mailer w:mailer+| w:mile+de w:monday w:my+flatma
      w:my+music w:na+api w:no+celula w:no+guia w:no+vuelva w:off+from w:offer+them w:old+phone
      w:on+order w:otra+| w:passpo w:person+| w:pile w:posted+to w:proper+| w:puedo w:quedar
      w:read+| w:readab+by w:realis w:regist+aparec w:relato w:reques w:reques+for w:requis+|
      w:return w:rotate+| w:saving w:search+box w:segund w:server+should w:should+offer
      w:should+update w:six w:string+in w:sync+comman w:talk+to w:team+s w:that+app w:their+phone
      w:to+read w:transa+| w:trim w:trim+it w:trying w:up+how w:up+two w:vez+de w:vuelva+pasar
      w:we+d w:we+send w:while+everyo w:who+they w:whoeve+is w:will+happil w:wizard+| w:work+out
      w:workou w:you+find w:|+aceita w:|+acresc w:|+audito w:|+be w:|+con w:|+drop w:|+hoje
      w:|+produc w:|+rate w:|+sus w:|+team w:|+trim
  - weight: 0.07
    features: >
      field:privacy+ w:add w:add+unit w:added w:admin+admin w:admin+can w:after+five w:algori
      w:all+use w:anothe+s w:api+return w:are+accept w:are+done w:arma w:as+they w:ask+first
      w:asking w:auth w:banco+| w:bio w:bio+| w:booked w:cafe w:change+to w:chat w:child w:child+s
      w:clave+| w:client+aparec w:code+with w:comand+de w:comerc+| w:conseg+se w:convid w:copy
      w:could+one w:count+of w:custom+want w:data w:date+| w:deploy+key w:descob+que w:design+|
      w:dia w:displa+| w:do+rodape w:do+you w:dos+client w:each+one w:each+role w:else w:email+in
      w:en+misma w:everyt+assume w:expens+| w:extens w:finger w:got+my w:guide+for w:how+much w:hurt
      w:impost w:impost+| w:in+javasc w:inteir+nos w:is+copied w:it+easy w:it+for w:its+name w:kick
      w:listen+on w:locati w:locati+| w:long+| w:lost+their w:lune w:lune+| w:mano+| w:median
      w:mistyp w:mock+up w:neighb w:never+expire w:no+compro w:nome+do w:non w:nos+log w:num+servic
      w:on+one w:on+refere w:one+long w:one+set w:our+publis w:our+server w:our+servic w:packet
      w:pantal+| w:param w:people+sign w:plugin+in w:privat+note w:provid+s w:publis+token w:put
      w:random+| w:receip+to w:rein w:rein+it w:remove+| w:requis w:reserv+| w:router w:run+in
      w:s+file w:s+name w:s+worst w:sabien w:se+da w:se+puede w:se+queda w:senha+do w:servic+that
      w:servic+| w:servid+de w:silent w:slugif w:small w:solo+dime w:someon+else w:string w:succee
      w:text w:than+once w:they+be w:thi w:thi+in w:tira w:to+home w:to+single w:today+|
      w:todo+client w:travel w:turnin w:want w:whatev+is w:where+would w:why+doe w:|+are w:|+arma
      w:|+banco w:|+delete w:|+end w:|+escolh w:|+health w:|+new w:|+only w:|+pode w:|+rein
      w:|+reject w:|+return w:|+stand w:|+sync w:|+tira w:|+total w:|+usuari
  - weight: 0.06
    features: >
      act:make>checks manner:unknowns manner:unknowns? w:acros+every w:add+automa w:after+login
      w:aggreg w:ajuste w:alcanc+| w:along+| w:am w:anade w:anunci+| w:api+para w:are+four w:area
      w:at+their w:attach w:automa+check w:baffle w:block+it w:blocki w:book w:buscad w:cache+key
      w:callba+| w:captur w:check+| w:clip+| w:commun+plugin w:compos w:compro w:count+is w:creati
      w:cut+it w:danger w:de+ambien w:de+client w:de+pedido w:decemb w:decide w:delete+their
      w:deploy w:descon w:design+screen w:docker w:docume+with w:doe+anythi w:dotdot+config
      w:dotdot+dotdot w:driven w:dua+veze w:eleven w:enough w:entre w:entrie w:enumer w:escena
      w:fecha w:feedba w:fila+de w:first+| w:flippi w:for+podcas w:force w:form w:goe+to w:hora
      w:how+long w:i+use w:impede w:in+every w:inicio w:instea+| w:into w:is+for w:know w:last
      w:levant w:levar w:logged+in w:login+will w:lose w:manage w:might w:mobile+| w:mover w:myself
      w:need+new w:next+parame w:next+| w:no+| w:our+pdf w:page+size w:parame+after w:patch+it
      w:people+who w:permit w:picker+| w:plu w:port w:printi w:proof w:py+| w:quai w:que+escena
      w:quick+| w:quiosq w:quitar w:redi w:review+how w:revoki w:rework+that w:rewrit+it w:risky
      w:rotar w:runnin w:safe+| w:sao w:securi w:serve+para w:servic w:seu w:share+link w:short
      w:signal+| w:sirvan w:site w:sleep+| w:sso w:standa w:start+with w:stock+is w:table+driven
      w:table+in w:tamper w:telefo+| w:that+cover w:that+goe w:to+be w:to+talk w:too+long w:tutor
      w:two+people w:unique w:unzip w:variav+de w:wander w:way+of w:what+i w:where+each w:whethe+it
      w:which+featur w:with+new w:with+same w:with+their w:writte+to w:year+of w:|+anade w:|+block
      w:|+com w:|+enumer w:|+fecha w:|+free w:|+impede w:|+issue w:|+junta w:|+muestr w:|+named
      w:|+nightl w:|+profes w:|+revoki w:|+save w:|+shared w:|+should w:|+si w:|+sin w:|+skip
  - weight: 0.05
    features: >
      manner:and_build_it manner:and_build_it? object:findings terms:3 w:aceita+| w:add+missin
      w:afford w:agent+| w:alread+have w:are+still w:articl w:at+rest w:attend w:black w:botao
      w:botao+de w:built+it w:caminh w:can+call w:caso+limite w:cell w:co+op w:comerc w:comman+line
      w:confus w:could+do w:could+go w:dale w:de+verdad w:deberi w:dele+| w:entera+| w:entra w:estar
      w:failin w:favor w:fed w:fed+by w:filesy w:fluxo+de w:for+my w:for+shared w:for+thirty
      w:get+me w:get+new w:git w:good+enough w:gpx w:guarda+| w:has+accoun w:hour+off w:i+m
      w:i+never w:i+still w:in+cart w:in+filter w:in+for w:indexe w:instal+guide w:intent
      w:is+allowe w:is+not w:it+must w:junta w:key+is w:known w:let+user w:long+line w:make+checko
      w:make+them w:my+doorbe w:nan w:neste w:nivei w:note+| w:notebo w:nuevo w:on+| w:one+big
      w:one+custom w:one+proces w:one+table w:only+by w:op w:otra w:our+packag w:out+into w:outro+|
      w:pagar w:page+for w:pague w:parall w:passo+passo w:paste w:pela w:petici+| w:point+out
      w:probar+mano w:profes w:quero w:queue w:quien+puede w:remain w:rota w:safari+| w:salvo+|
      w:save w:see+anothe w:senha+| w:serve w:shared+folder w:she w:sheet w:should+we w:show+nan
      w:sign w:smalle w:sound+| w:struct+for w:tablet+| w:termin w:teste+de w:that+can
      w:their+passwo w:therap w:three+copie w:throug+it w:to+friend w:to+pick w:to+pull w:to+start
      w:to+top w:update+instal w:usage w:ver+pedido w:verdad w:want+to w:we+alread w:what+can
      w:where+people w:with+cost w:yaml w:yml+| w:|+area w:|+bot w:|+convie w:|+dale w:|+editor
      w:|+encryp w:|+map w:|+menu w:|+model w:|+mostra w:|+name w:|+no w:|+precis w:|+scope
      w:|+webhoo
  - weight: 0.04
    features: >
      act:settle>documents w:acessa w:actual+passwo w:anybod+who w:app+just w:as+plain w:async
      w:audito+de w:boot w:boot+| w:branch w:busine w:by+changi w:cada+| w:camera w:checkl w:clip
      w:club w:como+se w:compan+s w:comple w:con w:contra+por w:cubre+con w:curren+passwo
      w:custom+ask w:de+acesso w:de+etique w:de+export w:de+regres w:del+modulo w:dentro w:deslig+|
      w:dni+de w:dollar w:drive w:duplic w:each+with w:easy+to w:eight w:end+of w:enlace+del
      w:escrib+test w:eso w:etique w:europe+| w:factur w:fail+if w:failed+sign w:file+outsid
      w:file+when w:find+| w:first+boot w:five+second w:five+time w:fix+whatev w:flag+| w:for+guest
      w:for+hour w:format+into w:found+| w:from+other w:full+name w:genera+passwo w:get+at w:have+|
      w:haz w:hittin w:hoster w:how+well w:hundre w:i+keep w:i+need w:id+scan w:in+after w:in+as
      w:in+europe w:in+instal w:in+proces w:in+two w:in+user w:invita+| w:it w:it+sound w:it+under
      w:judge w:judge+whethe w:legibl w:legibl+| w:lesson w:letter w:letter+| w:limit+it w:limite+|
      w:loader w:logic+| w:login+in w:mark+order w:mark+| w:mi+movil w:migrat+| w:mode w:modelo
      w:much w:multi+tenant w:nasty w:neithe w:newsle w:night w:nome w:normal w:not+one w:not+|
      w:notice+| w:number w:odd+| w:offlin w:ontem w:our+share w:outra+pessoa w:overni+| w:oye
      w:pacien w:packag+have w:panel+| w:papel w:para+as w:parent+should w:part+| w:passo w:paysli
      w:pedir w:pictur w:pile+up w:pix+| w:probar+| w:proces+memory w:prueba+que w:punto+| w:pytest
      w:que+mi w:recove+| w:restab w:retorn w:run+three w:s+accoun w:s+mark w:s+me w:said w:sair
      w:say+they w:scramb w:second+step w:self+hoster w:shoppi+list w:short+step w:sign+ins w:signed
      w:snippe+in w:solo+diagno w:soluci w:strip w:struct w:subir w:substi w:suite+take w:ta w:te
      w:ten+| w:tenant+| w:that+run w:their+defaul w:them+throug w:to+downlo w:to+try w:too+much
      w:tracke w:trava w:two+region w:under+ten w:url+can w:valida w:variab+| w:verbos w:we+should
      w:webhoo+de w:which+is w:which+scenar w:who+type w:will w:window w:with+what w:xml w:yml
      w:zone w:|+cli w:|+contri w:|+cubre w:|+deslig w:|+docker w:|+haz w:|+judge w:|+kick w:|+mis
      w:|+nat w:|+other w:|+paid w:|+people w:|+puede w:|+say w:|+share w:|+somewh w:|+think
      w:|+toolti w:|+widget
  - weight: -0.04
    features: >
      act:alter>documents act:mend>requirements act:write>decisions field:dependencies?
      field:localisation+ field:product_planning+ w:30 w:aa w:about+80 w:add+median w:affect
      w:affect+us w:after+each w:agenda+em w:ajuda w:al+dia w:al+ingle w:ano+bisies w:antigu
      w:apunta+en w:archit+| w:archiv+| w:are w:are+you w:arm w:around+them w:async+| w:atende
      w:atuali w:baffli w:be+separa w:be+| w:bell w:best+replac w:bisies w:blueto+scale w:break+it
      w:build+| w:by+step w:cada+vez w:causa w:causa+| w:cem w:circul+| w:clase+docume w:client+or
      w:climb w:close+it w:coding w:cola+de w:collid w:compat w:compon+in w:compru+algo w:con+evento
      w:condit w:constr+| w:cookbo+of w:cortam+do w:could+it w:counte+as w:counti w:covera+| w:crea
      w:critiq+thi w:csv+export w:cup w:cup+into w:cup+| w:cursor+| w:da+fila w:databa+that w:dbt
      w:de+2 w:de+acepta w:de+agenda w:de+contra w:de+contro w:de+curso w:de+digita w:de+hora
      w:de+inicio w:de+iten w:de+montag w:de+novo w:de+tela w:de+uso w:dead+| w:deberi+verse
      w:dejamo w:delete+unused w:desliz w:deve+ficar w:dez w:dez+minuto w:diario+de w:diez+vece
      w:disabl w:disabl+after w:disk w:divisi w:do+formul w:do+menu w:doc+so w:drag+| w:driver+|
      w:earn w:editar w:else+is w:empty+dashbo w:empty+state w:en+json w:en+lector w:en+manual
      w:encuen+causa w:entra+no w:envia w:enviro w:enviro+| w:erro w:erro+de w:esm w:esm+|
      w:exempl+de w:fail+| w:failed w:faq+md w:fastes+| w:feriad w:file+with w:find+me w:find+out
      w:five+condit w:fixa w:flip w:folder+or w:for+cancel w:for+choosi w:for+exchan w:for+handwr
      w:for+saved w:format+for w:fortun w:from+any w:genera+pdf w:gettin+starte w:give+way
      w:go+about w:greyed w:greyed+out w:halvin w:halvin+recipe w:hand+before w:hand+them
      w:handwr+delive w:hardly+any w:has+two w:headle w:heard w:histor+tab w:hostin w:how+far
      w:how+releas w:hub w:i+can w:i+signed w:in+footer w:in+hub w:in+issue w:in+packag w:in+schedu
      w:inbox+| w:indent w:ingest+| w:invali+| w:invest+| w:ios w:is+back w:is+set w:issue w:it+go
      w:it+obviou w:it+up w:its+curren w:json+file w:june w:junto w:junto+| w:k w:keep+playin
      w:key+for w:key+in w:lanzam w:last+one w:layout+for w:leadin w:leadin+zero w:leap w:letra
      w:lib w:lighte w:limite w:line+in w:linha+| w:linked w:list+it w:lista+vacia w:livre
      w:mainta+| w:make+app w:making w:manage+| w:maplib w:maplib+para w:marcar w:margin w:me+how
      w:me+to w:meilis w:meio w:meio+do w:melhor+| w:mentio+in w:mi+app w:midnig w:minha+nota
      w:mistak+for w:mock w:mode+for w:monoli w:monta+plano w:montag w:montag+| w:montar w:moveme
      w:muda+modelo w:name+is w:need+tree w:next+six w:nightl w:ningue+sabe w:no+downti w:no+one
      w:nobody+can w:nos+convie w:nosotr w:not+asking w:not+instal w:not+know w:nova w:numa w:nunca
      w:obra w:obra+| w:ocr w:of+common w:of+data w:of+global w:of+trial w:of+visito w:on+arm
      w:on+both w:on+it w:onde w:one+column w:one+invoic w:only+red w:only+want w:opcion+para
      w:opinio+only w:or+in w:order w:orm w:our+cli w:our+dialog w:our+menu w:our+own w:out+which
      w:outgro w:own+level w:padloc w:pagame w:para+elegir w:parte+do w:pasta+por w:path+to
      w:pena+separa w:pet w:photo+are w:pick+best w:picked w:pipeli+| w:place+| w:pnpm+| w:point+to
      w:pondri w:por+correo w:primei+versao w:printi+| w:prisma w:propon w:purpos w:python+3
      w:qual+servic w:quando+nao w:que+dejamo w:que+foi w:que+implic w:que+ja w:que+librer
      w:que+pide w:quedan w:rabbit w:race w:ready+before w:really+do w:recarg w:receta+|
      w:recipe+for w:recipe+site w:recipe+turn w:recomm+| w:redux+with w:reempl w:reescr
      w:refact+parser w:referr w:refres+them w:regra w:regra+de w:rehaz w:replac+redux w:replic+|
      w:rerun+| w:resolv+isso w:respec+no w:retire w:retrie+| w:return+200 w:rewrit+them w:right+|
      w:ring w:roda w:run+code w:run+throug w:s+stored w:sale+| w:saved+search w:screen+from
      w:screen+| w:se+ve w:segfau+on w:seguir w:servic+con w:set+| w:shippi w:should+go
      w:should+includ w:should+mobile w:shown w:sin+parar w:six+month w:slow w:smoke w:social+|
      w:someth+fun w:someth+| w:source+of w:spend w:split+monoli w:spot w:sprite w:staff+wear
      w:stale+| w:start+| w:state+acros w:step+by w:stripe+| w:sua+opinia w:suite+| w:swap+padloc
      w:take+four w:tambem+| w:tarde w:tauri+| w:term w:that+affect w:that+work w:there+standa
      w:these+accept w:they+are w:thi+branch w:three+differ w:throug+by w:throug+pr w:throw
      w:tienda+| w:to+subscr w:told+me w:traceb+| w:troubl w:twice w:twice+for w:twice+on w:ui
      w:update+readme w:upgrad+guide w:us+anythi w:useful w:ve+outgro w:vece+mas w:verdad+| w:verse
      w:versio+| w:wareho+staff w:way+first w:way+round w:week+before w:weekly+digest w:weird
      w:welcom w:what+doe w:what+else w:what+it w:where+they w:whethe+there w:whiteb+at w:who+has
      w:who+know w:wide w:will+we w:winner w:with+exampl w:with+warnin w:work+on w:workfl+|
      w:would+i w:write+it w:write+user w:wrong+way w:year+old w:you+sure w:|+aplica w:|+chart
      w:|+comand w:|+crea w:|+cuando w:|+delive w:|+dropdo w:|+editar w:|+format w:|+game w:|+halvin
      w:|+html w:|+introd w:|+licenc w:|+listad w:|+load w:|+mark w:|+painel w:|+parser w:|+port
      w:|+printi w:|+priori w:|+projec w:|+propon w:|+qualit w:|+quando w:|+recorr w:|+rehaz
      w:|+sale w:|+slider w:|+still w:|+switch w:|+table w:|+title w:|+walk
  - weight: -0.05
    features: >
      act:prove>documents field:dependencies+ field:embedded_systems+ manner:sweeping
      manner:sweeping? manner:upheaval+ w:1+9 w:140 w:2022 w:2022+| w:3 w:9 w:9+| w:actual+docume
      w:add+user w:adr w:after+pastin w:after+seekin w:agreed+| w:ahora w:ainda w:al+lado w:al+reve
      w:all+over w:annoyi w:are+stale w:argume+| w:arm64 w:assert+| w:autome w:beta w:bigges
      w:bigges+custom w:brief w:bring+it w:build+on w:bullet w:bus+| w:calcul+| w:camara w:can+jump
      w:can+run w:can+ship w:can+| w:car w:card+or w:cedilh w:certo w:chain w:change+price w:choice
      w:choice+is w:claro+| w:click+throug w:clock+change w:cluste+| w:cockpi w:cockpi+| w:code+so
      w:colgad w:com+mao w:comma+| w:compla+| w:contad+de w:cronom+| w:csv+| w:cupon w:de+al
      w:de+data w:de+espera w:de+pestan w:de+relato w:de+tarea w:de+trocar w:delete+for
      w:delete+thing w:demai+| w:depend+on w:descri+in w:design+matrix w:dialog+| w:differ+way
      w:dist w:do+everyt w:docstr+| w:domain+| w:down+in w:draw+up w:drawin w:ds w:ds+store
      w:dua+pessoa w:e+exager w:easier+to w:eat w:ejecut w:emitir w:emitir+nota w:error+del w:es+lo
      w:espera w:event+| w:every+keystr w:exager w:exager+| w:export+to w:extra w:favor+| w:feria
      w:file+as w:find+where w:firmwa w:first+time w:fix+off w:flutte+| w:fold w:fold+them
      w:for+curren w:for+me w:for+no w:for+offlin w:for+remapp w:forkin+us w:full+text w:gasto
      w:genera+comman w:genera+| w:gera w:gerar w:gimnas w:give+teache w:glove w:glove+| w:go+from
      w:got+| w:habit+tracke w:hacer+que w:handbo w:handwr w:have+that w:heartb w:hesita w:hopele
      w:hopele+| w:how+you w:http+| w:huge w:i+sell w:i+write w:icono w:if+any w:implem+it w:implic
      w:in+addres w:in+betwee w:in+memory w:in+step w:in+test w:inicia+| w:into+storie w:intro
      w:invent+| w:invoic+| w:involv w:is+so w:it+ought w:jump+anywhe w:keep+workin w:key w:key+|
      w:keystr w:keystr+| w:label+| w:later+| w:leak+memory w:limit+on w:little w:ll+see w:llamad
      w:lockfi w:loggin+librar w:look+for w:low+| w:mai+intere w:marca w:matric w:mean w:memori+|
      w:meno+de w:mentio w:mete w:migrat+script w:minimo+que w:minuto w:mismat w:mistak
      w:moving+from w:much+that w:mum+could w:must+keep w:my+old w:my+phone w:next+year w:no+readme
      w:nos+| w:not+do w:note+for w:note+should w:novo+| w:of+every w:of+order w:on+first w:on+paper
      w:on+save w:on+server w:on+small w:on+that w:on+top w:on+train w:once+if w:one+at w:open+in
      w:option w:ordem w:ordena+por w:other+projec w:ou+e w:our+bigges w:our+instal w:our+snapsh
      w:out+whethe w:pacote+de w:painel w:panda w:paper w:para+conver w:para+emitir w:para+nos
      w:para+tre w:pas+| w:pasar w:pastin w:path w:path+| w:people+keep w:perfor w:perfor+|
      w:pestan+| w:placa w:plain+langua w:plan+| w:playwr+| w:plugga w:polar w:ponla w:por+postgr
      w:precio+| w:produc w:propos+| w:push w:que+situac w:que+tocar w:queda+colgad w:queda+en
      w:quem+usa w:quiere w:raspbe w:raspbe+pi w:re+render w:readme+is w:recomm w:recorr
      w:regist+their w:rellen w:remapp w:remind+| w:render+entire w:renomb w:report w:requir+for
      w:restar+from w:restru w:result+is w:reve w:revien w:revien+con w:rewrit+or w:romper w:roundi
      w:s+smalle w:sale+en w:save+file w:say+| w:scope+| w:se+vea w:second+after w:see+whethe
      w:seekin w:servic+por w:servic+with w:set+with w:shift+| w:show+it w:situac w:slice+|
      w:slow+down w:so+| w:spec w:spill w:splitt w:star+rating w:state+in w:state+| w:static
      w:stay+same w:storie+| w:stream+| w:submit+| w:sugere w:tab+or w:tabela+de w:tabla+de w:take
      w:teache+say w:tela+inicia w:tell+them w:tenga w:tenga+su w:that+s w:that+start w:them+togeth
      w:thi+into w:think+of w:tidy+it w:timer w:tipo w:to+do w:to+take w:to+their w:todo+sistem
      w:torren w:track+| w:trade w:traili+comma w:train+| w:transf+betwee w:tv+| w:two+mainta w:u
      w:una w:uns w:us+off w:usamo w:vacio w:vacio+| w:value+| w:ve+got w:versio+3 w:voiceo w:vuelve
      w:wareho+| w:wear w:wear+glove w:websoc+| w:weight w:well+enough w:what+exist w:what+give
      w:what+| w:where+to w:whole+page w:with+someth w:with+us w:withou+forkin w:would+not
      w:would+piece w:year+in w:you+change w:|+ahora w:|+atuali w:|+audio w:|+boton w:|+browse
      w:|+count w:|+cover w:|+curren w:|+data w:|+fold w:|+hand w:|+ja w:|+link w:|+lower w:|+mete
      w:|+ou w:|+plan w:|+ponla w:|+proces w:|+publis w:|+renomb w:|+rent w:|+resolv w:|+saving
      w:|+show w:|+staff w:|+step w:|+subscr w:|+task w:|+timer w:|+usa w:|+wareho
  - weight: -0.06
    features: >
      act:mend>designs field:outside_services+ manner:opinion+ w:000 w:1+5 w:100 w:95 w:accent
      w:access+| w:add+quiet w:al+cambia w:all+my w:allow+many w:app+feel w:at+99 w:atrasa w:be+nice
      w:belong+in w:blanco+| w:block w:bos w:br w:bracke w:brasil+| w:browse+test w:busca+provee
      w:busine+rule w:by+red w:can+use w:case+in w:celery w:chart+has w:clase w:color+| w:colour+|
      w:como+deberi w:compon+| w:compos+file w:compro+de w:con+please w:config+| w:contro
      w:conver+de w:cookbo w:coorde+| w:cor w:corrig+enlace w:could+not w:cron+expres
      w:cumple+criter w:dame w:das w:de+compro w:de+impres w:de+instal w:de+public w:de+usuari
      w:deal+with w:define+que w:del+ticket w:desenh+arquit w:desenh+| w:deserv w:dessa w:did
      w:disagr w:do+i w:do+modulo w:do+other w:doe+thi w:dos+person w:downti w:downti+|
      w:draggi+them w:drift w:during w:each+module w:ecra w:editen w:ela w:elemen w:em+servic
      w:en+client w:en+guia w:entra+| w:entry+| w:escopo w:escrev+teste w:etique+| w:evenin
      w:event+table w:everyo w:exit w:fake w:fastes w:faz+troca w:ffmpeg w:fica w:find+nothin
      w:firefo+| w:for+notifi w:for+now w:for+real w:fuga w:fuga+de w:fun w:get+my w:given w:glob
      w:goe+out w:group w:guia+como w:gym w:happen w:hay+fuga w:hay+que w:here+are w:hittin+wrong
      w:hole w:holida+| w:i+change w:i+edit w:i+touch w:if+it w:import+core w:impres w:in+change
      w:in+level w:in+queue w:instru w:inteir w:into+piece w:into+someth w:is+2 w:is+dead w:it+again
      w:it+at w:it+s w:it+time w:kotlin+| w:land w:land+on w:later w:lay+it w:leg w:leg+| w:let+them
      w:librer+de w:like+it w:linea+del w:list+on w:listo w:lo+minimo w:locale w:logic w:loud+custom
      w:make+me w:make+that w:mantid w:markdo+| w:me+throug w:media w:mesmo w:met w:met+or w:mis+|
      w:mistur w:mkdoc w:mobile+app w:monito w:mornin+| w:move w:na+pagina w:name+twice w:nest
      w:never+find w:nightl+batch w:nivel w:no+leitor w:notifi+centre w:of+thing w:offer+| w:on+here
      w:on+using w:on+with w:one+i w:one+loud w:open+issue w:openin w:openst w:opinia w:opinia+|
      w:padrao+do w:panel w:para+genera w:parser+de w:part+of w:passo+| w:pedido+com w:pensam
      w:people+think w:piece+we w:plan+for w:planne+pick w:plant w:platfo w:podria+hacer w:point+at
      w:port+8080 w:pot w:pra w:previe+pane w:provee+de w:prueba+para w:put+it w:qualit w:que+eu
      w:que+isso w:queda+fuera w:query+| w:react+| w:readin+my w:readme+still w:recupe w:regres+case
      w:reorga+| w:restau+backup w:result+| w:reused w:rodar+em w:roto+de w:ruim w:saida+| w:salida
      w:say+it w:scanni w:se+perde w:search+| w:severa w:should+nest w:show+| w:shown+only w:sistem
      w:skippe+| w:spacin w:specif w:src w:stage+| w:star+keep w:status w:stderr w:stderr+|
      w:surviv+| w:swappe w:swappe+| w:symbol w:table+with w:talk+only w:tarefa w:tempo+| w:terraf
      w:they+arrive w:they+differ w:they+have w:third w:thumb w:tiny w:title+| w:to+backgr
      w:to+check w:to+first w:to+go w:to+gues w:to+have w:to+us w:toolba+| w:track+down w:tre+vece
      w:trip+up w:ts+| w:two+hundre w:ultima+actual w:unchan w:unchan+| w:up+as w:upgrad+note
      w:util+py w:valor+padrao w:varian+| w:vazia w:vender w:vendor+| w:vierne+| w:visor w:visor+de
      w:volta+| w:want+their w:webdav w:what+that w:which+we w:wiki+page w:withou+losing w:word
      w:workin w:write+up w:x86 w:zero+when w:zustan w:|+any w:|+arrow w:|+botao w:|+ci w:|+clicki
      w:|+custom w:|+dame w:|+date w:|+desde w:|+existe w:|+git w:|+given w:|+google w:|+grafic
      w:|+lab w:|+levant w:|+mapa w:|+mkdoc w:|+nadie w:|+pensam w:|+pro w:|+progra w:|+query
      w:|+resear w:|+room w:|+sincro w:|+state w:|+stop w:|+store w:|+those w:|+ticket w:|+timest
      w:|+timeta
  - weight: -0.07
    features: >
      act:ask act:compare>designs act:prove>other field:dependencies w:1+0 w:aba+de w:accent+|
      w:agrega w:algo+de w:all+way w:androi+| w:apart+from w:arabic w:around+for w:at+end w:at+old
      w:avalia+se w:baixo w:baixo+| w:barra+latera w:behave w:better+| w:biblio+de w:bottom w:broker
      w:broker+restar w:by+change w:c+leave w:cache w:cambia+toda w:campo+de w:cargo w:carrin+|
      w:cero+| w:clicka w:cloud w:codeba+from w:cola+| w:com+mil w:comand+que w:comeca w:congel
      w:cookie+banner w:cortad w:cuando+hay w:de+ajuste w:de+comuni w:de+ler w:de+lista w:de+mapa
      w:de+negoci w:de+sistem w:de+vez w:del+client w:delete+| w:descue+| w:diary+entrie w:distin+|
      w:diz+que w:doe w:done w:drawer w:drop+final w:email+from w:empeza+| w:en+histor w:en+titulo
      w:enable+| w:endpoi+that w:entera w:export+featur w:expres w:fallan w:fechar w:fetcha
      w:file+behind w:final+token w:find+export w:fine w:firmwa+| w:fit w:float w:for+export
      w:for+four w:forkin w:from+stdin w:from+zero w:funcio w:gap w:get+one w:gitign w:godot
      w:golden w:golden+file w:grande w:group+them w:grpc w:gues w:head+| w:helm w:helm+chart
      w:idea+into w:import+into w:in+backgr w:in+page w:ingred+| w:interf+| w:is+down w:is+labell
      w:is+missin w:it+on w:it+say w:japane w:labell w:late w:lector+de w:legacy w:lento
      w:let+custom w:let+us w:look w:lugar w:mai w:match+| w:me+which w:melhor+no w:memori+no
      w:menu+latera w:mira w:mirror w:module+s w:more+social w:motor+de w:moving+platfo w:musica
      w:my+head w:next+month w:nice+| w:no+lugar w:nobody+find w:not+take w:nota+fiscal w:note
      w:note+on w:number+is w:of+loadin w:of+page w:old+client w:old+domain w:on+receip w:on+row
      w:on+severa w:once+| w:one+binary w:one+handed w:only+one w:or+just w:order+histor w:orm+|
      w:other+is w:page+with w:pago+| w:para+baixo w:para+escolh w:part w:parte+| w:paying+| w:pdf+|
      w:pela+primei w:people+| w:peso w:pixel w:plausi w:plausi+| w:portat w:portug w:primei+vez
      w:promis w:propia+base w:propos w:publis+event w:pull+reques w:que+es w:quebra+quando
      w:queue+depth w:quit w:rama+de w:rating w:receip+is w:reconn+| w:recurr+| w:regrou+it
      w:replac+rest w:reques+is w:resour w:revisa w:right+after w:run+it w:runtim w:s+going
      w:s+intern w:s+only w:sabe+por w:say+to w:sdk w:seam w:second+wareho w:sensib+first
      w:sensor+readin w:sentid+que w:separa+| w:setup w:sh+| w:shape w:side+compar w:sleep w:slide
      w:sobre+como w:sorted w:sound+like w:spec+| w:split+it w:spread w:stored+as w:suit
      w:suite+leave w:table+is w:tell+from w:ten+page w:tengo w:test+for w:that+into w:them+in
      w:there+someth w:they+can w:thi+projec w:thousa w:throug+how w:throug+moving w:tidy w:tilde+|
      w:time+| w:titulo+de w:to+cut w:to+double w:to+for w:toml w:tono w:traceb w:troca+| w:try+on
      w:tv w:twelve w:unders+what w:up+afterw w:up+at w:util+| w:va w:vaga w:verdic+| w:versoe
      w:vez+que w:vite w:vs w:walk+throug w:we+say w:we+show w:what+our w:why+do w:win+| w:wishli
      w:would+have w:wrap w:yaml+| w:yarn+| w:you+expect w:you+model w:you+with w:|+agrega
      w:|+aguant w:|+attend w:|+baixa w:|+cancel w:|+catch w:|+cron w:|+divide w:|+draw w:|+fake
      w:|+golden w:|+point w:|+robo w:|+select w:|+short w:|+spec w:|+sugges w:|+tidy w:|+toda
      w:|+worker w:|+you
  - weight: -0.08
    features: >
      act:ask>documents manner:later manner:later? manner:settled manner:settled? w:1970 w:1970+|
      w:3+0 w:6 w:add+some w:al+comand w:amount+| w:approv+| w:as+1970 w:as+change w:at+all w:atribu
      w:automa w:availa w:aware w:aware+call w:ayudam w:back w:back+after w:backlo w:barra+de
      w:before+anyone w:betwee+them w:bike w:bike+| w:bill+double w:block+| w:bookin+| w:bounda+|
      w:broke w:build+them w:bus w:busca+librer w:c+| w:camada w:caminh+| w:centre+| w:change+its
      w:chapte w:choose+| w:choosi w:ci w:cien w:column+| w:compan+| w:con+su w:constr w:conta+de
      w:cope+with w:copie+| w:corrig+errata w:course+| w:custom+write w:dar+zoom w:de+cuenta
      w:de+guia w:de+nota w:descri+it w:desist w:deskto+app w:diagra w:diagra+| w:distin w:dividi
      w:docume+clas w:dry w:dry+run w:each w:edge+case w:em+csv w:en+capa w:en+portat w:en+servid
      w:ending+differ w:englis w:entien+| w:enviro+variab w:epico w:estima w:every+revisi w:exactl
      w:examen+de w:fase w:favori w:fila+entre w:findin w:fiscal w:flow w:for+api w:for+teache
      w:format+de w:from+intege w:give+up w:go+red w:graphq+| w:grow w:guia+| w:hambur w:human
      w:if+one w:in+month w:in+sideba w:indexa w:infini+scroll w:inicia w:into+one w:into+proper
      w:into+ticket w:introd w:ir w:is+pale w:it+out w:iterat w:jargon w:js w:june+| w:keep+every
      w:legend w:librar+would w:like+| w:limpa w:limpa+| w:line+ending w:list+of w:lista+vazia
      w:lista+| w:lleval w:loaded w:lodash w:longer w:many+| w:matche w:me+out w:mejor+| w:mend
      w:metade w:modern w:monore+com w:my+eye w:my+laptop w:my+whole w:name+| w:near w:new+svg
      w:no+color w:no+longer w:no+traili w:num w:num+monore w:of+scope w:of+thi w:offlin+mode
      w:one+wareho w:only+line w:outlin w:packag+count w:packag+json w:pager w:pale w:pale+grey
      w:para+calcul w:para+isso w:para+ler w:para+mostra w:pequen w:per+page w:perdem+|
      w:permit+export w:plan+compar w:plan+only w:planne+| w:playin w:podemo w:pon+numero w:por+mes
      w:possib+| w:pricin+page w:primei+| w:propri+| w:python w:que+devuel w:queria+que w:quicks
      w:quote w:rate+| w:raton w:readab+for w:recipe+box w:redond+| w:reestr w:refund+| w:region+|
      w:report+out w:reposi+num w:reshap w:resolv w:restar+| w:revisi+of w:right+now w:room
      w:salen+en w:schema w:school+| w:script+into w:se+que w:se+quedan w:search+result w:sensor
      w:shop+s w:since w:sleep+timer w:slider w:some+kind w:some+people w:someth+is w:soport w:speed
      w:spell w:staff w:stall+at w:sync+| w:syntax+| w:tela+de w:test+button w:test+it w:teste+|
      w:that+list w:them+proper w:them+so w:them+| w:thi+to w:timezo w:timezo+aware w:to+50
      w:to+reorde w:toda+vez w:tolera w:top+| w:traili+newlin w:train w:tray w:trial+| w:trocad
      w:true+| w:unico w:unit+test w:user+agent w:utcnow w:valid w:vazame w:vazame+de w:venda
      w:when+only w:which+part w:with+everyt w:work w:wrappi w:write+one w:ya w:|+ayudam w:|+barra
      w:|+client w:|+deprec w:|+design w:|+diff w:|+estoqu w:|+file w:|+from w:|+into w:|+job
      w:|+keepin w:|+lleval w:|+manual w:|+mend w:|+modern w:|+old w:|+opinio w:|+outlin w:|+pick
      w:|+plug w:|+qual w:|+reestr w:|+render w:|+reshap w:|+retry w:|+route w:|+scroll w:|+shortl
      w:|+site w:|+solo w:|+statu w:|+teache
  - weight: -0.09
    features: >
      act:alter>decisions field:embedded_systems field:embedded_systems? manner:vague manner:vague?
      w:1+8 w:8080 w:8080+| w:accept+on w:aconte w:add+commen w:add+export w:add+page w:after+i
      w:agains+its w:aguant w:ajusta+| w:api+de w:are+stored w:asked w:author w:automa+| w:best+|
      w:betwee+| w:both+set w:both+| w:brasil w:caja w:callin+each w:cambia+| w:cambio w:care
      w:cause w:cause+| w:clara w:clara+| w:claro w:coisa w:color+in w:comman+palett w:comman+|
      w:commen+to w:conexi+| w:confor w:confor+suite w:cookin w:data+over w:de+barra w:de+carreg
      w:de+csv w:de+desfaz w:de+homolo w:de+punto w:de+teste w:deadli w:defini+| w:desfaz w:diez
      w:dispos+| w:doe+pdf w:dot w:edicio w:em+toda w:empeza w:encodi w:end+to w:enlace+roto
      w:enrolm+| w:episod w:espaco w:estoqu+| w:everyo+just w:exempl w:expiry+date w:fase+|
      w:file+format w:firefo w:flat w:for+all w:for+it w:for+public w:functi+| w:get+in w:give+me
      w:given+what w:global w:grafic+de w:graph w:guesse w:guide+| w:hand w:have+them w:helped
      w:homolo w:how+could w:i+wish w:icon+mean w:image+in w:indica w:instal+step w:invali
      w:is+cancel w:is+shown w:isso+| w:it+cost w:it+was w:it+would w:local+time w:look+into
      w:lookin w:many w:metric+for w:mislea w:missin+from w:mouse+| w:my+own w:need w:new+contri
      w:newcom+get w:no+sabe w:nosso w:obliga w:of+us w:old+one w:older w:on+calend w:on+thi
      w:on+window w:opcao+de w:open+app w:open+| w:openin+second w:or+one w:other+direct w:overvi
      w:pacote w:page+in w:paquet w:para+eu w:pedir+cita w:people+will w:persis w:pizza+| w:planni
      w:plante w:plenty+of w:plugin w:pode+ir w:poke w:progra+de w:propia w:propio+| w:qual
      w:que+cambia w:random w:range w:re+openin w:regist+no w:replic w:resche w:s+mislea w:salvar
      w:screen+work w:sell w:servic+propio w:servic+worker w:sessio+length w:settin+| w:severa+|
      w:sh w:simila w:sin+conexi w:single w:site+genera w:sketch w:soma w:sort+that w:spin w:spring
      w:step+at w:step+three w:stretc w:su+propia w:succes w:svelte w:take+over w:tap w:task+|
      w:tauri w:that+do w:that+two w:them+publis w:they+d w:thin w:thing+to w:titulo w:to+addres
      w:to+backup w:to+build w:to+end w:to+it w:to+write w:token+de w:total+| w:up+| w:update+|
      w:uso w:vamo+abrir w:video+call w:view+for w:vista+de w:want+someth w:we+ll w:whatev+get
      w:when+my w:winter w:wire w:with+its w:with+per w:with+screen w:with+shared w:withou+mouse
      w:write+that w:write+tutori w:|+adapta w:|+after w:|+conser w:|+cut w:|+fail w:|+focu
      w:|+genera w:|+got w:|+media w:|+partne w:|+plenty w:|+push w:|+rebuil w:|+s3 w:|+se
      w:|+sketch w:|+track w:|+volunt w:|+wirefr
  - weight: -0.1
    features: >
      act:devise>designs term:defences term:defences+ w:00+| w:4+0 w:60 w:80 w:agenda w:alphab
      w:antigo+| w:apaga w:arrast+| w:artist w:as+opcoe w:ast w:ast+| w:atra w:audiob w:beat w:bien
      w:both+use w:box+| w:cambio+| w:caught+| w:clas+| w:cold w:cold+| w:collec w:coluna
      w:como+texto w:compar+two w:compla w:confer w:confli w:consul+por w:contra+| w:cope+| w:cut+|
      w:cypres w:da+lista w:da+loja w:data+| w:day w:de+imagen w:de+redond w:de+saida w:defini
      w:deja w:dejalo w:desemp w:design+system w:diagno+| w:dice w:do+to w:do+| w:doe+not w:doe+|
      w:donde+deberi w:draft w:duckdb w:emit w:encode w:encode+| w:end+in w:every+time w:examen
      w:exampl+| w:export+are w:extend w:feel+that w:fine+| w:fire w:for+missin w:for+order w:frozen
      w:get+caught w:giro+tela w:gone w:good+| w:here+| w:host w:how+we w:i+do w:i+try w:imagen
      w:in+client w:index w:ingle w:instea+of w:instru+for w:intege w:intere+| w:into+it w:is+broken
      w:is+gone w:is+misspe w:it+as w:ja w:keep w:keep+going w:leftov w:ligado w:line+| w:lint+|
      w:list+by w:listad w:listad+de w:live+in w:mailbo w:mainta w:making+their w:marco+| w:matrix+|
      w:misspe w:model w:modulo+de w:next w:no+reason w:nota+del w:nothin+to w:of+rail w:one+settin
      w:one+| w:opcoe w:or+do w:or+on w:pago w:palett w:pantal+de w:para+quem w:parcel w:parece
      w:parsin w:partie w:playwr w:precis+aceita w:preset w:preset+| w:priori+| w:public+api
      w:puedan w:quando+giro w:que+produt w:querem+que w:rail+monoli w:raise w:really+need w:recomp
      w:report+back w:resear w:revisi w:rustdo w:s+just w:se+entien w:segfau w:sei w:sellin w:set
      w:set+up w:settle+| w:silenc w:so+they w:someth+for w:split w:statem w:statu+is w:still+downlo
      w:stoppe w:summar w:take+it w:text+on w:texto+| w:thi+releas w:tiempo+| w:tiene+sentid
      w:to+find w:to+instal w:toda+as w:today+s w:toggle+in w:toque w:toque+| w:tree+in w:ts
      w:turn+my w:turno w:two+of w:up w:usar w:vivir+logica w:vue+| w:we+ask w:weekly+| w:which+are
      w:wordin+| w:workin+| w:z w:|+acros w:|+also w:|+at w:|+bring w:|+button w:|+compil w:|+corrig
      w:|+covera w:|+dejalo w:|+donde w:|+driver w:|+durati w:|+guarda w:|+improv w:|+invest
      w:|+mentio w:|+nobody w:|+ordena w:|+out w:|+raise w:|+refact w:|+regist w:|+restru w:|+revisa
      w:|+segfau w:|+servic w:|+snapsh w:|+some w:|+sort w:|+strang w:|+true w:|+turn w:|+unread
      w:|+video
  - weight: -0.11
    features: >
      field:analytics? field:search_engines field:search_engines? last:mend w:200+zoom w:45 w:8+|
      w:99 w:aba w:accept+criter w:add+side w:adding w:afterw w:afterw+| w:alarm w:algo+que w:almace
      w:append w:arrow w:as w:asking+for w:at+200 w:bar+| w:be+one w:be+rerun w:bigger
      w:bigger+compan w:blueto+| w:boton w:budget+| w:cada+versio w:campo w:casa+| w:case
      w:change+how w:cobert w:con+ejempl w:copyri w:copyri+year w:correc w:corrig w:custom+say
      w:de+codigo w:de+config w:de+devolu w:de+fila w:demai w:dia+del w:dictio w:die+| w:difere
      w:diff+| w:do+for w:do+we w:dot+| w:double w:each+releas w:each+team w:errata w:featur+|
      w:file+from w:flaky w:flask w:for+same w:for+us w:free+tier w:friday+| w:gauge w:get+rid
      w:grado w:grocer+| w:haga w:half+want w:head+office w:health w:health+endpoi w:help+people
      w:how+do w:http+client w:hypoth w:i+ll w:imagin w:import+de w:in+my w:in+wrong w:indepe+|
      w:indice w:invent w:is+ignore w:it+so w:iten w:join w:json+column w:killed w:killed+| w:lab
      w:lay+out w:leak w:leak+in w:leave+| w:left+| w:list+| w:look+like w:loyalt+scheme w:m+tempte
      w:maquin+| w:mayore w:mayore+no w:mismo w:mode+that w:modo w:modulo+| w:move+them w:must+have
      w:my+downlo w:negoci+de w:never+reconn w:new+| w:newlin+| w:no+hay w:nothin w:object+storag
      w:of+it w:old+| w:one+page w:operat w:other+| w:pasa w:perder w:petici+de w:planif w:plenty
      w:precis+de w:printe+| w:pro+| w:projet w:que+gente w:que+hacer w:quiero+que w:rank+them
      w:reconn+once w:remove+dead w:repeti w:replay w:rework+it w:rid w:rid+of w:rodar w:s+api
      w:s+at w:safari w:same+thing w:scheme w:set+of w:shorte w:should+someon w:side w:slice w:so+it
      w:so+much w:sold+out w:solve w:someho w:someho+| w:storag+| w:street w:stuck w:stuck+at
      w:studio w:suma w:summer w:suppor w:svg+| w:swap w:taking w:talk w:tempte w:tempte+to
      w:test+really w:teste+para w:there+are w:they+should w:thi+thing w:ticket w:tier w:to+left
      w:to+public w:to+uuid w:token+never w:touch w:track w:traduc w:transp w:tui w:turn+out
      w:turno+| w:tutori+that w:user+want w:vale w:vista w:voce+organi w:volume w:volunt+need
      w:want+more w:watche+| w:we+could w:we+need w:web+blueto w:wirefr w:worst w:yester+s
      w:|+averig w:|+blank w:|+carry w:|+deja w:|+descri w:|+encuen w:|+es w:|+guide w:|+hay
      w:|+idea w:|+imagin w:|+pause w:|+quai w:|+remove w:|+review w:|+rodape w:|+someon w:|+talk
      w:|+traduc w:|+whatev
  - weight: -0.12
    features: >
      act:alter>requirements act:examine>requirements field:operations last:write w:16 w:200 w:50
      w:all+our w:anidad w:anidad+| w:ao+mesmo w:aparec+como w:aponta+proble w:arrast w:audio
      w:bank+statem w:banner+is w:bate+com w:big+step w:bindin w:blanco w:blank w:browsi w:builde
      w:button+| w:carreg w:cart w:catch+up w:chart+| w:cheape w:cita+| w:classe+| w:client+en
      w:code+out w:codigo+| w:conclu w:consol+log w:coorde w:correc+| w:could+read w:coupon w:ctrl+c
      w:custom+to w:databa w:de+acceso w:de+que w:deep w:do+sistem w:done+mean w:dos+| w:drop+|
      w:earlie w:en+blanco w:essa w:everyt+in w:exactl+one w:feed+reader w:ficam w:fixtur w:for+app
      w:get+someon w:global+single w:headph w:hoster+need w:i+could w:inform+| w:integr+test
      w:is+single w:issue+| w:item+| w:java w:kafka w:kitche+| w:know+it w:langua+| w:last+releas
      w:last+row w:leave w:lift w:load+| w:local+disk w:mandal w:mas w:mean+for w:mese w:mesmo+tempo
      w:messag+| w:motor w:moved w:my+hand w:nginx w:no w:of+text w:of+their w:one+short w:page+so
      w:paused w:paused+| w:pena w:pictur+| w:precio w:price+are w:progra w:protob w:protob+|
      w:reconc w:refres+| w:renew w:repres w:rotate+phone w:roto w:row+of w:s+bookin w:s3
      w:script+that w:se+guarda w:se+pierde w:search+find w:seat w:sideba+| w:sign+up w:sistem+de
      w:somewh w:sort+out w:sound w:squash w:static+site w:teach w:tempor+| w:tenant w:terrib
      w:teste+do w:text+| w:that+they w:thing+| w:thinki+they w:timer+| w:to+renew w:until+it
      w:use+| w:usuari+no w:what+done w:while w:you+rotate w:zsh+| w:|+both w:|+ctrl w:|+evalua
      w:|+everyt w:|+green w:|+group w:|+instal w:|+librer w:|+mandal w:|+merge w:|+note w:|+percen
      w:|+reconc w:|+send w:|+suite w:|+tela w:|+teste w:|+there w:|+troca
  - weight: -0.13
    features: >
      field:analytics w:00 w:30+second w:404 w:acros+whole w:all+in w:also w:ano+| w:api+refere
      w:attrib w:baseme w:beginn w:bookin w:breaki+| w:caso+raro w:co w:como w:conten+| w:create
      w:cuaren w:cuaren+petici w:de+api w:de+login w:de+migrac w:de+rastre w:demasi w:deveri+ser
      w:docker+image w:each+run w:escala w:eu w:every+second w:eviden+| w:exif w:field+| w:flight+|
      w:geocod w:get+throug w:giro w:go+back w:gorout w:gorout+leak w:green+dot w:growin+| w:hace
      w:hash w:here+s w:heroku w:herram w:improv w:in+baseme w:is+parsed w:kanban+board w:keep+both
      w:keep+sellin w:know+where w:latera+| w:ledger+to w:listen w:loadin w:loan w:logger w:lote
      w:love w:low w:me+same w:me+your w:migrat w:minute+| w:modo+oscuro w:month w:move+us w:nada
      w:new+tab w:nothin+check w:of+render w:on+to w:one+slot w:opcao w:open+on w:opinio
      w:order+number w:orient+| w:oscuro w:our+slack w:out+as w:out+for w:parsed w:passwo+in
      w:please+sort w:png w:pouca w:practi w:put+togeth w:que+entra w:queria w:rather w:rather+than
      w:rebuil w:recent w:redise w:run+on w:scrub w:securi+tab w:semana w:serie w:server+can
      w:seven+| w:shared+core w:shop+owner w:should+open w:show+me w:si+rama w:someon+with w:starte
      w:step+| w:still+call w:subtit w:swap+shift w:tabela w:tangle w:tell+what w:text+is w:texto
      w:that+i w:that+way w:tienda w:to+match w:to+offer w:tool w:up+when w:user+get w:v2 w:vacia
      w:versu w:wait+| w:we+get w:weathe+api w:well+as w:whole+app w:yarn w:you+get w:zoom+para
      w:|+edge w:|+help w:|+just w:|+live w:|+podcas w:|+queria w:|+redise w:|+star w:|+their
  - weight: -0.14
    features: >
      act:make>other manner:opinion manner:opinion? manner:upheaval manner:upheaval? w:24 w:acros+my
      w:amount w:are+naive w:at+time w:baixa w:batter w:bug+| w:call+it w:called w:choose w:com
      w:comuni w:confun w:criter w:css w:cumple w:curren+throug w:curren+| w:custom+keep
      w:custom+would w:dashbo w:date+for w:de+memori w:de+plano w:deve w:doing+that w:drag w:drawn
      w:durati+| w:each+of w:en+mapa w:enemie w:esse w:estati w:estour w:everyt w:fixtur+| w:flashc
      w:focu w:for+people w:for+thi w:form+| w:four+copie w:from+their w:get+drawn w:goe+| w:have+it
      w:hay+solo w:hit w:image+will w:in+api w:in+half w:in+json w:in+thi w:interc w:interf
      w:it+into w:know+how w:landin w:landin+page w:linha w:lint w:ll+do w:login+page w:malfor
      w:manual+| w:migran w:naive w:naive+local w:not+finish w:not+start w:not+trust w:of+file
      w:online+| w:orderi w:orderi+| w:our+test w:our+timest w:overla w:patien+can w:people+do
      w:perceb w:power+user w:proble+| w:proper w:public+holida w:pull+transc w:read+our
      w:readme+table w:readme+| w:reason+| w:refere+| w:regrou w:resume w:saida w:say+she w:schedu+|
      w:sectio+| w:ship w:someon+who w:song w:sort+them w:spread+| w:sprint w:stage w:store+zone
      w:stored w:tab w:there w:these+icon w:they+re w:three+plan w:thrott w:throug+wall w:thumbn+|
      w:timest+are w:to+say w:to+utc w:tocar w:tokyo w:tokyo+| w:trabaj w:transc+out w:upgrad+|
      w:use+thi w:varia w:versio+1 w:walk w:weekly w:what+did w:what+goe w:whethe+they w:win
      w:with+depend w:with+two w:|+batter w:|+deskto w:|+enemie w:|+escape w:|+everyo w:|+meu
      w:|+migran w:|+nosso w:|+price w:|+regrou w:|+six w:|+transl w:|+treat w:|+try
  - weight: -0.15
    features: >
      act:ask>requirements w:17 w:acesso+| w:action w:adapta w:alread+| w:arredo w:backup+| w:bate
      w:bateri w:budget w:canva w:chop w:cmd w:commit+| w:commun w:cpu+use w:da+conta w:de+arquiv
      w:deal w:do+what w:due w:each+has w:ejempl+de w:en+movil w:estoqu w:eviden w:fixed+|
      w:follow+it w:for+flight w:for+good w:free+| w:friday w:from+databa w:from+| w:hacer+|
      w:have+severa w:hazlo w:hold+key w:if+we w:imposs w:inclui+| w:integr w:into+three w:its+own
      w:kind w:kind+of w:lado+| w:mal w:me+timeli w:memory+leak w:metron w:minuto+| w:move+to
      w:mutati w:my+readin w:n w:newcom w:no+idea w:nobody w:not+find w:notebo+| w:null w:of+our
      w:one+run w:option+| w:or+are w:ought+to w:pad w:paid+templa w:para+lancar w:paragr+| w:pesqui
      w:pi+| w:pide w:planil w:pollin w:pool w:primer+| w:proble w:promet w:que+precis w:recipe+|
      w:redact w:rename w:rerun w:saber w:scenar w:script w:slack w:slot+| w:so+that w:someth
      w:stale w:stall w:stand+out w:subscr+| w:them+to w:thi+week w:till+must w:timeli+to w:to+scrub
      w:tsx+| w:ultima w:used+by w:utc+| w:van w:we+let w:we+only w:when+shop w:whenev w:with+them
      w:work+with w:would+be w:|+accoun w:|+bateri w:|+chop w:|+cronom w:|+hazlo w:|+inclui
      w:|+melhor w:|+redact w:|+sessio w:|+test w:|+tiene w:|+till w:|+while w:|+whoeve w:|+wire
      w:|+ya
  - weight: -0.16
    features: >
      field:system_structure w:aparec w:aparte+| w:as+its w:audit+| w:billio+row w:binary+| w:byte
      w:can+do w:carve w:catego+| w:closin w:como+modela w:contar w:cortam w:cost+| w:coveri
      w:crate+| w:de+produt w:error+messag w:far w:faz w:ficar w:filtro+de w:for+new w:foto+de
      w:from+my w:growin w:guessi w:guide w:heic w:heic+| w:high w:if+so w:inner w:jump+to w:leafle
      w:let+third w:level w:list+them w:mao w:marco w:mas+client w:meno+| w:my+tablet w:not+work
      w:people+delete w:people+with w:pipeli w:pnpm w:podcas+player w:preco w:princi+| w:que+cortam
      w:razona w:ready w:review+my w:routin w:se+perdem w:segura w:sitema w:social w:someon+to
      w:sort+it w:stream w:subcom w:talk+me w:tarea w:text+file w:than+one w:their+| w:though+they
      w:tilde w:to+book w:to+each w:to+| w:usabil w:user+storie w:vault w:walkth w:with+fake w:would
      w:zsh w:|+acha w:|+aponta w:|+carve w:|+find w:|+inject w:|+long w:|+memory w:|+public w:|+set
      w:|+tag
  - weight: -0.17
    features: >
      act:alter act:alter>designs act:devise>term act:make>documents field:databases? last:ask
      w:abando+| w:abrir+arquiv w:active w:add+it w:agora w:almace+| w:altern+to w:aos w:as+one
      w:at+3 w:base+de w:bin w:cofoun w:comma w:como+voce w:conta w:copie+of w:custom+record
      w:de+meno w:del+pie w:depth w:despue w:domain w:each+other w:early w:editio w:electr w:existe
      w:faq w:for+forty w:habit w:has+to w:hash+| w:histor+| w:idea+| w:in+new w:in+their
      w:inteir+em w:intere w:is+wall w:it+is w:it+right w:it+take w:linter w:logica w:logica+de
      w:login w:mapa+| w:markdo w:meno w:merge+| w:migrac w:minimo w:monday+| w:mum w:my+cofoun
      w:my+mum w:need+printa w:newest+first w:next+to w:no+change w:novo w:on+login w:order+in
      w:ought w:our+user w:own+copy w:party+author w:past w:piece w:poe w:pr w:progre+bar
      w:puede+hacer w:que+adivin w:quiet w:real w:redire w:reques+| w:scenar+for w:sensib+|
      w:ship+these w:shoppi w:shortl w:shuffl w:simula w:so+we w:somewh+sensib w:spinne w:stat
      w:sube w:thi+change w:time+out w:time+zone w:to w:toast w:toca w:traili w:tuesda w:wake w:wish
      w:year+| w:yet w:|+escrev w:|+faz w:|+gente w:|+muda w:|+offer w:|+on w:|+permis w:|+poe
      w:|+sem w:|+shuffl w:|+spinne w:|+sube w:|+todo w:|+token w:|+transf w:|+upload w:|+vale
      w:|+why
  - weight: -0.18
    features: >
      act:ask>checks act:examine>decisions act:mend>documents last:alter w:0+| w:4+| w:around
      w:as+tabela w:ask+| w:back+| w:backgr+| w:bounda w:calend w:caught w:commit w:crash+on
      w:cron+| w:dato+| w:deberi+vivir w:descar+| w:docstr w:enough+for w:entreg+| w:esa+pantal
      w:escrev w:favico+404 w:fazer w:fila+| w:four w:freeze w:from+there w:fuera+| w:funcao w:hacer
      w:higher w:in+file w:in+setup w:intern w:it+by w:kitche w:lado w:loud w:median+| w:nice w:now
      w:number+on w:object+| w:only+have w:orient w:parser+choke w:play w:pon w:pr+| w:record
      w:refact w:roteir w:second w:shut w:simpli w:tambem w:thermo w:to+back w:toggle w:too+|
      w:transc w:up+on w:ve w:vivir w:volunt w:with+react w:writte w:yoga+sessio w:|+acerta w:|+go
      w:|+pon w:|+quero w:|+rework w:|+settle w:|+simpli w:|+stored
  - weight: -0.19
    features: >
      act:alter>term act:write>documents field:localisation? last:compare w:1+4 w:access
      w:add+health w:after w:ajusta w:aponta w:assume w:bom w:bun w:cambia w:carrin w:cli w:corrid
      w:daemon w:de+dato w:de+segura w:de+xml w:del+monoli w:do+someth w:doing w:double+| w:env+var
      w:for+our w:from+our w:going+from w:gpu w:have+one w:honest w:import+| w:is+| w:isso w:json
      w:kanban w:login+endpoi w:modela w:negoci w:note+to w:off+centre w:on+badge w:on+call
      w:on+empty w:our+error w:our+five w:pagina+| w:pane+| w:para+valida w:percen+| w:pin+down
      w:prefer w:report+| w:run+of w:salen w:saved w:sessio+timer w:settin+page w:start w:start+on
      w:switch+to w:timest w:to+merge w:to+readme w:topic w:topic+per w:treino w:type w:vale+pena
      w:var w:versao+| w:view w:view+of w:voce w:where w:|+ajusta w:|+backfi w:|+code w:|+deploy
      w:|+fix w:|+half w:|+i w:|+mira w:|+or w:|+quick w:|+saca w:|+visito w:|+word
  - weight: -0.2
    features: >
      manner:fault+ w:anyone+who w:are+not w:are+we w:bash w:broken w:busca w:can+i w:can+you
      w:case+| w:cero w:compil w:could+blind w:counci w:de+horari w:de+reserv w:discou w:down+what
      w:empiez w:encuen w:export w:few w:field w:final w:garden w:guia w:here w:http w:hunt
      w:icon+is w:if+someon w:just+fix w:label w:light w:listin w:make+it w:match w:mejora w:mitad
      w:not w:possib w:previe+| w:probar+ante w:profil+page w:que+hay w:quebra w:rank w:real+|
      w:rent w:respec w:rework w:scrape w:sem+intern w:setup+prompt w:showin w:sidewa w:statu
      w:stop+| w:story w:tell+me w:that+| w:thumbn w:to+store w:tour+for w:undo+| w:utc w:what+are
      w:who+can w:yet+| w:|+desenh w:|+emoji w:|+hunt w:|+keep w:|+langua w:|+login w:|+mejora
      w:|+rank w:|+respec w:|+survey w:|+tell
  - weight: -0.21
    features: >
      act:write>requirements w:abando w:admin+page w:any+more w:c w:chunk w:cita w:clippy w:code+it
      w:common w:compon w:cost w:cronom w:de+notifi w:decent w:design w:devtoo w:devtoo+| w:discon
      w:do+they w:esa w:exampl w:fila w:get+us w:habria w:habria+que w:has+wrong w:help+articl
      w:how+should w:i+only w:import+in w:it+to w:like+our w:minute w:monoli+into w:mush w:narrow
      w:number+in w:objeti w:on+any w:ordena w:our+librar w:parser w:perdem w:please+| w:por+evento
      w:postgr+| w:proces+de w:que+caso w:rama w:raro w:rastre w:rs+| w:seen w:size+| w:summer+|
      w:three w:time+in w:to+ask w:to+mush w:transl w:tree+of w:unused+import w:usual w:vivo
      w:wall+of w:watche w:when+i w:when+player w:when+you w:zoom+| w:|+break w:|+diz w:|+log
      w:|+objeti w:|+rename w:|+shop w:|+tengo w:|+typo w:|+vivo
  - weight: -0.22
    features: >
      manner:tiny manner:tiny? w:1+2 w:2 w:alone w:alone+| w:assert w:backof+| w:becaus+we w:bit
      w:blueto w:catalo+| w:classe w:coisa+| w:coming w:consol w:dar w:doe+it w:engine+| w:enter
      w:get+around w:github w:glance w:green w:ha w:how+to w:ingred w:inject w:it+from w:it+one
      w:lay w:ll w:lo+que w:maquin w:or+how w:patter w:pi w:planne w:porque w:portat+| w:presup+|
      w:readme w:repair w:retry+failed w:seguri w:sensit w:sessao+de w:shaky w:shaky+hand w:shop
      w:sincro w:size w:state w:that+take w:three+| w:turn+thi w:view+| w:will+not w:wrote w:zone+|
      w:|+docume w:|+lay w:|+mi w:|+plu w:|+repair w:|+reques w:|+tenant w:|+that w:|+though
  - weight: -0.23
    features: >
      act:devise>other field:user_interfaces+ last:settle w:at+glance w:buildi w:by+custom
      w:change+on w:clock+| w:cola w:color w:come w:daily+| w:doming w:doming+| w:down w:fake+clock
      w:favico w:file+| w:first+versio w:fixed w:horari+| w:in+1 w:indepe w:is+one w:is+still w:kill
      w:laptop w:length w:lower+than w:matchi w:matrix w:memori w:mid w:paragr w:pixel+lower
      w:prepar w:price w:qualqu+coisa w:redond w:right+there w:saca w:script+de w:shortc w:suite
      w:task w:tell+whethe w:ticket+| w:till w:to+releas w:to+work w:usa w:ve+alread w:we+have
      w:what+change w:wrong w:|+avalia w:|+groupe w:|+host w:|+prepar w:|+tokeni
  - weight: -0.24
    features: >
      act:write w:adapte+| w:around+| w:backgr w:charac+| w:conseg+fazer w:desenh w:do+about
      w:durati w:em+cada w:especi w:exchan+rate w:fail w:filter+| w:from+one w:it+all w:like+to
      w:locall w:locall+| w:login+button w:lower w:mac w:opcion w:pane w:playli+| w:por w:por+de
      w:printa w:shard w:slip w:solved w:speech w:tag+| w:take+minute w:that+return w:third+partie
      w:to+answer w:to+send w:twice+when w:up+to w:wordin w:|+consol w:|+decide w:|+essa w:|+expose
      w:|+here w:|+put w:|+see w:|+shard w:|+tab
  - weight: -0.25
    features: >
      act:devise field:system_structure+ manner:wish+ mood:question w:actual w:androi w:back+end
      w:backfi w:beside w:check+if w:choke w:choke+on w:cover+it w:ctrl w:discov+| w:draggi w:edge
      w:escape w:etsy w:etsy+s w:famili w:fix w:gantt+view w:has+its w:is+wrong w:its w:meal
      w:pixel+| w:primer w:public w:reserv+en w:reword+them w:room+| w:sample+| w:sessio w:table
      w:tamanh w:token+| w:uno+| w:wareho w:what+thi w:while+we w:|+anyone w:|+depend w:|+it
      w:|+nada w:|+start
  - weight: -0.26
    features: >
      object:designs w:adapte w:adivin w:are+missin w:conser w:csv w:decide+what w:depend w:diz
      w:each+time w:escrit+| w:going+to w:grafic w:has+old w:hay w:is+too w:latera w:link+to w:me
      w:moving w:only+find w:our+markdo w:packag+| w:pagina w:princi w:rail w:reconn w:reorde+|
      w:rodape+da w:sentid w:skip w:sola+| w:stumbl w:stumbl+| w:su+base w:tela+| w:tem+que
      w:thi+one w:tiempo w:use+them w:util w:v1 w:volta w:we+can w:we+ve w:weathe w:|+list w:|+make
      w:|+saldo
  - weight: -0.27
    features: >
      act:ask>decisions field:games object:documents w:25 w:allowe w:allowe+to w:answer+its w:anyone
      w:archit w:argume w:badly w:build w:day+| w:de+pagina w:dead w:dos+campo w:evento+| w:genera
      w:i+have w:in+wiki w:invoic w:jump w:licenc w:mean+| w:nothin+is w:notici w:of+commen
      w:own+messag w:pie w:pin+| w:pone w:refill w:sincro+| w:strang+can w:tag w:ten w:them+into
      w:thread w:unit w:varian w:vue w:way+to w:where+you w:|+automa w:|+diagno w:|+round
  - weight: -0.28
    features: >
      w:5+| w:all+other w:alongs w:button+is w:come+back w:contro+| w:dark+mode w:de+portad w:emoji
      w:escrit w:in+second w:invest w:ligado+| w:nueva w:on+phone w:page+| w:partid w:player w:pushe
      w:record+| w:reword w:sort w:there+| w:to+our w:two+pixel w:two+| w:when w:when+there
      w:where+it w:|+busca w:|+event w:|+pushe w:|+reword
  - weight: -0.29
    features: >
      act:alter>findings w:1 w:break+| w:calcul+de w:calend+| w:combin w:count+as w:cuatro w:cut
      w:deprec w:for+small w:grey+| w:ignora w:jogo w:kit w:level+| w:modulo w:pessoa w:presup
      w:readin w:rearra w:receta w:redise+| w:render+| w:result w:rodape w:rs w:select w:slot w:tell
      w:though w:warnin+| w:|+before w:|+create w:|+entreg w:|+has w:|+not w:|+reorga
  - weight: -0.3
    features: >
      act:examine>findings act:make>decisions act:settle>term w:anadir w:button w:cancel w:charac
      w:crate w:daily w:dark w:do+not w:find w:first+run w:flood w:image+| w:intern+| w:interv
      w:iphone w:let+people w:link+| w:lista+de w:newest w:produt w:que+se w:red+| w:sem w:snapsh
      w:surviv w:tutori w:which+should w:widget+| w:write+help w:|+how w:|+please w:|+readme
      w:|+script w:|+user w:|+would
  - weight: -0.31
    features: >
      act:compare>other w:acha w:backof w:best w:copie w:filtro w:head w:inclui w:misse w:my+note
      w:object w:plan w:plano+de w:rule+| w:run+tour w:sqlite w:teste w:treat w:when+it w:wiki+|
      w:|+with
  - weight: -0.32
    features: >
      act:ask>designs field:cloud_costs? field:documentation? w:banner w:behind w:existi w:go
      w:hardly w:is+two w:les w:on w:playli w:price+| w:privat+| w:prompt w:region w:retry w:salon
      w:second+| w:securi+camera w:some+of w:user+do w:waitli w:yoga w:|+define w:|+hardly
      w:|+necesi w:|+so
  - weight: -0.33
    features: >
      w:12+| w:fill+in w:font+| w:gantt w:leitur w:make w:md+| w:please w:power w:presen w:reader
      w:settle w:so w:there+s w:toolba w:trip w:viewer w:|+report
  - weight: -0.34
    features: >
      field:user_interfaces w:capa w:define w:horari w:md w:more+| w:need+full w:on+our w:pricin
      w:refund w:should+own w:system+| w:tabla+| w:thinki w:tour w:well w:|+which
  - weight: -0.35
    features: >
      field:system_structure? w:as+well w:badge+| w:batch w:blind w:cope w:from+acros w:grocer
      w:in+editor w:keep+asking w:leitor+de w:not+tell w:player+| w:resize w:s+no w:s+right w:seven
      w:should w:stray w:time w:|+colour w:|+give
  - weight: -0.36
    features: >
      w:acros w:be+in w:behind+| w:build+it w:date w:depend+inject w:free w:give+it w:how
      w:keep+breaki w:linea w:necesi w:now+| w:order+| w:pixel+off w:point w:por+que w:reason
      w:reload w:sai w:store w:templa+| w:well+| w:|+includ w:|+pessoa
  - weight: -0.37
    features: >
      field:interfaces_between_programs+ w:before+i w:discon+| w:discov w:footer w:mouse w:perde
      w:se w:timeta w:todo+| w:two w:typo w:|+what
  - weight: -0.38
    features: >
      w:4 w:cuando w:curren w:ejempl w:empty w:font w:forty w:line w:map w:monore w:progre w:restar
      w:uuid w:which w:why+| w:|+lexer w:|+rewrit
  - weight: -0.39
    features: >
      w:apunta w:at w:at+once w:can+read w:column+in w:drop w:exerci w:i+ve w:of+listin w:que+|
      w:reorga w:requir+| w:sideba w:unused w:|+admin w:|+forgot w:|+three
  - weight: -0.4
    features: >
      longer:6 w:ano w:en+dos w:offer w:pausa w:pausa+| w:sign+in w:them+on w:unders w:|+reorde
  - weight: -0.41
    features: >
      field:user_interfaces? w:barra w:centre w:cli+| w:cuadra w:evento w:in+| w:know+what w:ou
      w:output w:portad w:redux w:troca w:versio
  - weight: -0.42
    features: >
      act:compare w:badge w:counte w:deskto w:diff w:editor+| w:fill w:going w:it+possib w:old
      w:|+pin
  - weight: -0.43
    features: >
      act:describe last:make w:cursor w:functi w:memory w:mornin w:streak w:toolti w:visual w:|+my
      w:|+pressi
  - weight: -0.44
    features: >
      field:localisation w:break w:can+only w:decima w:decima+| w:groupe w:groupe+by w:lose+their
      w:merge w:on+each w:tokeni w:unidad w:unidad+| w:waitin w:worth
  - weight: -0.45
    features: >
      field:mobile w:bar w:billin w:breaki w:circul w:contri w:editor w:filter w:mes+| w:percen
      w:who+s w:|+every
  - weight: -0.46
    features: >
      manner:fault manner:fault? object:decisions w:aument w:detect w:mapa w:saved+| w:to+run w:tre
      w:undo w:|+aument w:|+integr w:|+lo
  - weight: -0.47
    features: >
      field:performance? w:crashe w:engine w:listin+| w:me+where w:santa w:secret+santa w:tabla
      w:timeou w:wall
  - weight: -0.48
    features: >
      w:cancel+| w:case+sensit w:entien w:headin w:mejor w:mode+| w:react w:sensit+| w:|+actual
  - weight: -0.49
    features: >
      field:databases+ term:anyone_at_all w:core w:is w:langua w:link+is w:primar w:too w:|+have
  - weight: -0.5
    features: >
      w:below w:image w:loop+| w:module w:servic+de w:versao
  - weight: -0.51
    features: >
      w:12 w:bug w:cookie w:decisi w:everyo+s w:funcio+sin w:idea w:primei w:shift w:what w:you+d
  - weight: -0.52
    features: >
      w:game w:sabe w:stick
  - weight: -0.53
    features: >
      w:becaus w:log+in w:manual w:melhor w:read+from w:step w:tempo
  - weight: -0.54
    features: >
      field:testing field:testing? w:anybod w:come+out w:first w:highli w:tiene w:vez+| w:wiki
      w:|+como
  - weight: -0.55
    features: >
      act:settle w:change+| w:main w:quando w:sensib w:should+be w:widget w:|+who
  - weight: -0.56
    features: >
      field:performance w:api w:by+side w:finish+| w:passwo w:rewrit w:sample w:side+by w:|+passwo
  - weight: -0.57
    features: >
      w:calcul w:cron w:estado w:lista w:menu w:node w:recipe w:releas w:restor w:under w:zoom
  - weight: -0.58
    features: >
      w:conver w:descri
  - weight: -0.59
    features: >
      w:forgot w:grey w:large w:pressi w:red
  - weight: -0.6
    features: >
      w:animat w:februa w:format w:|+cookie
  - weight: -0.61
    features: >
      field:law field:law? w:half w:have w:help w:ignore w:or w:pagina+de w:pedido+| w:round
      w:what+should
  - weight: -0.62
    features: >
      w:proces w:scroll w:tile w:|+secret
  - weight: -0.63
    features: >
      field:distributed_work? w:catalo w:for+| w:podcas w:say w:tree
  - weight: -0.64
    features: >
      manner:tiny+ w:own w:year
  - weight: -0.65
    features: >
      w:gente w:packag w:|+billin
  - weight: -0.66
    features: >
      field:games? w:0 w:can+see w:export+| w:import w:missin w:multip w:tsx
  - weight: -0.67
    features: >
      w:icon w:timeli w:worker w:|+get w:|+logo
  - weight: -0.68
    features: >
      w:10 w:ultimo
  - weight: -0.69
    features: >
      last:devise w:their+first
  - weight: -0.71
    features: >
      act:describe>other field:product_planning field:product_planning?
  - weight: -0.72
    features: >
      field:accessibility
  - weight: -0.73
    features: >
      w:zero
  - weight: -0.74
    features: >
      w:entreg w:feel w:passwo+link
  - weight: -0.75
    features: >
      w:no+se
  - weight: -0.76
    features: >
      w:logo w:loop
  - weight: -0.78
    features: >
      w:5
  - weight: -0.79
    features: >
      w:get+it
  - weight: -0.8
    features: >
      w:lexer w:stock w:warnin
  - weight: -0.81
    features: >
      w:api+key w:why
  - weight: -0.82
    features: >
      act:settle>other object:requirements w:system
  - weight: -0.83
    features: >
      w:schedu
  - weight: -0.84
    features: >
      w:forgot+passwo w:recurr
  - weight: -0.85
    features: >
      w:betwee w:kotlin
  - weight: -0.86
    features: >
      w:differ+|
  - weight: -0.87
    features: >
      w:these
  - weight: -0.89
    features: >
      w:better w:layout
  - weight: -0.9
    features: >
      w:alread w:colour w:item w:reorde
  - weight: -0.97
    features: >
      w:corner
  - weight: -0.99
    features: >
      w:like
  - weight: -1.0
    features: >
      field:accessibility?
  - weight: -1.05
    features: >
      w:count
  - weight: -1.06
    features: >
      w:vez
  - weight: -1.07
    features: >
      w:catego w:what+s
  - weight: -1.08
    features: >
      w:releas+|
  - weight: -1.09
    features: >
      w:rule
  - weight: -1.2
    features: >
      w:list
  - weight: -1.27
    features: >
      w:finish
