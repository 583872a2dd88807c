# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.37
bands:
  - weight: 3.28
    features: >
      field:credentials?
  - weight: 2.69
    features: >
      field:privacy?
  - weight: 2.66
    features: >
      w:url
  - weight: 2.12
    features: >
      field:identity field:identity?
  - weight: 2.09
    features: >
      term:who_may_do_what?
  - weight: 1.98
    features: >
      field:privacy
  - weight: 1.95
    features: >
      field:payments?
  - weight: 1.93
    features: >
      term:proof_of_who_you_are?
  - weight: 1.86
    features: >
      w:html
  - weight: 1.85
    features: >
      w:door
  - weight: 1.7
    features: >
      field:security field:security?
  - weight: 1.64
    features: >
      field:credentials w:conseg
  - weight: 1.59
    features: >
      term:anyone_at_all? w:if+you w:sql
  - weight: 1.53
    features: >
      w:entrar
  - weight: 1.51
    features: >
      w:themse
  - weight: 1.5
    features: >
      w:enlace
  - weight: 1.42
    features: >
      w:believ
  - weight: 1.4
    features: >
      w:receiv w:up+in
  - weight: 1.39
    features: >
      w:posted
  - weight: 1.38
    features: >
      w:emplea
  - weight: 1.36
    features: >
      w:usuari
  - weight: 1.35
    features: >
      w:alguie
  - weight: 1.31
    features: >
      w:resend
  - weight: 1.28
    features: >
      w:crash+report
  - weight: 1.27
    features: >
      w:confir
  - weight: 1.24
    features: >
      w:upload+|
  - weight: 1.23
    features: >
      field:payments+
  - weight: 1.22
    features: >
      w:rememb
  - weight: 1.21
    features: >
      w:compan
  - weight: 1.2
    features: >
      terms:1
  - weight: 1.19
    features: >
      w:consul w:member
  - weight: 1.18
    features: >
      term:taking_what_is_not_theirs?
  - weight: 1.16
    features: >
      term:input_that_gets_run
  - weight: 1.15
    features: >
      term:other_people's_things w:addres
  - weight: 1.12
    features: >
      w:lock
  - weight: 1.11
    features: >
      w:negati+|
  - weight: 1.1
    features: >
      w:enviad w:mandan w:ran
  - weight: 1.08
    features: >
      w:accoun w:digit
  - weight: 1.07
    features: >
      term:other_people's_things? w:town
  - weight: 1.06
    features: >
      field:outside_services? field:payments w:in+locals w:upload w:visiti
  - weight: 1.05
    features: >
      w:you
  - weight: 1.04
    features: >
      w:direcc
  - weight: 1.03
    features: >
      w:id w:pupil w:some+| w:view+as
  - weight: 1.02
    features: >
      w:aplica+| w:provin
  - weight: 1.01
    features: >
      w:downlo w:is+in
  - weight: 1.0
    features: >
      act:ask>term w:cartao w:clinic w:quien w:unlock
  - weight: 0.98
    features: >
      w:autent w:custom w:link w:post
  - weight: 0.97
    features: >
      w:invita w:vulner
  - weight: 0.96
    features: >
      w:autoco w:can+still w:fetche
  - weight: 0.95
    features: >
      w:instal+| w:organi w:pueden
  - weight: 0.94
    features: >
      term:input_that_gets_run+
  - weight: 0.93
    features: >
      w:caduqu
  - weight: 0.91
    features: >
      term:input_that_gets_run? w:dado w:de+outra
  - weight: 0.9
    features: >
      terms:2 w:anothe w:when+someon
  - weight: 0.89
    features: >
      longer:20 w:happil w:open+it w:podria w:recipi w:vouche w:webhoo
  - weight: 0.88
    features: >
      w:approv w:premiu
  - weight: 0.87
    features: >
      term:proof_of_who_you_are w:addres+| w:direct w:our w:vote
  - weight: 0.85
    features: >
      w:a w:card w:leader w:sent w:sesion w:who w:|+autoco
  - weight: 0.84
    features: >
      w:end w:found w:their w:whatev
  - weight: 0.83
    features: >
      act:mend>term w:even+we w:id+| w:log+| w:reset w:servid w:|+search
  - weight: 0.82
    features: >
      w:admin w:descom
  - weight: 0.81
    features: >
      w:browse w:login+| w:mensaj w:|+previe
  - weight: 0.8
    features: >
      w:direcc+de w:en+mi w:paid w:wallet
  - weight: 0.79
    features: >
      w:anonym w:any+of w:entrar+| w:estamo w:hiding w:leak+| w:que+solo w:vpn w:|+al
  - weight: 0.78
    features: >
      w:debug w:differ+custom w:end+date w:medico w:vulner+|
  - weight: 0.77
    features: >
      term:who_may_do_what+ w:assina w:off+|
  - weight: 0.76
    features: >
      longer:12 mood:statement w:bloque w:contra w:gerent w:incogn w:pull w:|+each
  - weight: 0.75
    features: >
      w:baja w:cria+tela w:medica w:readab
  - weight: 0.74
    features: >
      w:postin w:someon w:tracki+page w:write+some
  - weight: 0.73
    features: >
      w:own+servic w:profil
  - weight: 0.72
    features: >
      w:patche w:pay w:read+them
  - weight: 0.71
    features: >
      w:deposi w:gem w:header+| w:pode w:vecino
  - weight: 0.7
    features: >
      w:device w:mark w:networ w:ok w:query w:salari w:studen+found w:|+branch
  - weight: 0.69
    features: >
      w:baixar w:one+shop w:send w:su
  - weight: 0.68
    features: >
      w:about+to w:admin+| w:as+custom w:nombre w:pelo w:root w:vai w:|+descue
  - weight: 0.67
    features: >
      w:client w:everyb w:gate w:gate+| w:in+report w:in+spread w:locked w:outgoi w:should+|
      w:url+for w:you+re
  - weight: 0.66
    features: >
      w:being w:credit w:link+de w:locals w:numero w:our+contac w:seller w:server
  - weight: 0.65
    features: >
      w:anunci w:clicki+pay w:double+clicki w:inform w:pay+charge w:quem w:vendor w:vizinh
      w:wizard+for w:|+resend
  - weight: 0.64
    features: >
      w:caller w:de+entrad w:downlo+| w:employ w:entrad w:entrad+| w:person w:secret+| w:to+stay
      w:xml+import
  - weight: 0.63
    features: >
      w:aplica w:by w:medico+| w:puede w:read
  - weight: 0.62
    features: >
      w:abrir w:adult w:connec w:could w:need+chart w:nurse w:nurse+need w:owner+| w:reach w:s+pupil
      w:than+it w:them+out w:with+link w:|+tracki
  - weight: 0.61
    features: >
      w:assist w:bloque+| w:cadena w:cadena+de w:certif w:comple+en w:en+regist w:for+more w:foto
      w:out+with w:should+not w:they+do w:video+with w:went+out w:|+all
  - weight: 0.6
    features: >
      w:audit w:carry w:charge w:commen+| w:fichei w:five+tab w:paying w:s w:secure w:secure+|
      w:tab+togeth w:to+visito w:toda w:visito
  - weight: 0.59
    features: >
      field:identity+ w:can w:ever w:name w:number+| w:outro w:s+| w:seller+| w:what+could
  - weight: 0.58
    features: >
      act:examine>term w:aceita w:casino w:change+my w:esquem w:html+in w:keyclo w:mandar w:may+ever
      w:meant w:messag w:user w:ven w:visibl w:|+now
  - weight: 0.57
    features: >
      term:someone_hostile term:someone_hostile? w:anexo w:appear+for w:close+| w:concer w:phone
      w:popup+appear w:throug+gate w:user+| w:|+de
  - weight: 0.56
    features: >
      w:dato+de w:dotdot w:lost w:out+to w:pantal+para w:per+custom w:purcha w:reembo
      w:search+sugges w:tarjet w:text+in w:ver w:walled w:walled+off w:withdr w:|+quem
  - weight: 0.55
    features: >
      w:come+from w:conta+| w:device+| w:it+off w:on+for w:only w:passwo+reset w:person+s w:previo
      w:share+dialog w:tablet w:|+inform
  - weight: 0.54
    features: >
      field:credentials+ w:abre w:in+with w:lock+screen w:on+lock w:send+it w:|+servid
  - weight: 0.53
    features: >
      w:at+our w:consid w:is+admin w:outra w:photog w:player+are w:s+still w:you+lose w:|+consid
  - weight: 0.52
    features: >
      w:are+turnin w:by+editin w:end+up w:got w:how+receiv w:let w:patch w:questi+| w:read+file
      w:servic+so w:still w:suppor+want w:turnin+up
  - weight: 0.51
    features: >
      w:as+foto w:bank w:bought w:d+regret w:da w:detail w:foto+dos w:househ+| w:keep+their
      w:keep+what w:keyclo+| w:libera w:me+every w:name+with w:numero+en w:page+to w:partne w:pasta
      w:perfil+| w:plain w:stay w:veo w:|+backup
  - weight: 0.5
    features: >
      w:accept w:alguem w:card+number w:for+one w:guarda w:home w:inside w:last+week w:meetin
      w:people+are w:runner w:studen w:|+debug
  - weight: 0.49
    features: >
      act:mend>other w:any w:chatbo w:declin w:declin+| w:estamo+mandan w:expand w:is+being
      w:left+in w:limit w:mezcla+| w:mixpan w:mixpan+| w:outsid w:patien w:popup w:prove w:shoppe
      w:stop+that w:telefo w:trust+| w:usuari+| w:|+export w:|+stagin
  - weight: 0.48
    features: >
      w:ask+for w:autori w:balanc w:banco w:cada w:copia w:expedi w:expedi+| w:expiry+| w:gps
      w:our+databa w:share w:to+use
  - weight: 0.47
    features: >
      act:make>findings w:40 w:atacar w:backup w:be+using w:cinco w:contin w:correo w:de+pago
      w:diagno w:hard w:pasted w:really w:regist+| w:sent+to w:separa+dato w:team w:telefo+de
      w:test+provin w:todavi
  - weight: 0.46
    features: >
      w:aluno w:came w:chart+on w:contac+form w:enxerg w:folder+that w:if+they w:in+basket
      w:in+incogn w:member+| w:mi+correo w:na w:never w:our+log w:see+their w:sequen w:signin
      w:siguie w:to+other w:|+reset w:|+siguie
  - weight: 0.45
    features: >
      w:charge+custom w:gps+positi w:he w:hostna w:hostna+| w:i+be w:kiosk w:nuestr w:opened
      w:passke w:quanti w:quem+foi w:sittin w:sittin+in w:they+never w:tudo+que w:who+viewed
      w:with+all w:|+is w:|+verify
  - weight: 0.44
    features: >
      w:caduqu+| w:callba w:de+conexi w:de+otro w:get+you w:lobby w:local+file w:new+owner
      w:pasta+public w:repo w:sharin w:sit+in w:upgrad w:x w:|+qualqu w:|+viewer
  - weight: 0.43
    features: >
      w:acces w:ad w:album w:auth0 w:auth0+| w:book+| w:cada+franqu w:can+pull w:changi w:cobrar
      w:compar+keyclo w:contai w:dato w:door+| w:dump w:error+| w:first+one w:franqu w:mine
      w:need+screen w:of+who w:other+s w:trail w:verify w:visibl+in w:withou+checki w:|+auth0
      w:|+settin
  - weight: 0.42
    features: >
      w:3+en w:anothe+| w:arrive+| w:cantid w:cantid+3 w:contac w:custom+s w:en+carrit w:erase
      w:every+servic w:kid w:need+| w:nota+de w:order+table w:pix w:sign+our w:six+digit
      w:straig+into w:sugges w:suppli w:templa w:to+seller w:vended w:what+person w:|+last
      w:|+visiti
  - weight: 0.41
    features: >
      field:interfaces_between_programs? field:operations? object:checks w:become+its w:explai+in
      w:firing w:friend w:her w:househ w:mostra w:nothin+stop w:party+| w:people+throug w:raw
      w:secret w:still+get w:tracki w:will+be w:with w:|+nurse
  - weight: 0.4
    features: >
      w:about+them w:after+my w:agains w:arregl+| w:droppe w:empres w:es w:exclui w:logged w:meu
      w:named w:negati w:not+reach w:not+read w:organi+| w:post+to w:servic+centra w:|+patch w:|+svg
  - weight: 0.39
    features: >
      w:ask+to w:be+forgot w:behalf w:checko w:compar+| w:dos+vece w:ex w:get+good w:hosted+instan
      w:millio w:must+not w:of+real w:owner w:rememb+me w:runboo w:share+one w:shell w:|+da
      w:|+player w:|+sentry
  - weight: 0.38
    features: >
      w:alter w:alter+| w:app+decide w:as+differ w:before w:buyer+money w:centra w:code w:code+is
      w:coment+| w:consol+| w:de+baja w:deberi+poder w:derrub w:door+code w:ele w:exam w:full
      w:greet w:hold+buyer w:money+until w:navega w:one+see w:produc+review w:protec w:quoted
      w:script+| w:second+person w:sessoe w:somebo w:tried w:typed w:|+could w:|+quien w:|+single
  - weight: 0.37
    features: >
      act:prove>checks w:antigo+contin w:assess w:bad w:bought+sofa w:cobro w:coment w:crash
      w:creden w:differ+card w:file w:firm w:for+managi w:four+digit w:from+us w:front+door
      w:give+out w:handin w:hr w:it+has w:jumper w:let+you w:managi w:may w:oculta w:on+tablet
      w:our+aws w:people+see w:reachi w:s+messag w:shared w:sofa w:sofa+for w:syntax+error
      w:to+whoeve w:turned w:|+friend w:|+websoc
  - weight: 0.36
    features: >
      term:taking_what_is_not_theirs w:al w:attach+pdf w:compar+with w:devolv w:enforc w:enforc+it
      w:error+de w:from+url w:her+tablet w:in+throug w:money w:office w:pedido+de w:que+conseg
      w:replac+it w:see w:shell+| w:signat w:table+| w:tarjet+| w:that+say w:visive w:we+put
      w:|+enforc w:|+folk w:|+refere
  - weight: 0.35
    features: >
      field:observability? term:danger? w:both+side w:chave w:consen w:custom+twice w:email w:fallo
      w:folk w:handli w:llegue w:made w:mail+| w:mb w:minu w:my+diary w:my+machin w:order+by
      w:privat w:saem+com w:screen w:shop+to w:target+| w:token+do w:use+someth w:|+big w:|+double
      w:|+downlo
  - weight: 0.34
    features: >
      w:authen w:behalf+| w:can+put w:day+they w:de+entorn w:do+banco w:from+browse w:how+in
      w:into+small w:is+hiding w:it+ran w:mail w:mezcla w:my w:my+accoun w:partne+| w:passwo+page
      w:perfil w:pode+enxerg w:propri w:que+podria w:redeem w:redsy w:s+ticket w:scan w:semico
      w:their+gps w:turn+up w:variab+de w:with+semico w:|+api w:|+changi w:|+estamo
  - weight: 0.33
    features: >
      act:ask>other act:make w:90 w:answer w:ask w:bundle+| w:came+from w:carpet w:cloudf w:correo+|
      w:da+para w:dado+| w:debe w:do+meu w:expens w:forum w:market+where w:poder w:proxy w:run
      w:screen+for w:sendin w:some w:tudo
  - weight: 0.32
    features: >
      w:48 w:algo w:all w:all+| w:baja+| w:coloca w:copied w:descue w:en w:helper w:histor w:meu+app
      w:navega+| w:noite w:people+can w:permis+por w:por+donde w:qr w:regist w:rep w:sentry
      w:should+get w:sql+inject w:stagin w:their+accoun w:threat w:threat+model w:to+people
      w:who+could w:who+lost w:write+test w:you+can w:|+borra w:|+enlace w:|+pupil w:|+threat
  - weight: 0.31
    features: >
      w:basket+| w:by+| w:curl+| w:deixar w:duplic+| w:eval w:extrac w:folder+| w:id+in w:is+reacha
      w:it+ok w:loja w:machin+| w:ok+that w:online w:passke+| w:perigo w:rol w:runboo+for w:so+para
      w:stolen w:they w:way w:worksp w:|+appoin w:|+column w:|+need w:|+pantal w:|+sign w:|+trial
      w:|+use w:|+when
  - weight: 0.3
    features: >
      act:make>designs w:barcod w:barcod+| w:browse+| w:deleti+thing w:digit+code w:for+just
      w:guest+can w:leavin w:metric w:mi w:my+front w:nombre+de w:notifi w:npm w:oculto w:out+|
      w:para+invita w:pin w:port+| w:protec+| w:put+thi w:que+no w:read+it w:scope+it w:show+title
      w:sort+parame w:stay+in w:surnam w:using+thi w:visito+| w:web+server w:|+alguie w:|+coloca
      w:|+crash w:|+defaul w:|+invita w:|+order w:|+prove w:|+where
  - weight: 0.29
    features: >
      field:outside_services w:acaba w:archiv w:arrive w:before+we w:brace w:can+try w:canal
      w:compar w:copy+of w:curly w:curly+brace w:do+arquiv w:do+when w:double+curly w:e+que
      w:everyb+else w:gestor w:harden w:imagem w:networ+| w:on+intern w:our+chatbo w:passwo+|
      w:record+have w:repart w:reset+link w:robo w:segred w:si w:someti w:stay+on w:stripe w:sua
      w:tal w:tal+cual w:target w:tienen w:to+anyone w:turn+it w:vea w:veze+| w:viewed w:wind
      w:|+allow w:|+codigo w:|+wind
  - weight: 0.28
    features: >
      w:apagar w:carrit w:close w:comput+| w:copia+| w:cuenta w:entran w:fetch w:gift+card
      w:goe+straig w:guarda+histor w:in+screen w:input w:instal w:is+it w:isolat w:my+ex w:pacien+|
      w:parser+| w:recibi w:removi w:run+as w:school w:sigue w:that+follow w:to+any w:user+s
      w:ventan w:who+see w:whoeve w:x+| w:your w:your+email w:|+device w:|+emplea w:|+tem
  - weight: 0.27
    features: >
      act:describe>documents term:danger w:acesso w:back+in w:compos+yml w:donde w:else+s w:encryp
      w:has+no w:have+no w:hoje w:holdin w:hoy w:idle w:inheri w:me+| w:mes w:money+| w:move+it
      w:on+shared w:open w:por+sms w:review w:role+| w:sesion+de w:sms w:sucurs w:typed+| w:valor
      w:vece+| w:we+pas w:whenev+i w:|+doe w:|+env w:|+minha
  - weight: 0.26
    features: >
      act:order w:about w:accoun+with w:altern+| w:api+| w:aws w:bill w:box w:buyer w:clave
      w:copia+de w:cual w:custom+email w:ebook w:en+cada w:execut w:fatura w:fatura+| w:from+web
      w:get+render w:incluy w:locked+note w:look+| w:mode+with w:my+locked w:naviga+| w:out
      w:plano+| w:policy w:policy+| w:quietl w:recebe w:render+as w:roubad w:sessio+expiry
      w:stay+apart w:storef+| w:to+draw w:to+projec w:uno w:webhoo+| w:went w:|+caixa w:|+confir
      w:|+deixa w:|+studen w:|+write
  - weight: 0.25
    features: >
      w:acces+| w:allow w:appear w:avatar w:blocke w:borrow w:buy w:channe w:digita w:escrib w:every
      w:expire w:family w:ficher w:fronte+| w:in+plain w:is+printe w:me+what w:otro w:pc w:privad
      w:right+to w:rss+feed w:ruta w:say+whethe w:senha w:signed+in w:signup w:string+| w:submit
      w:that w:there+any w:to+hook w:trust+it w:try w:vece w:week+s w:|+blocke w:|+checko w:|+extrac
      w:|+lock w:|+por w:|+su w:|+workfl
  - weight: 0.24
    features: >
      act:prove field:distributed_work+ w:above w:app w:are+| w:basket w:belong+to w:build+nothin
      w:can+they w:comand w:config+file w:de+confir w:defaul+to w:dentro+da w:diary w:do+it
      w:enlace+magico w:escolh+de w:esta+indo w:fuera w:get w:heart w:heart+rate w:helper+| w:i+d
      w:idempo w:includ w:indo w:ingres w:inject+| w:juego w:magico w:nao+e w:no+patche
      w:open+source w:our+token w:overla+| w:pagina+para w:parte w:patche+| w:pharma w:print
      w:pushed w:quai+dado w:read+only w:remove w:sharin+dialog w:that+part w:they+get w:thing
      w:told w:trocar w:with+curl w:with+| w:|+compar w:|+employ w:|+librar w:|+loyalt w:|+oculta
      w:|+over w:|+screen
  - weight: 0.23
    features: >
      last:prove w:apple w:asiste w:check+who w:checki w:concur w:de+outro w:delive+addres
      w:delive+| w:down+to w:en+campo w:from+forum w:garant w:garant+que w:guessa w:header
      w:inside+our w:integr+guide w:it+in w:janela w:loyalt w:my+delive w:nao w:note+by w:only+me
      w:our+enviro w:overni w:paid+| w:pdf w:pedido w:platfo+| w:proban w:puede+alguie w:row+|
      w:saem w:teste+garant w:throw w:togeth+| w:two+factor w:way+for w:we+email w:we+got w:what+to
      w:wipe w:|+right
  - weight: 0.22
    features: >
      act:examine>documents term:defences? w:40+000 w:acabam w:accide w:alumno w:anythi+| w:at+table
      w:bad+is w:bill+at w:buscar w:by+accide w:cadast+| w:com+as w:conten w:cubrel+con w:de+lo
      w:delete w:diner w:diner+split w:each+paying w:ele+| w:else+| w:entity w:entity+| w:entorn
      w:equipo w:folder w:forwar w:fosse w:from+math w:funcio+| w:gift w:hour+| w:how+bad w:in+its
      w:it+| w:javasc w:jwt w:left+on w:let+diner w:mas+de w:math w:math+random w:ni w:nota
      w:offlin+| w:on+as w:over w:own+phone w:parar w:people w:phone+number w:phone+| w:pueda w:puso
      w:puso+etique w:re w:reward w:saniti w:still+open w:stuff w:suppos w:suppos+to w:token+are
      w:trial w:twilio w:uno+con w:us+| w:vem w:whiche w:with+obviou w:withou w:write+runboo
      w:|+acabam w:|+cada w:|+home w:|+nao w:|+one w:|+pharma w:|+rememb w:|+second w:|+she
  - weight: 0.21
    features: >
      act:mend w:anythi+about w:app+de w:as+altern w:at+same w:avatar+upload w:cada+clinic w:cadast
      w:can+cancel w:cualqu w:de+otra w:de+produc w:defaul w:dia+| w:dueno w:elija w:elija+que
      w:email+| w:error w:even w:explai w:fronte w:gatewa w:good w:in+produc w:input+| w:load
      w:machin w:mercha w:mi+cuenta w:of+docume w:our+intern w:picker w:pull+in w:reacha
      w:replac+server w:reposi+| w:rival w:runner+want w:scanne w:search w:server+sessio
      w:sessio+with w:set+it w:site+| w:temo w:than w:to+host w:todo w:token+acros w:tomorr+|
      w:use+withou w:what+would w:|+change w:|+invite w:|+requir w:|+runner
  - weight: 0.2
    features: >
      act:write>term manner:irreversible manner:irreversible? term:proof_of_who_you_are+ w:about+our
      w:achar w:agenci w:al+pulsar w:amigo w:anyone+holdin w:archiv+with w:assess+| w:before+any
      w:biblio+| w:candid w:conexi w:convit w:curl w:dashbo+| w:declar w:delete+button w:demues
      w:demues+que w:digit+| w:doorbe w:else w:em+que w:endpoi+| w:escolh w:exist w:exist+| w:follow
      w:for+everyo w:from+back w:graphq w:hidden w:hook w:i+remove w:is+there w:le w:leader+|
      w:let+partne w:losing w:migrar w:mis+amigo w:need+its w:on+their w:pantal w:parent w:pas
      w:pela+api w:portal w:quanti+| w:que+dato w:que+demues w:querer w:quiz w:releas+note
      w:reset+email w:s+member w:s+one w:second+one w:see+first w:seeing w:servic+para w:should+only
      w:siguen w:smtp w:someon+s w:su+cuenta w:suport w:svg w:syntax w:teenag w:to+set w:wanted w:we
      w:whole w:work+in w:world w:you+try w:|+add w:|+leavin w:|+run
  - weight: 0.19
    features: >
      w:analyt w:appoin w:call+| w:card+in w:carry+on w:cenari w:childr w:click+it w:clicki
      w:codigo+por w:column w:conseg+ler w:cpf w:cree w:cree+| w:databa+passwo w:deleti w:dialog
      w:do w:entire w:errado w:file+it w:give w:give+them w:in+browse w:it+need w:it+proper w:llegad
      w:llegad+| w:login+for w:mis w:motori w:new+onboar w:no+accoun w:oculta+| w:only+key w:our+app
      w:readin+| w:recien w:recien+llegad w:row w:rss w:safe w:score w:serve+them w:size+one w:socio
      w:source w:still+be w:their+name w:their+own w:to+erase w:to+new w:token+in w:user+id
      w:we+print w:you+click w:|+lista w:|+pull w:|+serve w:|+we
  - weight: 0.18
    features: >
      act:prove>term term:who_may_do_what w:31 w:add+login w:addres+visibl w:along w:amenaz
      w:answer+in w:banco+| w:borra w:both w:can+change w:cashie w:checki+anythi w:code+| w:conect
      w:de+cada w:de+saldo w:de+sesion w:dialog+where w:draw w:elige+librer w:en+navega w:end+|
      w:enough+| w:env w:for+that w:forma w:have+to w:in+it w:inicio+de w:instan w:into+order
      w:journa w:just+tell w:mainte w:mesma w:minha w:mod w:moro w:na+tela w:networ+tab
      w:newsle+went w:notifi+| w:ok+| w:on+my w:one+that w:pizza w:plain+text w:procur w:proyec+|
      w:querer+| w:reset+| w:salta w:self w:short+| w:simple w:son w:startu+| w:switch+user
      w:thing+stand w:with+each w:with+separa w:wizard w:would+we w:yester w:|+arquiv w:|+cashie
      w:|+cria w:|+direcc w:|+explai w:|+forwar w:|+hold w:|+mandan w:|+redo w:|+refres w:|+they
      w:|+twilio
  - weight: 0.17
    features: >
      act:alter>other w:1+| w:any+way w:anythi w:arregl w:away w:away+| w:cartao+salvo w:codigo
      w:cycle w:do+servid w:entra+en w:fall w:frankf w:freela w:guest+s w:hittin+send w:identi+|
      w:in+five w:in+frankf w:in+inbox w:in+virgin w:insura w:it+if w:left w:live+update w:make+each
      w:mayor w:meta w:mil w:more+than w:nao+pode w:newlin+in w:nombre+del w:obviou w:of+my
      w:over+three w:people+s w:php w:prove+who w:que+quedar w:respon w:role w:screen+that
      w:send+code w:solo w:tambie w:that+out w:think+it w:to+anybod w:url+| w:usado w:versio+of
      w:veze w:video w:virgin w:virgin+| w:we+run w:websoc w:where+i w:which+screen w:withou+them
      w:|+criar w:|+hoy w:|+ningue w:|+page w:|+server w:|+upgrad
  - weight: 0.16
    features: >
      w:abused w:abused+| w:all+night w:at+my w:averig w:be+fetche w:by+going w:coordi w:cubrel
      w:de+usar w:debe+tener w:deixa w:dev w:dishon w:downlo+withou w:feed+| w:foi w:for+second
      w:for+when w:fotogr w:fotogr+| w:free+accoun w:friend+| w:full+card w:going+straig w:hover
      w:is+none w:it+let w:itself w:itself+| w:must+never w:naviga w:ni+se w:ningue w:ningue+entend
      w:no+new w:nuevo+| w:number+are w:of+one w:on+user w:onboar w:or+plain w:parall+| w:parcei
      w:pasar+| w:paso+para w:paso+paso w:passwo+is w:publis w:redese w:redo w:rest w:s+behalf
      w:s+data w:scan+can w:sequen+| w:sesion+| w:should+i w:single+use w:straig w:tab+| w:tener+su
      w:third+party w:throug w:to+see w:to+stop w:togeth w:touche w:until+box w:verify+it w:way+back
      w:way+| w:we+know w:which+librar w:|+cubrel w:|+failed w:|+full w:|+import w:|+medica w:|+open
      w:|+quiero
  - weight: 0.15
    features: >
      w:acceso w:agente+| w:ao w:apart+| w:app+should w:at+checko w:audito w:auth w:back+office
      w:backen+| w:banner+| w:card+detail w:cdn w:clas+for w:commen w:como+rotar w:con+codigo
      w:direcc+| w:dispos w:do+frete w:donati w:donor w:e w:em w:go+wrong w:hardco w:hosted w:imprim
      w:in+our w:in+to w:is+that w:nos w:on+whatev w:one+instal w:one+s w:origin w:other+people
      w:people+use w:permis+| w:portal+| w:positi w:provid w:ps w:quital w:race w:rapido+| w:rara
      w:read+throug w:really+came w:refuse w:same+instal w:self+hosted w:send+| w:startu w:su+propio
      w:that+we w:thi+| w:thing+on w:to+open w:to+server w:transf w:used+to w:were w:you+are w:|+app
      w:|+limita w:|+otra w:|+pueda w:|+quital w:|+removi w:|+swap
  - weight: 0.14
    features: >
      act:write>checks w:500 w:able w:able+to w:arquiv w:as+nota w:attemp w:belong w:booked+|
      w:can+refund w:carer w:carer+who w:case+for w:cashie+can w:checke w:code+come w:compra
      w:compra+| w:con+prueba w:cookie+is w:corrid+| w:courie w:cria w:cual+| w:cuenta+|
      w:custom+upload w:custom+| w:de+base w:del w:driver w:enviar w:estan w:feedba+| w:filena
      w:for+each w:fork w:form+is w:franch w:from+outsid w:fuera+para w:german+custom w:hasta
      w:i+give w:implem+| w:is+on w:landlo w:leave+it w:load+for w:marked w:me+checkl w:micros
      w:my+passwo w:nadie w:newlin w:of+what w:one+anothe w:one+in w:one+still w:only+ever w:passe
      w:passwo+flow w:patien+| w:prueba+| w:public+| w:pulsar w:qualqu w:queue+| w:quiero w:regret
      w:repeat w:revenu w:route+| w:siempr w:siempr+| w:signat+| w:split+bill w:talk+to w:teache+|
      w:team+s w:they+see w:to+drop w:twice+| w:up+with w:variab w:we+keep w:welcom+| w:what+we
      w:when+key w:|+can w:|+excel w:|+german w:|+hash w:|+substi w:|+tablet
  - weight: 0.13
    features: >
      act:compare>term w:accide+| w:accoun+is w:apart w:as+many w:as+you w:asking w:avalia w:be
      w:bump w:bundle w:can+be w:checkb w:checko+| w:covera+for w:delive w:dni w:donde+dueno
      w:envio+de w:factur+del w:fall+back w:firing+on w:fix+that w:front w:get+lost w:having
      w:histor+de w:host+severa w:hostil w:ical w:ids w:if w:import+from w:in+log w:in+march
      w:in+parall w:it w:it+first w:lost+| w:many+time w:mirar w:my+journa w:nested w:never+be
      w:night+| w:of+them w:once w:open+to w:other+websit w:pantal+donde w:party+app w:pause
      w:pestan w:postma w:produc+| w:propoe+arquit w:rate w:renami w:requir w:run+whatev w:s+name
      w:sale w:search+my w:server+must w:sin w:some+other w:starve w:subscr w:text w:them w:thi+app
      w:time+as w:to+know w:tra w:trigge w:visiti+some w:watch w:we+re w:where+should w:workfl
      w:you+like w:|+anythi w:|+field w:|+kid w:|+mock w:|+modelo w:|+puede w:|+querem
  - weight: 0.12
    features: >
      act:make>term field:interfaces_between_programs last:examine w:acresc w:add+passwo
      w:anyone+with w:aparec+inteir w:authen+| w:be+able w:billio w:binary w:caixa w:can+reach
      w:card+| w:celula+| w:cobra w:codigo+de w:compru w:comput w:copyin w:cuenta+de w:cupone
      w:de+foto w:descob w:desde w:do+app w:empty+| w:ending w:endpoi w:everyt+| w:fora w:get+them
      w:grant w:how+i w:hurt w:i+sent w:in+readme w:infini w:it+read w:knowin w:launch+| w:leitor
      w:list+in w:make+them w:manipu w:micros+| w:monthl w:none+| w:otra+| w:our+deploy w:page+that
      w:para w:paymen w:price+in w:privad+| w:projec+| w:que+abre w:reacha+from w:refere w:reques
      w:revoga w:sem+querer w:shoppe+| w:show w:snap w:so+i w:so+quero w:storag w:test+that
      w:that+only w:them+for w:thief w:to+render w:to+shoppe w:tomorr w:total w:tunnel w:turma
      w:turma+| w:user+keep w:userna w:we+pay w:when+two w:worked w:|+alguem w:|+duplic w:|+for
      w:|+if w:|+inheri w:|+mail
  - weight: 0.11
    features: >
      field:mobile? term:anyone_at_all+ w:600 w:add w:age w:along+with w:anybod+can w:anyone+|
      w:branch+name w:callin+endpoi w:confid w:contri+| w:critiq+it w:de+seguri w:de+todo w:decide
      w:devolu+| w:diario w:displa w:dog w:edit+| w:ello w:ello+| w:em+histor w:email+addres
      w:embuti w:en+su w:entiti w:extrat w:formul w:guest w:html+saniti w:if+i w:includ+|
      w:intern+can w:is+empty w:it+throug w:keepin w:librar+| w:limita w:list+is w:llegar
      w:llegar+ver w:lose w:mano w:mile+de w:moment+| w:muda w:nas w:nearly w:no+signal w:not+enough
      w:nota+| w:notebo w:nothin+| w:of+api w:on+same w:one+client w:one+go w:one+of w:or+should
      w:out+who w:palavr w:passa+ter w:pickle+load w:proyec w:que+aviso w:quedo w:querem w:random+|
      w:refaz w:relato w:return w:roadma w:role+so w:salary w:say+which w:search+box w:see+each
      w:sessio+| w:settin w:storef w:strang w:string w:tax w:tener w:ter w:that+matter w:that+must
      w:there+anythi w:thi+on w:thirty+day w:to+change w:to+world w:trust w:usable w:use+it
      w:user+how w:we+trust w:yaml w:yourse w:|+accept w:|+acresc w:|+balanc w:|+bot w:|+build
      w:|+card w:|+freela w:|+implem w:|+intern w:|+mas w:|+permit w:|+refaz w:|+refund w:|+sync
      w:|+today
  - weight: 0.1
    features: >
      w:20 w:acros+| w:add+case w:agente w:ajuste w:api+return w:author+header w:aviso+de w:board+|
      w:can+never w:closed w:covera w:cpf+dos w:creati w:damage w:de+| w:depend+| w:descar w:dia
      w:die w:direto w:docume w:endere w:entend w:everyo+else w:expire+| w:fluxo w:frete w:gibber
      w:give+people w:google+| w:guest+| w:hook+| w:hora+| w:in+order w:it+as w:librar w:live
      w:log+line w:meant+for w:mistyp w:modal w:my+kid w:no+puede w:nossa w:on+order w:only+get
      w:only+what w:owner+can w:page+are w:passwo+on w:pedind w:pickle w:plugin+in w:porta
      w:probar+en w:propoe w:refres w:refuse+to w:revoki w:rotate+| w:s+addres w:seguin w:straig+to
      w:sync w:that+up w:throw+when w:tick w:today+| w:trim w:trim+it w:tudo+| w:until w:want+to
      w:way+we w:what+do w:what+each w:what+was w:whatev+you w:wifi w:window w:with+my
      w:workin+after w:would+it w:you+in w:you+know w:you+| w:zone w:|+aceita w:|+ante w:|+audito
      w:|+be w:|+commen w:|+cpf w:|+end w:|+fed w:|+gift w:|+hoje w:|+procur w:|+produc w:|+propoe
      w:|+revoki w:|+say w:|+scope w:|+smalle w:|+take w:|+thing w:|+tiny w:|+trim
  - weight: 0.09
    features: >
      act:settle>decisions field:performance+ w:admin+can w:ago w:ago+still w:anunci+| w:as+they
      w:bat w:become w:bucket w:button+are w:by+one w:caminh w:change+to w:cifrad w:clear w:cobre
      w:code+with w:commun+plugin w:consta w:corrig+| w:dado+pessoa w:datase w:de+error w:deberi
      w:deploy+key w:descon+| w:docume+| w:dotdot+config w:dotdot+dotdot w:edito w:elegir
      w:encryp+stored w:end+of w:es+peligr w:every+table w:excel w:expiry w:eye w:false+| w:first+|
      w:flatte w:gain w:glucos w:goe w:handov w:hide w:homewo w:house w:house+| w:how+would w:i+open
      w:identi w:inteir+| w:is+full w:is+not w:junta w:just+by w:just+your w:layer+| w:ledger
      w:link+sent w:locati w:locati+| w:manage w:map+| w:mensaj+de w:na+api w:nan+when w:new
      w:no+compro w:none w:number w:old+phone w:on+| w:our+server w:output+| w:para+parcei w:party
      w:paypal w:payrol w:peligr w:people+who w:permit w:pod w:previe w:puedo w:que+nao
      w:regist+aparec w:regres w:remove+| w:report+card w:requis w:requis+| w:review+of w:sao w:ser
      w:since+option w:sistem+| w:sit w:small w:solo+dime w:tapala w:tapala+| w:that+keep
      w:those+step w:to+be w:true w:up+again w:up+two w:we+d w:we+do w:when+list w:will+happil
      w:with+empty w:|+bump w:|+delete w:|+editor w:|+health w:|+junta w:|+new w:|+privat w:|+seller
      w:|+tapala w:|+usuari
  - weight: 0.08
    features: >
      act:mend>checks field:testing+ w:about+it w:add+test w:addres+on w:adr+| w:all+use w:anexo+de
      w:apostr w:as+adr w:asking+| w:at+thi w:audit+| w:awkwar w:blog w:booked w:casa w:celula
      w:change+it w:chat w:client+aparec w:compro w:concat w:could+one w:cut+off w:danger
      w:de+regres w:de+tarjet w:decide+how w:delete+their w:digest w:dime w:discor w:displa+|
      w:dos+client w:en+misma w:entren w:escrev+passo w:esta w:estao w:expens+| w:factor w:fail+if
      w:feedba w:finger w:five+star w:fix+| w:flatma w:for+next w:form w:frankf+while w:grown w:gzip
      w:had w:helper+return w:how+module w:hueco w:in+folder w:in+javasc w:in+test w:inteir+nos
      w:intent w:into+its w:invite w:is+just w:is+thi w:letter w:letter+| w:lettin w:live+| w:local
      w:lot w:mano+| w:market w:modelo+de w:modera w:mover w:must w:my+flatma w:nao+tem w:neighb
      w:no+| w:nos+log w:note+| w:notice w:num+servic w:number+at w:offlin w:one+per w:otra
      w:our+publis w:our+xml w:owner+s w:passpo w:permis w:plano w:planti+| w:post+| w:posted+to
      w:postgr+syntax w:privat+note w:publis+token w:que+fica w:quedar w:race+| w:read+| w:receip+to
      w:record+it w:record+of w:redise+pantal w:reserv w:reserv+con w:restab w:risky w:root+|
      w:sabien w:saving+| w:securi w:segund+| w:separa w:servic+that w:servid+de w:seu w:share+link
      w:she+could w:should+talk w:sobre w:t w:team+| w:that+app w:that+run w:their+phone
      w:thing+that w:tienen+que w:to+single w:traz w:unique w:up+by w:user+input w:venta w:visibl+to
      w:we+send w:whethe+it w:while+everyo w:with+apostr w:with+same w:write+down w:write+guide
      w:|+con w:|+databa w:|+me w:|+modo w:|+quebra w:|+skip w:|+stand w:|+sus
  - weight: 0.07
    features: >
      act:devise>decisions field:documentation w:aa+| w:add+automa w:add+their w:admin+admin
      w:alguie+se w:alread+have w:altern w:anade w:approv+their w:are+accept w:are+done w:arquit+de
      w:at+rest w:at+their w:attend w:automa+check w:bio w:bio+| w:blurry w:botao w:branch
      w:cache+key w:cafe w:can+tell w:captur w:change+number w:change+when w:de+ambien w:de+client
      w:de+verdad w:dialog+for w:do+you w:docker w:docume+with w:dos w:each+one w:each+role w:elige
      w:engine+so w:enough w:escena w:escrib+test w:expect+in w:extens w:fetche+whatev w:fila+de
      w:file+to w:flippi w:foi+entreg w:for+archiv w:for+thirty w:full+| w:gatewa+| w:given+|
      w:hereda w:hereda+| w:hittin w:how+long w:img w:implem w:impost w:impost+| w:in+full w:in+one
      w:into w:is+copied w:is+our w:it+easy w:kb w:librer+para w:login+with w:look+blurry
      w:lost+their w:might w:mock+up w:monito+| w:need+new w:never+expire w:non w:not+believ w:off
      w:off+from w:our+servic w:outro+client w:own+expens w:page+size w:parall w:people+sign
      w:point+out w:porfa w:porfa+| w:provid+s w:proxy+| w:que+escena w:quitar w:rapido w:reques+for
      w:reserv+| w:run+in w:runner+| w:s+file w:s+given w:s+test w:s+worst w:safe+| w:saw w:scorin
      w:scroll+past w:se+da w:se+puede w:see+| w:senha+do w:serve+para w:server+should
      w:shared+folder w:shippe w:side+| w:sirvan w:sleep+| w:solo+diagno w:tela w:test+covera
      w:that+goe w:that+prove w:therap w:those w:throug+them w:to+home w:todo+client w:travel
      w:trying w:valida+| w:vao w:variav+de w:verdad w:vez+de w:wait w:wcag w:wcag+aa w:we+alread
      w:we+want w:web+app w:websit w:where+people w:who+they w:whoeve+is w:you+find w:|+aluno
      w:|+anade w:|+elige w:|+escolh w:|+phone w:|+precis w:|+reject w:|+return w:|+securi
      w:|+should w:|+total
  - weight: 0.06
    features: >
      act:make>checks field:privacy+ object:findings w:3+2 w:about+one w:acros+every w:actual+docume
      w:adr w:after+login w:aggreg w:anothe+s w:api+para w:are+four w:are+just w:arma w:ask+first
      w:botao+de w:callba+| w:can+call w:chart w:check+so w:child w:child+s w:cobert w:conseg+se
      w:consul+| w:convid w:copy w:crashe+on w:criar w:cubre w:cut+it w:dale w:date+| w:de
      w:de+proyec w:de+versio w:design+| w:deslig+| w:differ w:divisa w:dua+veze w:editar+| w:envio
      w:factur w:fail+about w:fed w:fed+by w:figure+out w:flag+| w:from w:git w:good+enough w:got+my
      w:grande+| w:guide+for w:how+well w:i+use w:in w:in+every w:indexe w:it+for w:it+just w:json+|
      w:judge w:judge+whethe w:levar w:listen+on w:logged+in w:login+will w:long+| w:lune+| w:mailer
      w:mailer+| w:milest w:monday w:my+music w:next+parame w:no+celula w:no+vuelva w:nuevo
      w:of+memory w:ordina w:our+pdf w:out+what w:pacien w:pagar w:page+on w:pague w:param
      w:parame+after w:patch+it w:person+| w:pick w:picker+| w:printe w:proper+| w:py w:quiosq
      w:realis w:regres+| w:rework+that w:rotar w:router w:served w:short w:starti w:string+in
      w:substi w:sync+my w:tablet+| w:tap+| w:than+once w:that+cover w:that+it w:them+throug
      w:they+be w:thi+in w:tira w:to+ordina w:to+read w:to+talk w:token+is w:tutor w:typing w:unzip
      w:up+how w:used w:vuelta w:vuelva+pasar w:web w:yml+| w:|+are w:|+arma w:|+arregl w:|+audit
      w:|+check w:|+com w:|+convie w:|+dale w:|+deslig w:|+expiry w:|+fecha w:|+free w:|+judge
      w:|+mobile w:|+nightl w:|+no w:|+only w:|+people w:|+pode w:|+reserv w:|+schema w:|+shared
      w:|+suppor w:|+tira
  - weight: 0.05
    features: >
      act:write>decisions field:machine_learning? manner:and_build_it manner:and_build_it? w:aa
      w:aceita+| w:added w:again+| w:algum w:along+| w:am w:area w:articl w:as+it w:buscad
      w:by+email w:cachin w:cada+| w:callin w:carrit+| w:change w:chunk+| w:clas w:clave+| w:clip+|
      w:co+op w:comerc+| w:con w:con+dato w:confus+| w:could+do w:could+go w:custom+want w:dad
      w:de+pedido w:deben w:descob+que w:dni+de w:doctor w:docume+it w:entra w:europe+|
      w:everyt+assume w:failin w:filesy w:five w:fluxo+de w:for+my w:foreve w:friend+wordin
      w:full+name w:fuzzy w:get+at w:get+me w:go+throug w:grey+text w:hand+| w:hora w:how+much
      w:id+scan w:impede w:in+cart w:in+chunk w:in+europe w:inicio w:instea+| w:is+for w:it+goe
      w:it+must w:it+only w:it+with w:just w:key+is w:kick w:last+month w:let+user w:levant
      w:limit+it w:limite+| w:missin+| w:muestr w:my+dad w:myself w:need+it w:no+nome w:one+long
      w:only+by w:op w:or+not w:our+share w:out+why w:outro+| w:oye w:packet w:pantal+|
      w:para+client w:paysli w:petici+| w:pick+| w:plugin+de w:prueba+de w:punto+| w:que+client
      w:que+lo w:queue w:quick+| w:quien+puede w:rein w:rein+it w:review+how w:rewrit+it w:right
      w:runnin w:said w:saving w:see+what w:silent w:site w:someon+else w:someon+has w:sso w:swap+it
      w:ta w:that+can w:that+fail w:their+passwo w:throug+| w:to+3 w:to+downlo w:to+friend w:to+me
      w:to+pull w:today w:transa+| w:turnin w:url+can w:ver+pedido w:visa w:want w:way+of w:we+build
      w:we+store w:webp w:week w:what+can w:whatev+is w:where+each w:who+type w:with+new
      w:with+short w:with+their w:writte+to w:xml w:|+contri w:|+docker w:|+drop w:|+encryp
      w:|+falta w:|+impede w:|+issue w:|+let w:|+memori w:|+muestr w:|+profes w:|+record w:|+rein
      w:|+separa w:|+sin w:|+somewh w:|+team
  - weight: 0.04
    features: >
      field:programming+ manner:unknowns manner:unknowns? w:accord w:acepte w:acessa w:add+unit
      w:after+five w:algori w:anybod+who w:applic w:applic+| w:block+it w:boot+| w:built+it w:bump+|
      w:cell w:clock w:club w:como+se w:compos w:config+in w:contac+| w:contri+how w:cubre+con
      w:d+like w:de+acesso w:de+busca w:detail+| w:direct+| w:do+anunci w:docume+como w:doe+anythi
      w:draft+| w:drive w:eso w:estar w:etapa+| w:expect w:expose w:failed+sign w:fifty w:fifty+time
      w:figure w:file+name w:file+outsid w:first+boot w:five+time w:fix+whatev w:for w:for+guest
      w:for+hour w:for+podcas w:force w:forty+line w:fuzzy+matchi w:genera+comman w:genera+passwo
      w:get+out w:gettin w:gpx w:grande w:has+accoun w:have+| w:hay+| w:health+check w:hundre
      w:i+still w:in+contri w:in+footer w:in+instal w:in+ten w:in+user w:instal+guide w:invita+|
      w:is+green w:is+hardco w:its+name w:keep+hittin w:let+me w:limit+on w:llegan w:loader
      w:locals+| w:login+in w:long+line w:mark+| w:median w:mi+movil w:migrat+| w:morado w:more
      w:move+over w:movil w:my+doorbe w:na+pasta w:nasty w:need+runboo w:newsle w:nine w:nivei
      w:no+guia w:nome+do w:normal w:not+see w:odd+| w:on+anothe w:on+one w:one+big w:outra+pessoa
      w:over+| w:overni+| w:page w:page+where w:papel w:para+as w:parent+should w:part+|
      w:people+get w:printi w:profes w:proof w:propio w:put w:quai w:que w:que+mi w:quem+tem w:quick
      w:readab+by w:recove+| w:retorn w:return+| w:s+mark w:salvo+| w:saying w:scramb w:se+queda
      w:senha+| w:serve w:servic w:should+try w:should+update w:si+es w:sign+ins w:signal+| w:six
      w:smalle w:snippe+in w:sound+| w:stand w:suppor+bundle w:survey w:tamper w:tell+which w:tempor
      w:ten+on w:test+helper w:test+is w:testin w:that+page w:their+defaul w:these+day w:they+were
      w:throug+it w:to+pick w:to+start w:too+much w:two+people w:update+instal w:usage w:using
      w:verbos w:wander w:when+order w:which+of w:white w:with+cost w:with+what w:yml w:|+banco
      w:|+block w:|+cli w:|+cubre w:|+figure w:|+model w:|+name w:|+paid w:|+save w:|+somebo w:|+thi
      w:|+think w:|+webhoo w:|+widget
  - weight: -0.04
    features: >
      field:product_planning+ manner:sweeping manner:sweeping? w:000 w:3+12 w:404+| w:80+000 w:8080
      w:8080+| w:about+80 w:access+| w:aceite w:affect w:affect+us w:after+midnig w:agree w:ajuda
      w:alguma w:ambien+de w:anade+opcion w:antigu+| w:anymor w:anymor+| w:api+with w:approa
      w:archiv+| w:arm64+archit w:around+it w:around+them w:bar+| w:be+separa w:beta w:blob
      w:blueto+scale w:brief w:build+them w:buildi+| w:bus w:busine+rule w:cambio+| w:card+or
      w:case+are w:catch w:cem w:chart+has w:client+or w:climb w:close+it w:code+in w:coding
      w:comand+| w:come+up w:compat w:compil+| w:compru+algo w:con+evento w:config w:constr+|
      w:contad+de w:convie+para w:corrup w:could+not w:counte+as w:course w:cup w:cup+into w:cup+|
      w:databa+that w:de+agenda w:de+compro w:de+digita w:de+gasto w:de+inicio w:de+instal
      w:de+integr w:de+iten w:de+mapa w:de+nota w:de+public w:de+tela w:deberi+verse w:define+minimo
      w:dejamo w:delete+thing w:depart w:deploy+| w:descri+in w:desenh+| w:dessa w:deve+ficar
      w:diez+vece w:difere w:dist w:divide w:do+carrin w:doc+so w:doe+that w:domain+| w:down+|
      w:drawin w:dropdo w:ds w:ds+store w:dump+| w:e+melhor w:each+module w:easy w:easy+to w:eat
      w:ella w:en+client w:en+servid w:envia w:envio+| w:erro+de w:especi+| w:event+| w:everyo+in
      w:exampl+in w:exempl+de w:existe+| w:facil+de w:fala w:falar w:faq+md w:fastes w:fastes+|
      w:favour w:featur+reques w:ffmpeg w:file+has w:file+with w:find+nothin w:fish w:fish+comple
      w:fixtur+| w:flag w:floris w:floris+| w:flutte w:folder+or w:for+arm64 w:for+saved w:forkin+us
      w:formul+| w:fortun w:forum+| w:from+any w:functi+in w:genera+pdf w:gerar w:give+up w:give+way
      w:go+about w:go+from w:goal w:gradle w:grafan w:grow w:halvin w:halvin+recipe w:handwr
      w:hardly+any w:has+two w:have+that w:hay+que w:hold w:holida w:hook+for w:hopele w:hopele+|
      w:how+releas w:hurt+| w:i+click w:i+drop w:i+signed w:icon+| w:impres+termic w:in+dump
      w:in+memory w:in+step w:input+would w:into+storie w:invali+| w:invent+| w:invest+| w:ipad
      w:is+2 w:is+called w:is+dead w:is+out w:it+at w:it+more w:its+title w:job w:june w:k
      w:last+one w:last+token w:later w:later+| w:launch w:let+them w:letra w:lib w:librer
      w:licenc+of w:limite w:linear w:list+it w:lista+vacia w:llamad w:lo+minimo w:loggin w:manten
      w:marcar w:match+| w:matric w:menu+latera w:merge+two w:met w:met+or w:mete w:mi+app w:migra
      w:migrac+| w:minuto w:mismat w:mistak+for w:mobile+app w:mode w:monta w:montar w:month+s
      w:moveme w:my+old w:name+| w:new+user w:nightl w:no+downti w:no+one w:nosotr w:note+on w:nova
      w:num w:numeri w:of w:of+data w:of+global w:of+order w:of+trial w:of+visito w:off+for
      w:on+both w:on+every w:on+first w:on+that w:on+with w:onde w:one+i w:only+one w:only+red
      w:opcion+para w:open+in w:opinio+on w:option w:ordena+por w:orm w:other+| w:out+wrong w:outlin
      w:pacote+de w:padrao+do w:pagina+inicia w:para+conver w:para+elegir w:para+postgr w:para+tre
      w:part+of w:parte+do w:pas+| w:passo+| w:pedido+com w:pena+separa w:pequen+| w:perfor
      w:perfor+| w:pet w:photo+are w:plan+| w:planne+| w:pondri w:por+postgr w:port+8080
      w:primei+versao w:printi+| w:probar w:produc w:produt+| w:protot w:push+| w:qual+servic
      w:que+dejamo w:que+ja w:que+paso w:que+pide w:que+tocar w:raspbe w:raspbe+pi w:rate+|
      w:receta+| w:recipe+site w:recipe+turn w:recomm w:recomm+| w:recurr+invoic w:refato w:referr
      w:regist+their w:regra w:regra+de w:report+page w:resche w:resizi+termin w:respec+no
      w:restau+backup w:romper w:run+code w:s+there w:satisf w:scanni w:se+salta w:semver w:serial
      w:servic+por w:servic+with w:should+includ w:show+them w:show+| w:signed w:single+number
      w:sistem w:skippe+| w:slide w:social+| w:sold w:someth+fun w:someth+that w:sort+that w:spread
      w:sqlalc w:staff+wear w:start+up w:starte w:static w:storie+| w:sua+opinia w:sum w:suppor+|
      w:syntax+| w:tabela+de w:tabla+de w:table+for w:take+four w:talk w:tambem+| w:tarde w:tarefa+|
      w:tauri+| w:tecnic w:tempo+de w:tempo+| w:term w:termic w:termin+| w:that+affect w:that+would
      w:these+accept w:think+of w:tienda+| w:tipo w:to+do w:to+subscr w:to+take w:todo+sistem
      w:told+me w:tomorr+s w:top+| w:transf+betwee w:tv+| w:twice+for w:two+hundre w:two+mainta w:ui
      w:unread w:untang+it w:up+| w:usar w:useful w:user+guide w:valor+padrao w:value+| w:vece+mas
      w:venda w:vender w:verdad+| w:verse w:vite+| w:wareho+staff w:way+first w:we+lose w:web+|
      w:websit+| w:week+off w:weekly+digest w:well+enough w:what+input w:will+we w:withou+forkin
      w:wizard+| w:wordin+| w:workfl+| w:worrie w:would+i w:wrappe+| w:wrappi w:write+it
      w:write+user w:yaml+| w:|+arrow w:|+assert w:|+barcod w:|+close w:|+come w:|+conser w:|+copyri
      w:|+cuando w:|+curren w:|+decide w:|+do w:|+empty w:|+eu w:|+evalua w:|+ha w:|+halvin w:|+lab
      w:|+licenc w:|+lower w:|+mete w:|+migra w:|+migrat w:|+modulo w:|+monta w:|+moving w:|+outlin
      w:|+packag w:|+patien w:|+plugin w:|+printi w:|+recorr w:|+rent w:|+self w:|+sold w:|+solo
      w:|+step w:|+still w:|+sum w:|+timest w:|+walk w:|+warnin
  - weight: -0.05
    features: >
      act:prove>documents w:140 w:2+millio w:2022 w:2022+| w:30s w:30s+| w:aba+de w:accent+|
      w:acopla w:after+seekin w:agenda+em w:agreed+| w:al+reve w:algo+de w:all+way w:are+you w:arm
      w:artist+| w:async w:aula w:avalia+acopla w:averag w:baffli w:be+30s w:behavi+| w:belong+in
      w:betwee+page w:blanco+| w:board w:body w:bookin+| w:bos w:botone w:brand w:build+on w:by+step
      w:cambia+| w:can+meilis w:can+ship w:can+use w:carous w:certo w:chain w:check+that w:choice+is
      w:claro+| w:click+throug w:cloud w:cluste+| w:code+block w:coming+back w:comma+| w:comman+|
      w:commit w:como+deberi w:con+su w:connec+| w:cookbo+of w:cookie+banner w:core+import
      w:corrig+enlace w:could+it w:counti w:cover+new w:cpu w:crea w:cron+expres w:cursor+|
      w:da+fila w:dame w:date+with w:de+comuni w:de+espera w:de+guia w:de+novo w:de+pestan
      w:de+produt w:de+vez w:dead+| w:define+que w:dez w:dez+minuto w:dia+en w:diary+entrie w:dice
      w:disagr+| w:discus w:docstr+| w:doe+thi w:dos+person w:draw+up w:drop+final w:drop+last
      w:dua+pessoa w:each w:ecs w:editen w:emitir w:emitir+nota w:empty+dashbo w:en+lector
      w:entra+no w:entra+| w:enviro+| w:erro w:es+lo w:export+to w:extra w:facil w:fail w:falla
      w:feria w:file+as w:final+token w:firefo+| w:firmwa w:first+time w:fix+typo w:fold w:fold+them
      w:for+curren w:for+empty w:for+four w:for+me w:for+notifi w:for+offlin w:for+remapp
      w:form+into w:format+| w:from+stdin w:gb w:gera w:german w:giant w:gimnas w:give+each
      w:give+teache w:goe+out w:habit+tracke w:heard w:histor+tab w:hole w:hostin w:hotel w:how+far
      w:i+edit w:i+sell w:i+write w:icono w:if+it w:ignore+case w:in+backgr w:in+betwee w:in+page
      w:inicia+| w:ins w:intro w:invoic+| w:involv w:is+down w:is+so w:it+ought w:its+curren w:junto
      w:junto+| w:land w:late w:leak+memory w:leap w:lector w:linha+| w:live+previe w:livre w:locale
      w:lockfi w:long w:low+| w:mai+intere w:make+sense w:man w:man+page w:mantid w:mapa+de w:maplib
      w:maplib+para w:marca w:mas+| w:mean+editin w:meilis+cope w:method w:metric+for w:minimo+que
      w:mis+| w:mistur w:mkdoc w:mode+for w:modelo+| w:module+s w:moved+betwee w:moving+from
      w:moving+platfo w:much+that w:nan+for w:nas+| w:nat w:nightl+batch w:ningue+sabe w:nivel
      w:no+leitor w:not+do w:not+instal w:not+know w:note w:note+for w:note+should w:nothin+to
      w:novo+| w:nuestr+modelo w:of+common w:of+every w:offer+| w:old+one w:on+arm w:on+paper
      w:on+save w:on+small w:on+top w:on+using w:on+window w:once+if w:one+column w:one+is
      w:only+want w:opinia+| w:ordem w:order+histor w:other+projec w:our+instal w:our+snapsh
      w:outbox w:page+is w:paper w:para+emitir w:parse w:pasan w:path+to w:pestan+| w:pipeli+|
      w:plan+compar w:plan+de w:playba w:plu+help w:plugga w:plugin w:plugin+| w:point+to w:polar
      w:pra w:precio+| w:prefer+| w:pricin+page w:projet w:propos+| w:purpos w:pytest+| w:quando+nao
      w:que+implic w:quem+usa w:recipe+for w:recome w:recome+| w:reempl w:refaz+tela w:reinte
      w:remapp w:remind+| w:renomb w:renome w:replac+rest w:requir+for w:resolv+isso w:result+is
      w:result+| w:retire w:return+200 w:reve w:roto+de w:roundi w:run+it w:run+throug w:s+going
      w:s+only w:s+smalle w:sale+en w:saved+search w:say+yes w:say+| w:scope+| w:screen+| w:se+perde
      w:second+after w:see+whethe w:seekin w:sensor+readin w:sentid+que w:set+with w:setup w:severa
      w:severa+artist w:shift+| w:shop+| w:should+do w:shown w:single+| w:sku w:so+thing w:some+sort
      w:sound+like w:specif w:state+in w:status w:step+by w:storie w:submit+| w:sugere w:summar
      w:suppor w:swappe w:swappe+| w:sync+comman w:tab w:tab+or w:table+with w:tarda w:tela+de
      w:tela+inicia w:tell+them w:tenga w:tenga+su w:test+it w:teste+para w:them+togeth
      w:there+someth w:they+arrive w:they+differ w:they+ll w:thi+branch w:thi+into w:thi+to
      w:three+differ w:throug+moving w:tiene+sentid w:time+out w:tiny w:to+anothe w:to+build
      w:to+cut w:to+double w:to+first w:to+go w:to+their w:to+you w:torren w:traili+comma w:train
      w:tray w:trip+up w:trunca w:twice+on w:una w:up+afterw w:upgrad+guide w:us+anythi w:valida
      w:van+| w:ve+got w:versoe w:vuelve w:walk+throug w:welcom w:what+give w:whenev w:whiteb+at
      w:win+| w:wire+it w:with+code w:with+shared w:work+on w:worksp+| w:would+have w:would+piece
      w:you+sure w:you+with w:zustan w:|+book w:|+boton w:|+catch w:|+clicki w:|+core w:|+count
      w:|+crea w:|+dame w:|+date w:|+durati w:|+editar w:|+estoqu w:|+feed w:|+fold w:|+given
      w:|+guest w:|+hand w:|+histor w:|+introd w:|+map w:|+mkdoc w:|+parser w:|+plain w:|+point
      w:|+projec w:|+query w:|+renomb w:|+schedu w:|+sensor w:|+subscr w:|+switch w:|+ticket
      w:|+typing w:|+untang w:|+usa w:|+wirefr w:|+work
  - weight: -0.06
    features: >
      act:examine>checks field:embedded_systems+ field:machine_learning field:system_structure
      manner:wish manner:wish? term:defences+ w:1+5 w:1+9 w:80 w:9 w:9+| w:accept+criter w:aconte
      w:add+comman w:add+median w:add+missin w:after+failed w:al+ingle w:anywhe w:b w:back+after
      w:barra+latera w:be+nice w:behave w:best+| w:bigges w:bigges+custom w:br w:busca+provee
      w:by+how w:caja w:callin+each w:camara w:cambia+toda w:cambio w:caminh+| w:campo+de w:can+run
      w:can+| w:cero+| w:change+price w:choose+| w:clase w:cockpi w:cockpi+| w:color+| w:coluna
      w:com+mil w:comand+que w:compar+two w:compon+in w:compon+| w:compro+de w:con+please w:config+|
      w:conta+de w:copie+| w:cor w:corrig+errata w:cumple+criter w:dbt w:de+impres w:de+lista
      w:de+negoci w:de+redond w:de+usuari w:deal+with w:del+ticket w:delete+| w:demai+| w:depend+on
      w:desenh+arquit w:deserv w:diagno+| w:diagra w:diagra+| w:diario+de w:differ+way w:diz+que
      w:do+formul w:do+other w:do+| w:docume+clas w:down+in w:each+other w:elemen w:em+servic
      w:en+produc w:enable w:endpoi+that w:englis+| w:entry+| w:enviro w:error+del w:espera
      w:event+table w:every+keystr w:expiry+date w:expres w:eye+| w:fail+every w:fail+on w:faz+troca
      w:fechar w:fila+entre w:find+out w:fixa w:flaky w:flat w:float w:for+it w:for+missin w:for+no
      w:for+public w:forkin w:gap w:gasto w:get+my w:gitign w:given w:got+| w:graph w:graphq+|
      w:green w:grpc w:guia+como w:guia+| w:gym w:hang w:have+them w:haz+que w:head+| w:heartb
      w:helm w:helm+chart w:here+are w:holida+| w:how+you w:hub w:i+change w:idea+into w:if+any
      w:in+hub w:in+level w:interf+| w:into+piece w:into+someth w:ios w:is+misspe w:it+again
      w:it+somewh w:it+time w:keystr w:keystr+| w:land+on w:left+| w:lento w:like+it w:link+in
      w:list+by w:ll+see w:lo+antigu w:look+for w:make+that w:manage+| w:meilis w:mensag
      w:migrat+script w:mirror w:misspe w:mistak w:monore+com w:music w:my+head w:my+laptop
      w:my+phone w:nest w:not+find w:not+take w:not+though w:num+monore w:of+loadin w:of+page
      w:of+thing w:off+by w:old+client w:on+here w:on+receip w:one+binary w:one+handed w:one+short
      w:onto+it w:open+issue w:openst w:or+one w:orm+| w:other+direct w:our+bigges w:overfl w:own+|
      w:padloc w:page+with w:painel w:para+escolh w:para+eu w:para+isso w:passa w:pdf+|
      w:pela+primei w:pensam w:peso w:piece+we w:plan+for w:planne+pick w:plant w:platfo w:playwr+|
      w:por+correo w:por+mes w:primei+vez w:propia+base w:propio+| w:protob w:protob+| w:provee+de
      w:push w:put+it w:que+isso w:quedan w:queue+depth w:quit w:re+render w:react+| w:readin+my
      w:readme+still w:recipe+box w:reconn+| w:recorr w:recurr+| w:refere+from w:refres+them
      w:regres+case w:regrou+it w:render+entire w:reposi+num w:rerun w:resizi w:restar+from w:restau
      w:reused w:revien w:revien+con w:rewrit+them w:s+least w:salir w:say+it w:script+into w:sdk
      w:seam w:servic+con w:servic+propio w:shape w:should+nest w:should+stay w:show+it w:sign+up
      w:sketch w:so+they w:solver w:someth+i w:somewh+| w:sorted w:spec w:spec+ts w:spec+| w:spend
      w:split+it w:splitt w:stale+| w:step+| w:svelte w:swap w:swap+padloc w:talk+only w:teache+say
      w:ten+page w:that+into w:that+start w:them+publis w:them+so w:they+have w:third w:tidy
      w:tilde+| w:title w:to+50 w:to+check w:to+for w:to+get w:to+left w:to+us w:tono w:top+of
      w:track+down w:track+| w:troca+| w:troubl w:up+as w:us+off w:util+py w:vacio w:vacio+|
      w:vendor+| w:verdic+| w:versio+| w:vez+que w:volta+| w:vs w:what+it w:what+our w:what+that
      w:when+nightl w:which+we w:wiki+page w:wirefr w:wishli w:with+us w:withou+losing w:word
      w:write+that w:wrong+| w:x86 w:yarn w:year+in w:yjs w:zero+when w:|+any w:|+aplica w:|+audio
      w:|+browse w:|+comand w:|+doc w:|+draw w:|+escrev w:|+file w:|+guide w:|+html w:|+ignore
      w:|+just w:|+manual w:|+pensam w:|+pro w:|+progra w:|+publis w:|+quando w:|+queue w:|+resolv
      w:|+revisa w:|+room w:|+saving w:|+ship w:|+sketch w:|+store w:|+teache w:|+tidy w:|+undo
      w:|+volunt
  - weight: -0.07
    features: >
      act:ask>documents act:compare>designs act:examine>requirements field:outside_services+
      last:mend manner:later manner:later? manner:opinion+ manner:settled manner:settled?
      manner:vague manner:vague? terms:3 w:1+8 w:95 w:acros+whole w:add+page w:add+them w:al+cambia
      w:amount+| w:annoyi w:apart+from w:app+feel w:approv+| w:are+stored w:around+for w:arrast
      w:atribu w:avalia+se w:baixo w:baixo+| w:bell w:better+| w:biblio+de w:both+set w:bottom+|
      w:bracke w:c+leave w:campo w:celery w:clara w:clara+| w:comeca w:compan+| w:confor
      w:confor+suite w:constr w:contro w:correc w:correc+| w:counte+in w:data+over w:de+data
      w:de+montag w:de+sistem w:delete+for w:design+system w:deskto+app w:disagr+about w:dispos+|
      w:dividi w:do+we w:doc w:downti w:downti+| w:draggi+them w:during w:each+run w:edit w:em+csv
      w:en+guia w:en+histor w:en+manual w:en+titulo w:end+in w:enlace+roto w:entien+| w:entre+servic
      w:enviro+variab w:escrev w:escrib+en w:espaco w:evenin w:everyt w:exactl w:export+featur
      w:fail+| w:failed w:favor+| w:favori w:featur w:fetcha w:file+behind w:file+format w:find+it
      w:fine w:fixtur w:full+text w:get+one w:girar w:giro+tela w:give+me w:group+them w:half+want
      w:hambur w:hand+before w:handbo w:huge w:i+touch w:if+one w:image+in w:import+core
      w:import+into w:in+change w:in+queue w:index+| w:ingred+| w:is+labell w:is+set w:issue
      w:iterat w:ja w:japane w:just+fix w:labell w:layer w:leadin w:leadin+zero w:leave+| w:let+us
      w:lexer+drop w:librar+would w:like+| w:limpa w:limpa+| w:linea+del w:list+on w:lista+vazia
      w:listad w:listad+de w:lleval w:loggin+librar w:longer w:look+into w:mainta w:make+me w:me+out
      w:me+throug w:melhor+no w:memori+no w:meno+de w:missin+from w:model w:module+| w:monta+plano
      w:montag w:montag+| w:more+social w:muda+modelo w:must+keep w:my+eye w:my+whole w:na+pagina
      w:name+twice w:new+schema w:next+month w:nice+| w:no+longer w:nota+fiscal w:number+is w:of+thi
      w:offlin+mode w:older w:on+severa w:opcao+de w:opinia w:option+| w:other w:packag+count
      w:pacote w:panda w:para+baixo w:para+genera w:para+ler w:part w:permit+export w:picked
      w:plan+only w:plenty w:podria+hacer w:poke w:propri+| w:quando+giro w:que+devuel w:que+es
      w:que+foi w:que+produt w:quebra+quando w:query+| w:raton w:redond+| w:refund+| w:regist+no
      w:resour w:rewrit+or w:rodar+em w:salen+en w:salvar w:save+file w:say+to w:scrub w:se+que
      w:second+wareho w:segfau w:settle+| w:seven+| w:shared+core w:show+nan w:side+compar w:simila
      w:site+genera w:slow w:slow+down w:sobre+como w:spacin w:stage+| w:star+keep w:stored+as
      w:succes w:suit w:take+over w:task w:tauri w:tell+from w:tengo w:test+for w:that+do
      w:that+list w:they+can w:thi+projec w:thi+releas w:thing+| w:thread+| w:throug+by w:thumbn
      w:title+| w:titulo+de w:to+addres w:to+reorde w:toggle+in w:token+when w:toolba+| w:tre+vece
      w:tree+| w:trial+| w:true+| w:try+on w:turn+out w:tv w:u w:user+want w:uso w:ux w:va w:vaga
      w:valid w:visor w:visor+de w:want+more w:websoc+| w:when+my w:whole+app w:with+everyt
      w:with+someth w:with+warnin w:write+one w:you+model w:|+attend w:|+botao w:|+cancel w:|+ci
      w:|+covera w:|+desde w:|+fake w:|+genera w:|+into w:|+live w:|+lleval w:|+mentio w:|+opinio
      w:|+ordena w:|+partne w:|+refact w:|+sale w:|+segfau w:|+shortl w:|+staff w:|+toda w:|+vista
      w:|+worker
  - weight: -0.08
    features: >
      act:alter>requirements w:00+| w:accept+on w:after+i w:ahora w:al+lado w:allow+many w:arrast+|
      w:as+change w:as+opcoe w:asked w:assert+| w:atra w:autome w:availa w:ayudam w:bate+com
      w:betwee+| w:bien w:bike w:bike+| w:blueto+| w:bounda+| w:brasil+| w:bring+it w:broker
      w:broker+restar w:by+red w:cambia+format w:carrin+| w:case+in w:cause w:cause+| w:cedilh
      w:change+how w:choose w:choosi w:ci w:client+en w:color+in w:colour+| w:como+texto
      w:consul+por w:cookbo w:cookin w:correc+it w:cortad w:coupon w:cuando+hay w:das w:de+al
      w:de+saida w:del+client w:descri+it w:desemp w:diez w:diff+| w:distin w:distin+| w:do+to
      w:driver+| w:drop+| w:each+team w:else+is w:em+toda w:email+from w:empeza+| w:end+to
      w:ending+differ w:episod w:errata w:estima w:everyt+in w:examen+de w:exempl w:fake w:fase+|
      w:filtro+por w:findin w:firmwa+| w:for+export w:for+real w:free+tier w:from+intege w:from+zero
      w:fuga w:fuga+de w:fun w:funcio w:get+in w:godot w:golden w:golden+file w:has w:have+not
      w:hay+fuga w:how+we w:i+can w:i+ll w:icon+mean w:in+month w:instru w:into+it w:into+ticket
      w:introd w:is+off w:is+pale w:issue+| w:it+on w:jargon w:june+| w:keep w:keep+workin w:leak+in
      w:leg w:leg+| w:legacy w:line+ending w:little w:loaded w:local+time w:lodash w:lugar w:mai
      w:many+| w:media w:memori+| w:mentio w:mode+that w:motor+de w:mouse+| w:my+hand w:near
      w:no+lugar w:nos+| w:notifi+centre w:of+scope w:of+us w:on+row w:one+run w:one+settin
      w:only+line w:opcoe w:openin w:other+is w:our+dialog w:pager w:pale w:pale+grey w:pantal+de
      w:para+calcul w:para+mostra w:para+nos w:passin w:pedir+cita w:perdem+| w:persis w:placa
      w:place w:plenty+of w:pnpm w:portug w:previe+pane w:primei+| w:propia w:propon w:prueba+para
      w:publis+event w:querem+que w:quicks w:quote w:random w:readab+for w:readme+is w:receip+is
      w:region+| w:report+back w:restar+| w:retrie+| w:right+now w:right+| w:room w:runtim
      w:s+intern w:sabe+por w:saida+| w:school+| w:screen+work w:se+entien w:search+find w:sell
      w:sensib+first w:separa+| w:servic+worker w:sessio+length w:set+of w:shown+only w:side w:sleep
      w:slider w:some+people w:soport w:sortin w:spill w:spin w:star+rating w:statem w:step+at
      w:still+call w:stream+| w:su+propia w:sube w:suma w:sync+| w:table+is w:tap w:tarefa w:texto+|
      w:them+proper w:there+are w:they+are w:thing+to w:throug+how w:thumb w:tier w:to+bottom
      w:to+end w:to+gues w:to+have w:to+uuid w:to+write w:token+de w:transp w:tree+in w:trocad
      w:twelve w:unders+what w:update+| w:util+| w:video+call w:vista+de w:want+their w:wareho+|
      w:watche+| w:we+ll w:web+blueto w:weight w:what+else w:when+only w:why+do w:winter
      w:withou+mouse w:worst w:wrap w:ya w:you+change w:z w:|+actual w:|+ayudam w:|+cambia
      w:|+client w:|+cron w:|+custom w:|+cut w:|+diff w:|+divide w:|+fail w:|+git w:|+golden
      w:|+group w:|+guarda w:|+keepin w:|+keyboa w:|+levant w:|+passin w:|+plenty w:|+plug
      w:|+priori w:|+propon w:|+rebuil w:|+reescr w:|+resear w:|+review w:|+route w:|+state w:|+stop
      w:|+sube w:|+table w:|+teste w:|+timeta w:|+track w:|+turn
  - weight: -0.09
    features: >
      act:alter>documents act:settle>requirements field:embedded_systems field:embedded_systems?
      w:1+0 w:6 w:aba w:add+export w:ajusta+| w:alphab w:androi+| w:archit+| w:arm64 w:at+all
      w:atrasa w:beat w:boton w:by+change w:catch+up w:chapte w:chart+| w:clas+| w:classe+| w:clicka
      w:codigo+| w:coisa w:compos+file w:contra+| w:coorde+| w:custom+say w:custom+write w:de+acceso
      w:de+cuenta w:de+fila w:de+homolo w:de+login w:de+punto w:de+teste w:defini+| w:desist
      w:desliz w:did w:do+i w:docker+image w:doe+pdf w:doe+| w:draft w:duckdb w:ecra w:edge+case
      w:ejecut w:ela w:en+portat w:epico w:estati w:estoqu w:estoqu+| w:every+revisi w:every+second
      w:every+time w:fallan w:feel+that w:find+export w:fine+| w:firefo w:flask w:flutte+| w:for+all
      w:for+teache w:for+us w:friday+| w:gauge w:get+rid w:given+what w:go+red w:gues w:guesse
      w:health w:hit w:homolo w:human w:i+do w:image+will w:implic w:indepe+| w:intere+| w:invali
      w:ir w:it+into w:it+was w:item+| w:js w:json+column w:keep+every w:kotlin+| w:lab w:langua+|
      w:latera+| w:ligado w:list+of w:lookin w:loud+custom w:m+tempte w:making+their w:mayore
      w:mayore+no w:meio w:meio+do w:menu+| w:mismo w:monito w:move+them w:new+contri w:new+|
      w:no+hay w:no+readme w:nobody+find w:nosso w:obliga w:ocr w:of+rail w:on+calend w:on+empty
      w:on+thi w:one+loud w:open+| w:operat w:out+whethe w:page+in w:parte+| w:plausi w:plausi+|
      w:pode+ir w:podemo w:pon+numero w:precis+de w:printe+| w:progra+de w:public+api w:python+3
      w:que+cambia w:que+hacer w:queria+que w:rail+monoli w:rama w:really+need w:reason+| w:recent
      w:refere+page w:rellen w:remove+dead w:reposi w:reshap w:revisi+of w:rid w:rid+of w:s+just
      w:search+result w:seed w:settin+| w:should+open w:show+me w:sideba+| w:skippe w:sleep+timer
      w:someth+for w:someth+is w:sound w:speed w:stall+at w:step+three w:suite+leave w:take+it
      w:tempte w:tempte+to w:test w:text+on w:them+| w:they+should w:thi+repo w:ticket w:to+backup
      w:to+it w:to+offer w:toda+vez w:tool w:ts+| w:turn+my w:ultima+actual w:unico w:up+to
      w:upgrad+note w:user+agent w:usuari+no w:vazame w:vazame+de w:voiceo w:we+say w:weekly+|
      w:what+change w:whatev+get w:which+part w:whiteb w:with+exampl w:with+its w:with+per w:work
      w:workin w:wrappe w:write+tutori w:|+acros w:|+adapta w:|+aguant w:|+ahora w:|+also w:|+both
      w:|+carry w:|+descob w:|+es w:|+escape w:|+fix w:|+from w:|+invest w:|+job w:|+move w:|+our
      w:|+passa w:|+percen w:|+pesqui w:|+quai w:|+render w:|+reshap w:|+s3 w:|+servic w:|+some
      w:|+someon w:|+sort w:|+tiene w:|+true w:|+video w:|+whatev
  - weight: -0.1
    features: >
      act:ask act:mend>designs field:localisation+ w:16 w:1970 w:1970+| w:200 w:50 w:8+| w:99
      w:accent w:access w:action w:adding w:afterw w:afterw+| w:agains+its w:alarm w:algo+que
      w:anidad w:anidad+| w:antigo+| w:antigu w:ao+mesmo w:apaga w:api+refere w:append w:are+stale
      w:arrow w:as+1970 w:asking+for w:ast w:ast+| w:aware w:aware+call w:backlo w:bank+statem
      w:barra+de w:bate w:be+rerun w:before+anyone w:bigger w:bigger+compan w:bill+double w:bindin
      w:builde w:c w:can+jump w:caught+| w:centre+| w:change+its w:choice w:clippy w:column+|
      w:comma w:compla w:conexi+| w:confer w:congel w:core+| w:cupon w:cypres w:dar+zoom w:de+carreg
      w:de+config w:de+csv w:de+desfaz w:de+imagen w:de+ler w:deadli w:descue+| w:desfaz w:dia+del
      w:dialog+| w:do+sistem w:drawer w:drift w:durati+| w:edicio w:emit w:en+capa w:en+movil
      w:encode w:encode+| w:enrolm+| w:entera w:etique+| w:exactl+one w:examen w:fica w:file+from
      w:fire w:for+now w:functi+| w:get+caught w:guide+| w:helped w:histor+| w:how+do w:hypoth
      w:i+could w:i+wish w:imagen w:imagin w:in+client w:in+my w:in+range w:in+sideba w:in+thi
      w:in+wrong w:instru+for w:is+cancel w:is+ignore w:is+shown w:it+say w:join w:jump+anywhe
      w:keep+going w:lector+de w:leftov w:lint+| w:lista+| w:local+disk w:many w:me+same w:me+timeli
      w:me+your w:mend w:mesmo+tempo w:metade w:modern w:musica w:must+have w:n w:negoci+de
      w:new+tab w:newcom+get w:no+reason w:no+sabe w:notebo+| w:object+storag w:of+their w:old+|
      w:once+| w:one+wareho w:open+app w:openin+second w:or+do w:page+so w:paquet w:para+quem
      w:partie w:path+| w:paying+| w:people+keep w:people+think w:pequen w:perder w:petici+de w:pi+|
      w:pizza+| w:poe w:portat w:possib+| w:precis+aceita w:que+eu w:queda+en w:range+module
      w:re+openin w:redise w:refere+| w:reorga+| w:repeti w:replic+| w:revisi w:roto w:rs+| w:rustdo
      w:s3 w:say+1 w:se+pierde w:se+quedan w:severa+| w:shop+s w:should+someon w:shuffl w:sin+conexi
      w:single w:so+it w:sold+out w:some+kind w:spring w:static+site w:still+downlo w:storag+|
      w:summer w:tabela w:tempor+| w:tenant w:test+button w:that+they w:that+two w:thi+thing w:thin
      w:thinki+they w:thousa w:timeli+to w:timezo w:timezo+aware w:to+instal w:to+public w:to+scrub
      w:toda+as w:today+s w:toggle w:tool+| w:traduc w:uns w:untang w:utcnow w:vacia w:vale
      w:view+for w:volunt+need w:want+someth w:we+ask w:we+show w:where+they w:which+are w:with+them
      w:you+expect w:|+after w:|+at w:|+barra w:|+bring w:|+compil w:|+green w:|+half w:|+imagin
      w:|+melhor w:|+mend w:|+modern w:|+nadie w:|+nobody w:|+out w:|+poe w:|+push w:|+qual
      w:|+redise w:|+regist w:|+retry w:|+short w:|+shuffl w:|+site w:|+six w:|+strang w:|+those
      w:|+traduc
  - weight: -0.11
    features: >
      act:alter>term act:devise>designs act:examine field:search_engines field:search_engines? w:00
      w:acesso+| w:add+commen w:aparec+como w:atuali w:automa w:automa+| w:behavi w:blank w:bookin
      w:brasil w:budget+| w:care w:casa+| w:catego+| w:cien w:claro w:co w:collec w:commen+to
      w:con+ejempl w:conta w:conten+| w:conver+de w:crash+on w:criter w:cuaren w:cuaren+petici
      w:cumple w:curren+| w:custom+to w:da+conta w:da+loja w:day w:de+api w:de+barra w:deep w:deja
      w:die+| w:do+for w:donde+deberi w:dot w:empeza w:enable+| w:encodi w:englis w:escala w:esse
      w:everyo+just w:fase w:ficam w:fixed+| w:flashc w:for+api w:for+order w:frozen w:genera+|
      w:giro w:global w:gone w:good+| w:grado w:hace w:hay+solo w:head+office w:host w:how+could
      w:indexa w:indica w:indice w:infini+scroll w:inicia w:instal+step w:instea w:interc w:invent
      w:is+gone w:is+parsed w:it+cost w:json w:kanban+board w:keep+both w:keep+playin w:key+|
      w:killed w:killed+| w:lay+out w:ledger+to w:logic w:lote w:mandal w:mao w:mislea w:modo
      w:modo+oscuro w:modulo+| w:move+us w:never+reconn w:new+svg w:next w:no+color w:no+traili
      w:not+finish w:nota+del w:of+it w:old+domain w:on+to w:one+page w:or+on w:oscuro w:parece
      w:parsed w:pasa w:pena w:pictur+| w:plante w:point+at w:precio w:preset w:preset+| w:pro+|
      w:promet w:python w:qual w:que+gente w:quiero+que w:rank+them w:rebuil w:reconn+once w:record
      w:recupe w:reescr w:reestr w:refres+| w:replay w:report+out w:review+my w:rodar w:ruim
      w:run+on w:s+api w:s+mislea w:schedu+| w:se+guarda w:sensor w:shorte w:silenc w:solve w:soma
      w:someho w:someho+| w:store+zone w:street w:stretc w:studio w:tangle w:tarea w:test+really
      w:test+| w:there w:they+d w:thi w:thi+week w:thumbn+| w:timer w:to+each w:tokyo w:tokyo+|
      w:toque w:toque+| w:traili+newlin w:tui w:turno w:turno+| w:twice w:usan w:used+by w:user+get
      w:vamo+abrir w:vault w:vivir+logica w:voce+organi w:vue+| w:walkth w:we+could w:workin+|
      w:zoom+para w:|+blank w:|+deskto w:|+donde w:|+go w:|+got w:|+librer w:|+mandal w:|+old
      w:|+pdf w:|+permis w:|+plan w:|+reestr w:|+same w:|+se w:|+talk w:|+tela w:|+their w:|+you
  - weight: -0.12
    features: >
      w:200+zoom w:30+second w:4+0 w:add+side w:add+some w:aguant w:almace w:also w:arabic w:assert
      w:at+200 w:at+old w:be+one w:big+step w:both+| w:cheape w:clock+change w:com w:confli w:cope+|
      w:covera+| w:da+lista w:de+devolu w:deve w:dictio w:double w:editio w:ejempl+de w:enemie
      w:essa w:exampl+| w:extend w:field+| w:fix w:focu w:for+people w:for+thi w:from+their
      w:grocer+| w:guide w:hash w:health+endpoi w:help+people w:here+| w:http+client w:i+try
      w:import+de w:import+| w:in+json w:in+setup w:inform+| w:ingle w:intege w:interf w:is+broken
      w:iten w:java w:key w:know+it w:know+where w:label w:landin w:landin+page w:last+releas
      w:last+row w:leak w:legend w:loadin w:low w:mailbo w:malfor w:marco+| w:mese w:my+downlo w:no
      w:not+start w:one+slot w:opcao w:open+on w:our+slack w:out+as w:out+for w:pago w:panel
      w:paragr+| w:parsin w:perceb w:planni w:pool w:price+are w:primer+| w:priori+| w:proble+|
      w:progra w:puedan w:put+togeth w:razona w:read+our w:recipe+| w:refact w:repres w:row+of
      w:s+bookin w:sei w:sellin w:ship w:shop+owner w:si+rama w:so+much w:so+that w:so+we
      w:sort+them w:spot w:squash w:stored w:stuck w:stuck+at w:svg+| w:teach w:text+is w:them+in
      w:throug+wall w:tiempo+| w:time+| w:timer+| w:titulo w:to+find w:to+match w:to+utc w:tocar
      w:tolera w:touch w:track w:up+at w:upgrad+| w:versu w:weathe+api w:win w:you+get w:|+averig
      w:|+baixa w:|+ctrl w:|+deja w:|+encuen w:|+enemie w:|+faz w:|+find w:|+focu w:|+help w:|+mapa
      w:|+reques w:|+rodape w:|+send w:|+statu w:|+stock w:|+suite w:|+tag w:|+test w:|+there
      w:|+unread w:|+why
  - weight: -0.13
    features: >
      manner:opinion manner:opinion? w:24 w:45 w:acros+my w:agenda w:aponta w:aponta+proble w:as+one
      w:audio w:block w:both+use w:browsi w:busca w:busca+librer w:cada+versio w:cita+| w:como
      w:confun w:could+read w:course+| w:ctrl+c w:custom+would w:databa w:de+codigo w:de+migrac
      w:de+rastre w:defini w:dejalo w:demasi w:deveri+ser w:doe w:done w:done+mean w:dos+|
      w:each+has w:earlie w:estour w:exif w:export+are w:feed+reader w:flight+| w:format+de
      w:foto+de w:get+someon w:goe+| w:growin+| w:haga w:have+it w:heroku w:hoster+need w:in+api
      w:isso w:it+would w:kitche+| w:lift w:live+in w:ll+do w:love w:loyalt+scheme w:maquin+| w:mas
      w:mas+client w:matrix+| w:mean+for w:meanin w:mejor+| w:metron w:migran w:migrat w:mornin+|
      w:mutati w:nada w:need w:newlin+| w:next+to w:nginx w:nothin+check w:number+in w:of+our
      w:of+text w:online+| w:or+just w:ordena w:orient+| w:ought+to w:our+user w:overla w:pagina+|
      w:pago+| w:parcel w:passwo+in w:people+will w:planif w:pouca w:practi w:princi+| w:profil+page
      w:rating w:redact w:renew w:resear w:resolv w:right+after w:rotate+phone w:routin w:script
      w:sectio+| w:securi+tab w:semana w:serie w:set+up w:sistem+de w:size w:so+| w:sort+out
      w:spread+| w:staff w:stoppe w:swap+shift w:take w:taking w:tell w:text+| w:that+way
      w:these+icon w:three+plan w:to+backgr w:to+renew w:to+| w:ts w:tutori+that w:up w:up+on w:v2
      w:what+done w:wire w:write+up w:you+rotate w:|+button w:|+corrig w:|+dejalo w:|+deprec
      w:|+driver w:|+edge w:|+grafic w:|+hay w:|+media w:|+migran w:|+note w:|+on w:|+podcas
      w:|+redact w:|+remove w:|+rewrit w:|+sessio w:|+treat w:|+try
  - weight: -0.14
    features: >
      field:analytics? w:60 w:abando+| w:add+it w:ajusta w:all+in w:amount w:ano+| w:are+naive
      w:artist w:attrib w:audiob w:back+end w:backup+| w:banner+is w:baseme w:best w:blanco
      w:breaki+| w:broke w:budget w:calend w:chunk w:comman+palett w:commun w:conser w:corrig
      w:de+arquiv w:de+plano w:de+que w:de+xml w:doe+not w:doing+that w:dot+| w:due w:each+of
      w:each+releas w:en+blanco w:enough+for w:eu w:eviden+| w:faz w:follow+it w:for+app w:for+same
      w:freeze w:from+databa w:from+| w:get+throug w:go+back w:gorout w:gorout+leak w:hash+|
      w:headph w:heic w:heic+| w:impres w:in+baseme w:in+new w:in+their w:it+take w:kanban
      w:keep+sellin w:kitche w:leafle w:leave w:linha w:logger w:login+endpoi w:manual+| w:modulo+de
      w:monday+| w:motor w:naive w:naive+local w:of+file w:opcion w:opinio w:order+in w:order+number
      w:our+timest w:parser w:people+do w:people+with w:pide w:playwr w:png w:pollin w:pr w:proble
      w:progre+bar w:promis w:puede+hacer w:que+entra w:queria w:readme+table w:ready w:real
      w:resume w:rework+it w:s+at w:safari w:salen w:same+thing w:scenar w:segura w:set w:sidewa
      w:slack w:slot+| w:someon+with w:someth w:somewh w:split w:stand+out w:statu+is w:subtit
      w:tell+what w:teste+do w:that+i w:them+to w:toast w:token+never w:two+of w:unit+test w:up+when
      w:use+thi w:versio+1 w:volunt w:walk w:weekly w:well+as w:what+did w:work+with w:would+be
      w:|+ajusta w:|+avalia w:|+cronom w:|+everyt w:|+inclui w:|+kill w:|+merge w:|+mira w:|+port
      w:|+price w:|+queria w:|+while w:|+wire
  - weight: -0.15
    features: >
      act:ask>requirements act:make>other act:write w:2 w:abrir+arquiv w:actual w:adapta w:agora
      w:alread+| w:anyone+who w:are+not w:around w:bateri w:batter w:beginn w:binary+| w:block+|
      w:call+it w:canva w:carreg w:caught w:chop w:closin w:cmd w:compil w:consol+log w:contar
      w:coorde w:copyri w:copyri+year w:coveri w:create w:curren+throug w:custom+keep w:cut+|
      w:data+| w:date+for w:de+meno w:depth w:disagr w:discou w:docstr w:domain w:drawn w:dry
      w:dry+run w:early w:electr w:en+mapa w:entreg+| w:existe w:few w:ficar w:filtro+de w:get+drawn
      w:global+single w:guia w:has+to w:here+s w:herram w:if+so w:if+we w:imposs w:integr+test
      w:inteir+em w:is+missin w:is+single w:it+so w:jump+to w:know+how w:lay w:let+third w:listen
      w:load+| w:look+like w:meno+| w:month w:mum w:my+mum w:my+readin w:newcom w:no+change
      w:of+render w:orderi w:orderi+| w:paid+templa w:palett w:people+delete w:piece w:planil
      w:please+sort w:pr+| w:proper w:pull+transc w:regrou w:replic w:saber w:saida w:say+she
      w:script+that w:second w:settin+page w:simpli w:someon+who w:start+on w:subscr+| w:talk+me
      w:terrib w:teste+| w:their+| w:tienda w:tilde w:time+zone w:to+say w:transc+out w:turn+thi
      w:until+it w:usabil w:use+| w:van w:volume w:wait+| w:we+only w:whethe+they w:while
      w:with+depend w:year+| w:yester+s w:yet w:|+accoun w:|+bateri w:|+batter w:|+chop w:|+idea
      w:|+lay w:|+nosso w:|+pause w:|+regrou w:|+simpli
  - weight: -0.16
    features: >
      field:analytics manner:wish+ w:active w:all+our w:aos w:api+de w:arredo w:as w:ask+| w:at+3
      w:base+de w:billio+row w:can+do w:caso+raro w:code+out w:como+modela w:compon w:comuni
      w:cost+| w:crate+| w:css w:de+notifi w:do+what w:doing w:everyo w:export w:for+flight w:free+|
      w:fuera+| w:geocod w:green+dot w:growin w:guessi w:hacer+| w:how+should w:intere w:intern
      w:into+three w:its+own w:like+to w:list+| w:loan w:markdo w:messag+| w:minimo w:minuto+|
      w:move w:my+tablet w:no+idea w:now w:or+are w:ought w:own+copy w:para+lancar w:party+author
      w:patien+can w:pi w:playin w:podcas+player w:public+holida w:schema+| w:se+perdem w:seat
      w:server+can w:ship+these w:someon+to w:speech w:sprint w:stage w:stall w:till+must w:to+book
      w:toca w:toml w:tsx+| w:utc w:utc+| w:varia w:ve w:wake w:we+let w:when+shop w:with+react
      w:zsh+| w:|+acerta w:|+aponta w:|+instal w:|+keep w:|+meu w:|+public w:|+rework w:|+till
      w:|+vale w:|+whoeve
  - weight: -0.17
    features: >
      act:examine>decisions act:make>documents manner:upheaval manner:upheaval? w:17 w:almace+|
      w:altern+to w:as+tabela w:at+time w:calend+| w:carrin w:carve w:change+on w:classe w:commit+|
      w:como+voce w:consol w:cortam w:de+horari w:de+memori w:deal w:decent w:despue w:doe+it w:drag
      w:env+var w:error+messag w:esa+pantal w:este w:eviden w:far w:for+forty w:for+good w:for+new
      w:form+| w:four w:friday w:from+my w:from+there w:grafic+de w:habit w:hacer w:hazlo w:high
      w:hold+key w:honest w:http w:idea+| w:in+half w:into+one w:is+wall w:it+one w:kafka
      w:keep+asking w:kind w:kind+of w:login+page w:make+it w:mapa+| w:match w:memory+leak w:migrac
      w:need+printa w:number+on w:object+| w:on+badge w:our+five w:pad w:preco w:que+cortam w:reconn
      w:report+| w:rs w:run+of w:scenar+for w:schema w:scheme w:select w:spinne w:tell+me w:they+re
      w:to+back w:to+readme w:too+| w:total+| w:trabaj w:transc w:var w:view+of w:we+get w:what+goe
      w:where w:will+not w:wish w:with+fake w:with+two w:|+carve w:|+design w:|+diz w:|+everyo
      w:|+gente w:|+hazlo w:|+spinne w:|+stored w:|+token w:|+transf w:|+upload w:|+word
  - weight: -0.18
    features: >
      act:ask>checks act:settle>term last:ask mood:question w:4+| w:abando w:aparte+| w:as+its
      w:blueto w:bounda w:bun w:button+| w:by+custom w:byte w:code+it w:cofoun w:cope+with w:cronom
      w:dashbo w:de+segura w:deberi+vivir w:descar+| w:discon w:do+someth w:empiez w:empty w:faq
      w:favico+404 w:fila w:filter+| w:from+our w:habria w:habria+que w:in+file w:inclui+| w:indepe
      w:ingred w:instea+of w:lint w:mal w:marco w:meno w:move+to w:my+cofoun w:negoci w:newest+first
      w:not+work w:our+error w:parser+choke w:path w:please+| w:postgr+| w:que+adivin w:rename
      w:rework w:sensib+| w:sentid w:setup+prompt w:shop w:shortl w:sincro w:size+| w:somewh+sensib
      w:song w:sort+it w:stat w:subcom w:tambem w:text+file w:than+one w:though+they w:thrott
      w:topic w:topic+per w:undo+| w:vale+pena w:vista w:vivir w:what+are w:wordin w:would w:yet+|
      w:yoga+sessio w:zone+| w:|+acha w:|+desenh w:|+expose w:|+inject w:|+list w:|+or w:|+put
      w:|+saca w:|+sem w:|+set w:|+tell w:|+todo w:|+troca w:|+ya
  - weight: -0.19
    features: >
      field:operations longer:6 w:add+health w:aparec w:baixa w:bom w:bottom w:called w:cero w:cli
      w:cola w:cron+| w:custom+record w:daemon w:dato+| w:de+reserv w:dead w:del+monoli w:del+pie
      w:do+they w:exampl w:fazer w:field w:fila+| w:fixed w:four+copie w:funcao w:going+from
      w:have+one w:hunt w:inner w:layout+| w:light w:linter w:list+them w:logica w:logica+de w:md+|
      w:median+| w:mejora w:merge+| w:modela w:moved w:nobody w:not+trust w:only+have w:orient
      w:paragr w:paused w:paused+| w:power+user w:probar+ante w:que+caso w:que+hay w:redire w:rent
      w:repair w:reques+| w:roteir w:saved w:seen w:sem+intern w:shut w:sitema w:stale w:start
      w:statu w:stream w:summer+| w:switch+to w:thi+change w:tour+for w:trip w:tuesda w:usa
      w:user+storie w:v1 w:voce w:we+need w:weathe w:|+backfi w:|+hunt w:|+i w:|+mejora w:|+memory
      w:|+muda w:|+offer w:|+repair w:|+see w:|+settle w:|+shop w:|+star w:|+survey w:|+transl
  - weight: -0.2
    features: >
      act:alter w:any+more w:backgr+| w:becaus+we w:bin w:corrid w:cost w:cpu+use w:dar w:de+dato
      w:double+| w:durati w:final w:fit w:for+our w:garden w:get+around w:gpu w:if+someon
      w:import+in w:integr w:is+one w:it+by w:it+from w:lado w:length w:level w:listin w:me
      w:minute+| w:narrow w:nice w:novo w:on+call w:on+login w:our+librar w:our+test w:past w:porque
      w:produt w:quebra w:range w:real+| w:redond w:respec w:shaky w:shaky+hand w:shoppi w:snapsh
      w:stop+| w:story w:tag w:ten w:to w:to+store w:unused+import w:watche w:who+can w:writte
      w:wrote w:|+improv w:|+prepar w:|+quero w:|+respec w:|+typo
  - weight: -0.21
    features: >
      act:write>documents w:1+4 w:assume w:back+| w:bug+| w:calcul+de w:can+i w:cita w:common
      w:daily+| w:day+| w:doming w:doming+| w:down+what w:encuen w:especi w:favico w:get+us w:higher
      w:i+have w:image+| w:is+| w:it+right w:lado+| w:latera w:like+our w:lo+que w:note+to w:on+any
      w:one+| w:perdem w:pin+down w:planne w:por+evento w:princi w:public w:rather w:rather+than
      w:reword+them w:saca w:sessio+timer w:tela+| w:that+take w:thermo w:tree+of w:type w:varian
      w:view w:when+player w:zsh w:|+anyone w:|+code w:|+emoji w:|+login w:|+quick w:|+tenant
      w:|+tengo
  - weight: -0.22
    features: >
      act:devise>other field:databases? last:settle manner:tiny manner:tiny? w:0+| w:admin+page
      w:alongs w:answer+its w:are+we w:backof+| w:bash w:bit w:cart w:catalo+| w:coisa+|
      w:could+blind w:counte w:desenh w:devtoo w:devtoo+| w:diz w:down w:enter w:esa w:famili w:find
      w:from+one w:gantt+view w:genera w:have+severa w:here w:horari+| w:index w:laptop w:locall
      w:locall+| w:loud w:lower w:lower+than w:me+which w:mitad w:monoli+into w:nothin+is
      w:off+centre w:own+messag w:pane+| w:percen+| w:pipeli w:pixel+lower w:play w:pon w:por+de
      w:prefer w:presup+| w:proces+de w:que+precis w:que+se w:rail w:rastre w:retry+failed w:room+|
      w:sessao+de w:shard w:slip w:sqlite w:state w:tell+whethe w:teste w:thi+one w:three+|
      w:to+merge w:to+work w:treino w:ultima w:usual w:versao+| w:vivo w:wareho w:when+i w:when+it
      w:while+we w:|+busca w:|+deploy w:|+groupe w:|+nada w:|+pon w:|+shard w:|+visito w:|+vivo
  - weight: -0.23
    features: >
      act:devise>term w:alone w:alone+| w:anadir w:around+| w:badly w:come w:ctrl w:design w:escape
      w:exchan+rate w:first+versio w:ha w:has+its w:hay w:help+articl w:icon+is w:improv w:it+all
      w:ll w:mac w:matchi w:my+note w:not w:objeti w:or+how w:patter w:pesqui w:previe+|
      w:qualqu+coisa w:rank w:result w:rodape+da w:seguri w:sincro+| w:skip w:social w:sola+|
      w:tag+| w:tamanh w:third+partie w:ticket+| w:time+in w:timest+are w:token+| w:we+ve w:when+you
      w:zoom+| w:|+consol w:|+diagno w:|+docume w:|+host w:|+long w:|+objeti w:|+rank w:|+report
      w:|+script
  - weight: -0.24
    features: >
      act:write>requirements field:system_structure? object:documents w:1+2 w:404 w:buildi w:case
      w:clock+| w:color w:contro+| w:copie+of w:counci w:cover+it w:existi w:fake+clock w:file+|
      w:how+to w:i+only w:in+second w:inject w:is+still w:it+is w:link+to w:login+button w:matrix
      w:monore w:on+phone w:partid w:por w:price w:raro w:reserv+en w:reword w:right+there w:sensit
      w:shortc w:solved w:take+minute w:that+| w:till w:to+ask w:to+our w:to+send w:view+| w:we+have
      w:write+help w:|+essa w:|+it w:|+langua w:|+log w:|+mi w:|+reword w:|+though w:|+tokeni
  - weight: -0.25
    features: >
      act:compare>other act:make>decisions manner:fault+ w:adapte+| w:backfi w:backof w:batch
      w:beside w:broken w:cambia w:case+| w:check+if w:discov+| w:each+time w:flood w:go w:going+to
      w:in+1 w:invest w:it+to w:ligado+| w:meal w:memori w:pin+| w:playli+| w:possib w:prepar
      w:printa w:redise+| w:reorde+| w:sample+| w:script+de w:sessio w:suite w:three w:twice+when
      w:ve+alread w:volta w:vue w:when w:|+break w:|+here w:|+saldo w:|+start w:|+tab w:|+that
  - weight: -0.26
    features: >
      act:alter>findings last:alter last:compare w:1 w:at+glance w:choke w:choke+on w:conseg+fazer
      w:de+pagina w:do+about w:dos+campo w:draggi w:edge w:em+cada w:evento+| w:github w:is+too
      w:level+| w:maquin w:mean+| w:modulo w:mush w:portat+| w:pushe w:seven w:su+base w:that+return
      w:there+s w:tiempo w:timest w:to+mush w:two+pixel w:use+them w:wall+of w:way+to w:|+automa
      w:|+create w:|+pushe
  - weight: -0.27
    features: >
      act:mend>documents field:games field:system_structure+ w:allowe+to w:androi w:are+missin
      w:argume w:button+is w:charac+| w:combin w:come+back w:crashe w:csv w:de+portad w:deprec
      w:emoji w:etsy w:etsy+s w:first+run w:for+small w:has+old w:in+wiki w:invoic w:login w:minute
      w:of+commen w:pane w:para+valida w:pixel+| w:readin w:readme+| w:rearra w:render+| w:scrape
      w:so w:strang+can w:tem+que w:to+answer w:uno+| w:viewer w:we+can w:what+thi w:where+it
      w:|+before w:|+depend w:|+make
  - weight: -0.28
    features: >
      act:ask>decisions act:devise field:localisation? w:25 w:acha w:adapte w:adivin w:after w:build
      w:coming w:daily w:do+not w:object w:our+markdo w:packag+| w:page+| w:pessoa w:presup w:primer
      w:reason w:record+| w:refill w:stumbl w:stumbl+| w:table w:traili w:transl w:two+| w:util
      w:|+colour w:|+not w:|+readme
  - weight: -0.29
    features: >
      w:archit w:backgr w:banner w:cuatro w:depend w:escrit+| w:how w:intern+| w:iphone w:is+two
      w:licenc w:make w:md w:misse w:nueva w:only+find w:pagina w:run+tour w:showin w:system+|
      w:texto w:them+into w:when+there w:where+you w:which+should w:|+descri w:|+reorga
  - weight: -0.3
    features: >
      field:documentation? object:decisions term:defences w:allowe w:capa w:count+as w:engine+|
      w:escrit w:fill+in w:glance w:grafic w:grocer w:head w:jogo w:output w:player w:playli
      w:prompt w:receta w:s+no w:salon w:though w:wiki+| w:|+entreg w:|+rename w:|+round w:|+so
  - weight: -0.31
    features: >
      act:alter>designs act:compare act:examine>findings field:interfaces_between_programs+
      field:user_interfaces object:designs w:cancel w:cut w:decide+what w:detect w:font+| w:footer
      w:going w:grey+| w:in+editor w:interv w:its w:kit w:leitur w:les w:link+| w:merge w:moving
      w:newest w:on+our w:plan w:pone w:price+| w:privat+| w:region w:sem w:some+of w:sort
      w:warnin+| w:|+has w:|+how w:|+necesi w:|+plu w:|+would
  - weight: -0.32
    features: >
      field:cloud_costs? w:5+| w:break+| w:has+wrong w:inclui w:jump w:let+people w:pie w:por+que
      w:resize w:rewrit w:se w:store w:there+| w:thinki w:toolba w:treat w:which
  - weight: -0.33
    features: >
      w:12+| w:all+other w:be+in w:build+it w:catalo w:charac w:more+| w:notici w:perde w:plano+de
      w:readme w:tour w:uuid w:yoga w:|+define w:|+what
  - weight: -0.34
    features: >
      w:anyone w:as+well w:can+read w:crate w:filtro w:from+acros w:hardly w:ignora w:line
      w:need+full w:pixel+off w:player+| w:power w:rodape w:time w:to+releas w:tutori w:why+|
      w:|+hardly w:|+user
  - weight: -0.35
    features: >
      w:behind w:contri w:discon+| w:horari w:mouse w:necesi w:reader w:redux w:refund w:reload
      w:retry w:s+right w:securi+camera w:templa+| w:waitli w:well+| w:|+event w:|+pessoa
  - weight: -0.36
    features: >
      w:button w:cli+| w:cuando w:dark+mode w:deskto w:diff w:ejempl w:engine w:forty w:not+tell
      w:of+listin w:presen w:should w:should+own w:tabla+| w:timeta w:|+includ
  - weight: -0.37
    features: >
      act:ask>designs field:user_interfaces+ w:dark w:discov w:font w:i+ve w:image w:linea w:pricin
      w:reorga w:stray w:streak w:surviv w:unders w:unused w:user+do w:widget+|
  - weight: -0.38
    features: >
      w:badge+| w:circul w:exerci w:fill w:gantt w:know+what w:node w:ou w:portad w:requir+| w:sai
      w:settle w:thread
  - weight: -0.39
    features: >
      w:acros w:at w:bar w:before+i w:column+in w:give+it w:is+wrong w:keep+breaki w:now+| w:on+each
      w:pausa w:pausa+| w:please w:progre w:red+| w:rule+| w:second+| w:versio w:well w:|+give
      w:|+my w:|+reorde
  - weight: -0.4
    features: >
      field:user_interfaces? w:behind+| w:cursor w:date w:define w:depend+inject w:drop w:evento
      w:in+| w:leitor+de w:on w:point w:|+with
  - weight: -0.41
    features: >
      act:describe field:performance? w:aument w:curren w:que+| w:tokeni w:visual w:|+aument w:|+lo
      w:|+which
  - weight: -0.42
    features: >
      field:localisation manner:fault manner:fault? w:ano w:cancel+| w:centre w:editor w:editor+|
      w:en+dos w:lose+their w:mid w:module w:sideba w:slot w:typo w:waitin w:wrong w:|+admin
      w:|+every
  - weight: -0.43
    features: >
      w:apunta w:cuadra w:entien w:filter w:order+| w:percen w:todo+| w:too w:|+forgot w:|+lexer
  - weight: -0.44
    features: >
      w:barra w:can+only w:free w:funcio+sin w:is w:main w:mornin w:react w:stick w:toolti w:two
      w:unidad w:unidad+| w:|+please w:|+pressi
  - weight: -0.45
    features: >
      field:accessibility field:databases+ last:make w:becaus w:grey w:groupe w:groupe+by w:kill
      w:lista+de w:listin+| w:worth w:|+have
  - weight: -0.46
    features: >
      field:performance term:anyone_at_all w:billin w:blind w:can+you w:copie w:headin w:ignore
      w:melhor w:shift w:them+on w:to+run w:troca
  - weight: -0.47
    features: >
      w:4 w:badge w:come+out w:decisi w:it+possib w:memory w:primar w:restar w:santa w:secret+santa
      w:sign+in w:timeou w:tre w:undo w:versao w:warnin w:who+s w:|+pin w:|+three
  - weight: -0.48
    features: >
      w:change+| w:decima w:decima+| w:loop+| w:map w:tabla w:tiene
  - weight: -0.49
    features: >
      w:at+once w:bug w:me+where w:mode+| w:read+from w:sample w:saved+| w:servic+de w:you+d
      w:|+integr
  - weight: -0.5
    features: >
      w:12 w:breaki w:cope w:finish+| w:mes+| w:old w:what
  - weight: -0.51
    features: >
      field:mobile w:case+sensit w:core w:everyo+s w:sensit+| w:tempo
  - weight: -0.52
    features: >
      field:testing field:testing? w:break w:link+is w:mejor w:vez+|
  - weight: -0.53
    features: >
      w:estado w:functi w:highli w:idea w:langua w:lista w:offer w:primei w:quando w:should+be
      w:ultimo w:|+who
  - weight: -0.54
    features: >
      w:0 w:calcul w:first w:large w:mapa w:own w:step
  - weight: -0.55
    features: >
      w:unit
  - weight: -0.56
    features: >
      w:below w:recipe w:|+como
  - weight: -0.57
    features: >
      w:anybod w:passwo w:sensib w:zoom w:|+passwo
  - weight: -0.58
    features: >
      act:settle w:cookie w:restor w:what+should
  - weight: -0.59
    features: >
      field:law field:law? w:animat w:log+in w:widget
  - weight: -0.6
    features: >
      field:distributed_work? w:api w:by+side w:pedido+| w:pressi w:releas w:sabe w:side+by w:wiki
  - weight: -0.61
    features: >
      act:settle>other w:have w:manual w:or w:tile w:wall
  - weight: -0.62
    features: >
      w:conver w:forgot w:half w:why
  - weight: -0.63
    features: >
      w:februa w:game w:podcas w:timeli w:|+cookie
  - weight: -0.64
    features: >
      w:cron w:export+| w:for+| w:scroll w:|+secret
  - weight: -0.65
    features: >
      w:under
  - weight: -0.66
    features: >
      w:gente w:help w:tree w:worker w:|+billin w:|+get
  - weight: -0.67
    features: >
      w:10 w:multip w:pagina+de w:tsx
  - weight: -0.68
    features: >
      field:product_planning field:product_planning? last:devise w:red w:|+logo
  - weight: -0.69
    features: >
      w:import w:packag w:their+first
  - weight: -0.7
    features: >
      w:round
  - weight: -0.71
    features: >
      w:menu
  - weight: -0.72
    features: >
      w:say
  - weight: -0.74
    features: >
      w:can+see w:entreg w:get+it
  - weight: -0.75
    features: >
      w:logo w:passwo+link w:schedu
  - weight: -0.76
    features: >
      w:loop
  - weight: -0.77
    features: >
      w:5 w:proces w:year w:zero
  - weight: -0.78
    features: >
      field:games? w:feel w:icon
  - weight: -0.79
    features: >
      w:api+key w:system
  - weight: -0.8
    features: >
      manner:tiny+ object:requirements w:recurr
  - weight: -0.81
    features: >
      w:differ+|
  - weight: -0.82
    features: >
      w:format w:stock
  - weight: -0.84
    features: >
      w:colour w:these
  - weight: -0.85
    features: >
      w:forgot+passwo w:kotlin w:lexer w:reorde
  - weight: -0.86
    features: >
      w:alread w:like
  - weight: -0.87
    features: >
      w:no+se
  - weight: -0.88
    features: >
      field:accessibility?
  - weight: -0.89
    features: >
      w:descri
  - weight: -0.9
    features: >
      act:describe>other w:item w:missin
  - weight: -0.92
    features: >
      w:betwee w:vez
  - weight: -0.97
    features: >
      w:better w:catego
  - weight: -0.99
    features: >
      w:releas+|
  - weight: -1.01
    features: >
      w:corner
  - weight: -1.03
    features: >
      w:list
  - weight: -1.05
    features: >
      w:layout
  - weight: -1.07
    features: >
      w:what+s
  - weight: -1.18
    features: >
      w:rule
  - weight: -1.29
    features: >
      w:finish
  - weight: -1.36
    features: >
      w:count
