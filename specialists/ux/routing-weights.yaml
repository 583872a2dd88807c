# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.57
bands:
  - weight: 2.11
    features: >
      field:accessibility?
  - weight: 1.8
    features: >
      field:accessibility
  - weight: 1.67
    features: >
      term:people_struggling
  - weight: 1.48
    features: >
      object:designs
  - weight: 1.37
    features: >
      term:screens_and_controls?
  - weight: 1.36
    features: >
      term:people_struggling+
  - weight: 1.26
    features: >
      terms:1
  - weight: 1.22
    features: >
      w:people
  - weight: 1.1
    features: >
      act:devise w:screen
  - weight: 0.99
    features: >
      w:pessoa
  - weight: 0.97
    features: >
      act:devise>term term:flows_and_states?
  - weight: 0.96
    features: >
      terms:2
  - weight: 0.93
    features: >
      act:make>term
  - weight: 0.91
    features: >
      act:devise>designs term:how_it_looks
  - weight: 0.88
    features: >
      act:make>designs
  - weight: 0.83
    features: >
      act:settle>other w:nada
  - weight: 0.82
    features: >
      act:settle w:|+pessoa
  - weight: 0.81
    features: >
      term:screens_and_controls+
  - weight: 0.76
    features: >
      w:ten+second
  - weight: 0.75
    features: >
      act:ask>designs
  - weight: 0.68
    features: >
      w:step+| w:way
  - weight: 0.67
    features: >
      term:how_it_looks+ w:feel
  - weight: 0.65
    features: >
      w:area
  - weight: 0.64
    features: >
      field:user_interfaces?
  - weight: 0.62
    features: >
      w:way+|
  - weight: 0.61
    features: >
      field:user_interfaces
  - weight: 0.6
    features: >
      w:access
  - weight: 0.59
    features: >
      longer:20 term:people_struggling?
  - weight: 0.58
    features: >
      w:se
  - weight: 0.57
    features: >
      w:first w:manage
  - weight: 0.56
    features: >
      w:label
  - weight: 0.54
    features: >
      w:item+|
  - weight: 0.52
    features: >
      w:cadast
  - weight: 0.51
    features: >
      manner:irreversible manner:irreversible? manner:vague+
  - weight: 0.49
    features: >
      w:saved+| w:what w:|+let
  - weight: 0.48
    features: >
      w:for+ten w:what+goe
  - weight: 0.47
    features: >
      w:reserv
  - weight: 0.46
    features: >
      mood:question w:screen+| w:some w:thi+|
  - weight: 0.45
    features: >
      w:mejor w:user
  - weight: 0.44
    features: >
      w:botone w:idea w:tela+| w:|+build
  - weight: 0.43
    features: >
      act:devise>other
  - weight: 0.42
    features: >
      field:programming? w:modern w:tela w:|+modern w:|+site
  - weight: 0.41
    features: >
      w:entien w:pick w:se+entien w:user+do w:zoom
  - weight: 0.4
    features: >
      w:app
  - weight: 0.39
    features: >
      w:constr w:constr+| w:forma+de w:improv w:|+improv w:|+nadie
  - weight: 0.38
    features: >
      w:calend w:error w:error+| w:item w:look
  - weight: 0.37
    features: >
      act:alter>term w:button w:page+is w:tap w:|+de w:|+take
  - weight: 0.36
    features: >
      w:able w:able+to w:be+able w:offer w:usabil
  - weight: 0.35
    features: >
      w:blank w:pantal w:|+new
  - weight: 0.34
    features: >
      w:build w:cita w:our+user w:pedir+cita w:que w:what+should w:|+people
  - weight: 0.33
    features: >
      w:better w:cadast+| w:cuatro w:decide+what w:featur+| w:more w:todo+|
  - weight: 0.32
    features: >
      w:add+some w:define w:gente w:nadie w:pantal+| w:primei w:propon w:show+blank w:way+to
      w:we+show w:|+define w:|+propon
  - weight: 0.31
    features: >
      term:flows_and_states w:donde w:people+will w:querem w:|+code w:|+querem w:|+sin
  - weight: 0.3
    features: >
      w:book w:decide w:delive w:printe w:step w:|+in w:|+offer
  - weight: 0.29
    features: >
      act:mend>documents longer:12 manner:and_build_it manner:and_build_it? w:coisa w:demai
      w:let+people w:person w:saved w:see w:so+people w:ten w:|+show
  - weight: 0.28
    features: >
      term:screens_and_controls w:add w:detail w:everyt w:pela+primei w:primei+vez w:take+it w:tipo
      w:tipo+de w:to
  - weight: 0.27
    features: >
      term:what_it_says? w:achiev w:achiev+| w:ask w:how+should w:it+is w:pedir w:solo w:|+as
  - weight: 0.26
    features: >
      act:settle>term object:findings w:centre w:centre+| w:checko w:losing w:many w:proble+| w:todo
      w:|+from
  - weight: 0.25
    features: >
      w:agenda w:clear w:club w:elegir w:failed+| w:forma w:it+down w:not w:para+elegir w:reserv+|
      w:select w:staff w:transa w:up+to w:|+add
  - weight: 0.24
    features: >
      w:area+do w:fit w:frozen w:on+phone w:people+see w:settin+page w:should w:show w:there+|
      w:to+find w:togeth w:wrong w:|+design w:|+give w:|+there
  - weight: 0.23
    features: >
      w:can+not w:design+| w:far w:hand w:seven w:to+book w:view+for w:when+you w:where+people
  - weight: 0.22
    features: >
      act:alter>other w:chart w:chart+| w:da w:intent w:mejora w:not+tell w:oculta w:oculta+|
      w:proble w:redesi w:screen+for w:show+them w:slot w:them w:while w:with+what w:yet w:|+mejora
      w:|+nobody w:|+redesi
  - weight: 0.21
    features: >
      w:anadir w:cambia w:campo w:claro w:delete w:em w:help+people w:on+empty w:where w:|+staff
  - weight: 0.2
    features: >
      field:law field:law? manner:settled manner:settled? term:how_it_looks? w:aconte w:commit
      w:custom w:i+have w:in+editor w:like w:mean w:their w:tocar w:too w:|+user
  - weight: 0.19
    features: >
      last:make w:fica w:pick+| w:questi w:quicke w:rework w:search w:site w:someth w:sync w:to+see
      w:would w:|+como w:|+our w:|+rework w:|+you
  - weight: 0.18
    features: >
      field:testing+ w:aponta+proble w:de+novo w:everyb+| w:field w:finish w:good+| w:matter
      w:matter+| w:nobody w:pela w:red w:take w:want+to w:we+want w:wirefr w:|+aponta w:|+would
  - weight: 0.17
    features: >
      field:product_planning field:product_planning? w:abre+app w:app+pela w:define+que w:design
      w:flow+| w:no+sabe w:nothin w:novo w:right+| w:start w:too+much w:what+to w:|+com w:|+constr
      w:|+with
  - weight: 0.16
    features: >
      field:dependencies last:compare w:algum w:anywhe w:around w:client w:could+it w:en w:entra
      w:find+nothin w:is+printe w:no+se w:not+trust w:princi w:querem+que w:requir w:sabe+por
      w:search+find w:si w:togeth+| w:versio+of w:zoom+para
  - weight: 0.15
    features: >
      act:make>other manner:vague manner:vague? w:back w:como w:editor+| w:empty w:glance w:idea+|
      w:let w:menu w:new+user w:pickin w:proper w:should+pickin w:someon w:table w:them+| w:wall
      w:well w:|+decide w:|+help w:|+how w:|+si w:|+wirefr
  - weight: 0.14
    features: >
      act:make w:aponta w:bien w:day w:everyb w:hazlo w:know+what w:look+like w:make+app w:see+first
      w:she w:state+| w:they w:to+run w:want w:wrong+way w:|+custom w:|+hazlo w:|+solo
  - weight: 0.13
    features: >
      field:user_interfaces+ w:abre w:aplica+| w:approv w:arabic w:cancel w:code+it w:do+client
      w:enough w:fix w:goe+in w:here+| w:how+could w:inicio w:it+into w:normal w:notifi w:nova
      w:open w:order w:paso+de w:printe+| w:run w:sao w:specif w:they+see w:to+start w:unread
      w:wrong+| w:yet+| w:|+button w:|+no
  - weight: 0.12
    features: >
      field:localisation manner:wish manner:wish? w:accoun+open w:archiv w:back+to w:celula+|
      w:de+inicio w:dialog w:end+| w:featur w:format+de w:gift w:inicio+| w:it+all w:just+your
      w:lista+vazia w:lo w:look+| w:much w:nothin+is w:out+what w:propos w:rather w:rather+than
      w:recipe+| w:sabe w:sai w:self+servic w:should+we w:some+sort w:tester w:tre w:usabil+|
      w:use+thi w:with w:work w:|+docume w:|+propos
  - weight: 0.11
    features: >
      w:app+| w:compra w:day+| w:do+not w:doc w:doc+| w:down w:estado w:expens+| w:filter w:give
      w:go+| w:good w:horari w:into+proper w:it+take w:muestr w:opinio+| w:pagina w:phone+| w:pres
      w:sellin w:ship w:their+first w:they+re w:to+be w:to+log w:toda w:|+admin
  - weight: 0.1
    features: >
      terms:3 w:adicio w:antigo+| w:aplica w:at+end w:beginn w:close+it w:conten w:cost+| w:d+like
      w:depend w:down+| w:e w:five w:hint w:in+doc w:inicia w:inicia+| w:kind w:kind+of w:nada+|
      w:paso w:pesqui w:so+they w:start+| w:stop+| w:they+get w:trust w:typing w:usabil+do w:view
      w:what+doe w:what+s w:|+adicio w:|+after w:|+turn
  - weight: 0.09
    features: >
      act:make>findings w:all w:at w:audit w:cuenta+| w:editor w:expect w:faz w:finish+| w:form+is
      w:helper w:here w:implem+it w:in+our w:is+| w:log w:nobody+can w:on+small w:pay w:point
      w:portal w:primar w:que+fica w:que+se w:read w:recipe w:say+she w:second+| w:self w:shut w:son
      w:sort w:that+doe w:to+say w:typed w:typed+| w:under+ten w:we+d w:week w:what+it w:where+would
      w:who+has w:|+close w:|+form w:|+hay
  - weight: 0.08
    features: >
      act:make>documents field:cloud_costs? term:what_it_says w:along w:amigo w:audit+| w:cashie
      w:common w:crea w:did w:down+to w:en+movil w:faz+sentid w:fazer w:first+time w:format w:hace
      w:have+to w:hay w:jump w:ler w:me+throug w:movil w:new w:opinio w:report+page w:scroll
      w:should+be w:themse w:vazia w:versio w:when+they w:|+cashie w:|+crea w:|+requir w:|+they
  - weight: 0.07
    features: >
      act:ask>documents act:settle>checks w:antigo w:anythi w:behave w:calend+| w:com w:cost
      w:damage w:doe w:everyw+| w:fix+typo w:goe w:help w:inbox w:is+not w:lista w:manage+| w:me+how
      w:mostra w:need w:of+our w:option w:para w:pictur w:puede+hacer w:replac w:servid
      w:should+look w:simpli w:spacin w:spacin+| w:three+differ w:throug+| w:turn w:typo w:typo+in
      w:vez w:vouche w:withou w:word w:|+replac w:|+simpli w:|+spacin
  - weight: 0.06
    features: >
      act:examine>other w:all+other w:are w:basket w:betwee w:bring+it w:build+| w:celula w:choose
      w:coming w:como+se w:compar w:compro w:desenh+| w:easy w:expens w:failed w:how+far w:invali
      w:it+from w:it+throug w:line+| w:melhor w:na w:no+celula w:now+| w:on+first w:or+should
      w:order+| w:pagina+de w:para+isso w:parent w:plan+| w:pressi w:previe w:proces w:requir+|
      w:sentid w:shard w:side w:small+screen w:so+that w:statu w:throug+what w:went w:what+people
      w:what+person w:whole w:with+every w:your w:|+error w:|+fix w:|+half w:|+shard w:|+unread
      w:|+when
  - weight: 0.05
    features: >
      manner:opinion manner:opinion? w:about+it w:actual w:any w:anythi+| w:aparec w:arregl
      w:ask+first w:back+| w:basket+| w:browse+test w:coisa+| w:crea+pantal w:custom+s w:custom+say
      w:da+para w:dame w:dashbo+| w:dime+que w:envio w:envio+| w:falla+| w:find w:free w:gente+no
      w:grown w:guia w:in+here w:in+it w:loadin w:menu+| w:mes w:not+be w:now w:of w:option+|
      w:pagina+| w:para+ler w:plain w:que+falla w:reach w:redise w:return w:right w:round w:s+messag
      w:second w:settin w:she+could w:should+just w:sign+up w:small w:suppli w:table+| w:there+s
      w:to+do w:to+keep w:to+read w:unused w:upgrad w:user+can w:vez+que w:|+arregl w:|+da w:|+dame
      w:|+gente w:|+implem w:|+menu w:|+pesqui w:|+put w:|+redise w:|+state
  - weight: 0.04
    features: >
      act:ask w:access+| w:anade w:answer+| w:anythi+in w:around+| w:at+glance w:bring w:carrin
      w:coding+| w:comeca w:config w:config+file w:could w:cuenta w:dashbo w:desenh w:e+melhor
      w:easy+to w:empty+| w:entre w:essa w:for+new w:fresh w:funcio+| w:genera w:grey w:it+say
      w:list w:moving w:my w:navega+| w:obviou w:or w:our+instal w:path+| w:questi+in w:sense
      w:sense+to w:sin w:sketch w:so w:talk w:tap+| w:three w:to+add w:tool+| w:under w:usuari+|
      w:valor w:webhoo w:webhoo+| w:when w:will w:|+anade w:|+bring w:|+descri w:|+desenh w:|+librar
      w:|+my w:|+se w:|+sketch w:|+suppor
  - weight: 0.03
    features: >
      w:200 w:ajusta w:along+| w:are+flaky w:at+thi w:availa w:avalia w:backen w:before+we w:bookin
      w:can+reach w:can+still w:can+tell w:cancel+| w:cart w:conseg w:could+read w:cover w:de+config
      w:deve w:docstr w:doe+not w:downlo w:email w:entera w:eviden+| w:falla w:first+versio w:flaky
      w:flaky+| w:glance+| w:happen w:in+browse w:in+ci w:instal w:is+off w:is+shown w:it+obviou
      w:key+| w:land w:line w:lower w:me+where w:messag w:messag+| w:mode w:mode+| w:navega
      w:number+| w:on+it w:on+server w:only+by w:out+how w:overla w:pago+| w:parar w:passwo+|
      w:permis w:pessoa+| w:pode w:por+donde w:postgr w:postgr+| w:primer w:produc w:red+|
      w:reorga+| w:report w:rule w:server+| w:sharin w:shift w:spot w:state w:submit+| w:tela+de
      w:tem w:test+are w:than w:that+| w:throug+it w:to+new w:to+one w:to+postgr w:to+talk w:tool
      w:us+| w:visito w:walk+throug w:watche w:were w:where+should w:with+cost w:would+| w:wrote
      w:|+ajusta w:|+avalia w:|+dime w:|+escrev w:|+get w:|+long w:|+look w:|+melhor w:|+mostra
      w:|+nothin w:|+qualqu w:|+read w:|+sign w:|+tem w:|+where w:|+why
  - weight: 0.02
    features: >
      act:settle>requirements w:arregl+| w:at+our w:billin w:buscad w:button+| w:by+callin w:by+hand
      w:by+side w:callin w:choosi w:coding w:comman w:como+funcio w:compra+| w:confir+| w:connec
      w:consul w:conver w:da+api w:de+base w:debug w:differ+way w:domain w:domain+| w:draft w:easier
      w:email+to w:end+of w:enough+to w:error+messag w:escrev w:everyt+| w:eviden w:exempl
      w:exempl+de w:failin w:give+them w:green w:hand+| w:has+no w:hide w:histor w:inside w:instru
      w:instru+| w:invita w:is+one w:it+work w:layout w:leer w:listin w:memory w:monta w:nao+tem
      w:no+readme w:not+work w:notice w:of+main w:onboar w:onde w:option+are w:ordina w:pago
      w:parar+no w:playwr w:qualqu w:raise w:resear w:review+of w:revisa w:sale w:scope w:secret
      w:shown w:side+by w:still+get w:string+| w:suppor w:survey w:task w:task+| w:tell w:there
      w:thi+one w:thi+releas w:to+ordina w:try+to w:ultima w:versio+| w:view+of w:whoeve
      w:with+their w:you w:|+choosi w:|+colour w:|+compar w:|+conver w:|+delete w:|+filter w:|+four
      w:|+monta w:|+raise w:|+resear w:|+revisa w:|+sort w:|+test w:|+walk w:|+whoeve w:|+work
  - weight: -0.02
    features: >
      act:make>decisions act:write>other act:write>term w:0+| w:4+| w:500 w:8 w:abused w:abused+|
      w:accent w:accent+| w:accept+criter w:acceso w:aceite w:add+missin w:add+test w:adivin w:again
      w:again+| w:al+cerrar w:alguna w:altern+to w:amenaz w:answer w:aos w:archit w:are+| w:arquit
      w:as+one w:assess w:assess+| w:aument w:averig w:away+| w:behind w:behind+one w:best+| w:c
      w:calcul+de w:caller w:camara w:cambia+nombre w:cambio w:cambio+| w:can+we w:card+| w:cerrar
      w:chat w:codigo+de w:colour w:column+| w:com+acesso w:comman+| w:commun w:compan w:comple
      w:comuni w:con+sus w:contri+| w:contro w:cope+| w:core+| w:correo w:count+is w:counte w:creden
      w:criter+de w:dato+de w:de+cada w:deixa w:delete+| w:depend+| w:descob w:deve+ficar w:difere
      w:diff w:differ+| w:disagr w:disena w:disena+| w:disk w:do+arquiv w:do+modulo w:do+they
      w:doe+pdf w:dotdot w:double w:draft+| w:drop w:editar w:emplea w:employ w:en+navega w:end+from
      w:endere w:entrar+| w:error+de w:es w:escrev+teste w:esta w:este w:eu w:evento w:evento+|
      w:exist+| w:expire w:fail+| w:fake w:fall w:ficar w:fila w:file+with w:filtro w:filtro+por
      w:find+out w:foi w:fortun w:forty+line w:foto w:four+digit w:full+| w:game w:geocod w:habria
      w:habria+que w:hacer w:had w:have w:html w:http w:http+| w:i+m w:if+someon w:in+file w:in+full
      w:input w:instea+of w:invent w:invite w:is+cancel w:is+hardco w:is+single w:is+thi w:it+doe
      w:it+has w:it+in w:it+time w:javasc w:json w:later w:layer w:les w:like+| w:m w:mail+|
      w:mainta w:mainta+| w:manipu w:mas+client w:match w:micros w:migra w:mil w:minu w:mira
      w:model+for w:my+machin w:new+contri w:new+one w:next w:ningue w:no+puede w:none+| w:nos+|
      w:nossa w:nota w:nuestr w:nueva w:one+proces w:organi w:other+is w:out+of w:out+| w:output
      w:overwr w:own+| w:page+for w:para+nos w:parall+| w:part+| w:partne w:party w:pas w:passin
      w:passwo w:paying+| w:pena w:people+to w:perder w:perfil w:php w:picker w:port w:possib
      w:possib+| w:probar w:proces+with w:produt w:protec w:proyec+| w:prueba+| w:public+| w:punto
      w:punto+| w:put w:python w:questi+| w:read+| w:recarg w:recomm w:recomm+one w:recomp w:record
      w:redond w:refato w:regret w:remind w:report+that w:requis w:respon w:respon+| w:rule+|
      w:run+code w:run+in w:safe+| w:say+which w:schema w:se+pueda w:se+puede w:second+step w:sectio
      w:sectio+in w:securi w:sensit w:servic+de w:share w:since+upgrad w:someti w:standa w:state+in
      w:stderr w:stderr+| w:stick w:stock+| w:straig+into w:strate w:su w:sus w:tapala w:tapala+|
      w:teste+para w:teste+| w:text+in w:that w:that+down w:that+it w:that+part w:that+prove
      w:them+on w:thi+change w:third w:third+party w:tmp w:to+readme w:to+send w:trocar w:two+|
      w:unit w:unit+test w:unknow w:up+in w:up+with w:upgrad+| w:use+| w:user+| w:warnin w:we+get
      w:we+re w:we+trust w:what+happen w:when+key w:will+be w:window w:with+depend w:with+empty
      w:with+it w:worker+| w:workfl w:workfl+engine w:ya w:you+are w:you+find w:you+know w:you+think
      w:zone w:zone+| w:|+al w:|+atuali w:|+aument w:|+deixa w:|+disena w:|+each w:|+encuen w:|+for
      w:|+inform w:|+link w:|+login w:|+migra w:|+mira w:|+ningue w:|+partne w:|+passin w:|+queue
      w:|+quote w:|+recomm w:|+reset w:|+review w:|+route w:|+sectio w:|+somebo w:|+suite w:|+tapala
      w:|+tiene w:|+treat
  - weight: -0.03
    features: >
      act:alter field:databases? field:interfaces_between_programs+ field:observability w:10 w:10+|
      w:4 w:5 w:accesi w:accide w:accide+| w:add+docstr w:along+with w:anunci w:anybod w:atuali
      w:automa+check w:back+end w:backup+| w:before w:binary w:built w:bun w:by+accide w:cada
      w:can+run w:can+they w:caso w:change+defaul w:charge w:check+that w:check+whethe w:ci+|
      w:claim+| w:close w:closed w:codigo+| w:compar+| w:consol+| w:corrig+| w:corrup w:could+go
      w:cron w:dato+| w:de+relato w:decima w:decima+| w:defaul w:descri+how w:descue+| w:digit
      w:do+frete w:drop+| w:dump w:duplic w:each+other w:en+su w:entry+| w:enviro+| w:esta+rama
      w:etique w:everyw w:field+| w:find+it w:frete w:from+enviro w:from+one w:fuga w:fuga+de w:git
      w:give+up w:half w:handle w:hang w:hard w:hay+fuga w:hay+| w:head w:if+they w:in+code w:integr
      w:interf+| w:invali+| w:is+wall w:it+so w:iten w:its+name w:its+own w:keepin w:know w:known
      w:leave w:ledger w:left w:linter w:local w:logged w:logic w:lookup w:manual w:me+your w:mensaj
      w:mesmo w:minuto w:minuto+| w:module+| w:moment w:moment+| w:mundo w:need+to w:neste w:node
      w:nothin+to w:nothin+| w:of+every w:of+old w:of+text w:old+one w:one+databa w:one+per
      w:one+time w:ought w:ought+to w:outro w:page w:page+are w:paquet w:part w:passo w:passo+passo
      w:patch w:paying w:percen w:piped w:place w:player w:priori w:progre w:projet w:proyec
      w:pull+reques w:quando w:quebra w:quero w:rama w:remove w:s+member w:sabien w:sem w:senha
      w:ser w:set+up w:should+that w:single w:sistem+de w:site+| w:so+it w:split w:spread w:stolen
      w:storag w:store+| w:submit w:sustit w:ten+| w:test+suite w:test+that w:text+| w:that+two
      w:them+into w:there+any w:they+should w:thing+that w:thread w:throw w:time+| w:todo+mundo
      w:touch w:treat w:troca w:troubl w:true+| w:turn+thi w:type+in w:vario w:vazia+| w:wall+of
      w:we+do w:we+use w:web+| w:what+was w:what+would w:when+i w:with+two w:work+out w:workin+after
      w:|+alguie w:|+busca w:|+coloca w:|+cuando w:|+doe w:|+pagina w:|+pull w:|+quero w:|+rename
      w:|+say w:|+sessio w:|+team w:|+who
  - weight: -0.04
    features: >
      act:ask>decisions field:distributed_work field:search_engines field:search_engines? w:2+|
      w:add+them w:admin+page w:al w:alguma w:all+| w:argume w:atra w:away w:banco+| w:below w:big
      w:bookin+form w:both+| w:cachin w:change+| w:changi w:checko+| w:claim w:clean w:close+tab
      w:coloca w:consol w:conta w:covera+on w:cualqu w:de+conexi w:deleti w:devuel w:displa w:do+it
      w:door w:editin w:entry w:escape w:exampl+| w:except w:exit+code w:fase w:fecha w:fix+it w:for
      w:for+it w:for+people w:found w:frame w:functi+| w:got w:guide+| w:has w:i+ve w:identi
      w:in+page w:in+two w:issue w:it+first w:it+ought w:it+somewh w:laptop w:login+in w:make+them
      w:markdo+render w:member+| w:mis w:mismo w:modela w:multip w:nombre+de w:nome w:nome+do
      w:of+thi w:on+tablet w:on+thi w:one+short w:otra w:our+test w:pagina+para w:parser+|
      w:people+who w:pie w:poder w:point+out w:por+fase w:post w:prove w:really w:reason+|
      w:refund+| w:region+| w:regist+| w:relato w:relato+| w:reorga w:repo w:resear+how w:rest
      w:review w:room w:route w:s+name w:s+wrong w:safe+to w:score w:see+what w:signed w:someon+else
      w:stop+one w:straig w:subscr+| w:test+for w:text w:that+they w:there+anythi w:they+ll
      w:think+of w:thirty w:tiempo w:tiene w:tiny w:to+any w:to+backgr w:to+know w:token+is
      w:twice+| w:valida w:variab w:vece w:we+call w:we+can w:whatev w:when+two w:where+are
      w:with+test w:wizard w:would+it w:would+you w:writte w:wrong+with w:you+go w:|+all w:|+are
      w:|+cambia w:|+contra w:|+es w:|+faz w:|+got w:|+includ w:|+it w:|+mas w:|+note w:|+pressi
      w:|+price w:|+produc w:|+readme w:|+reescr w:|+reorga w:|+report w:|+second w:|+verify
  - weight: -0.05
    features: >
      act:examine>term act:settle>decisions field:privacy? manner:sweeping+ w:2 w:3 w:40 w:acces
      w:admin w:algo w:are+stored w:automa w:balanc w:botao w:botao+de w:code+| w:collab w:conexi
      w:conseq w:conseq+| w:crash w:de+entrad w:deberi w:descar w:descue w:direcc w:each w:email+in
      w:enough+| w:entire w:entrad w:entrad+| w:estamo w:event+| w:eye w:fetch w:figure w:follow
      w:for+everyo w:for+hour w:for+thi w:for+us w:gb w:go+with w:goe+to w:hash w:host w:hour+|
      w:how w:if+we w:if+you w:img w:into+one w:it+can w:job w:let+you w:limite w:loaded w:look+at
      w:main w:mark w:me+| w:millio w:need+| w:negati w:nos w:numero w:of+them w:on+every w:on+with
      w:open+| w:our+own w:our+xml w:page+size w:panel w:parte w:plano w:plano+de w:print w:projec+|
      w:prueba w:quanti w:quiero w:read+up w:reader w:readme+| w:reason w:recurr+event w:refere
      w:rest+| w:row+| w:s+email w:save+button w:say w:sessio w:set+it w:settin+| w:setup w:shippi
      w:short w:short+| w:show+it w:silent w:sincro w:solo+quiero w:someth+| w:somewh w:stay+on
      w:stock w:stored+as w:svelte w:system+| w:tab+| w:there+are w:to+get w:to+servic w:tudo
      w:userna w:value+| w:vier w:view+| w:way+of w:we+ask w:we+put w:we+ve w:web w:worker
      w:would+we w:zero w:|+could w:|+cover w:|+figure w:|+hash w:|+mail w:|+migrat w:|+please
      w:|+progra w:|+resolv w:|+run w:|+sincro w:|+split w:|+switch w:|+tell w:|+update
  - weight: -0.06
    features: >
      act:compare>term act:mend>term field:databases+ last:examine manner:later manner:later? w:acha
      w:ante+de w:backup w:banco w:be w:be+made w:been w:bot w:branch w:bug w:can+be w:can+see
      w:can+| w:catalo w:change+my w:circul w:contra w:corrig w:criter w:csv w:dato w:deveri
      w:direcc+| w:do+| w:doe+what w:draw w:enviro w:figure+out w:file+| w:findin w:fluxo w:for+|
      w:form+| w:front+end w:funcio w:have+no w:he w:holdin w:hour w:image w:in+half w:in+one
      w:in+parall w:in+their w:in+| w:includ w:inheri w:instea+| w:invest+| w:is+for w:justif
      w:later+| w:live+| w:mas w:me w:modulo+de w:move w:na+tela w:networ w:next+year w:note
      w:office w:older w:page+| w:pantal+de w:parall w:people+use w:person+| w:photo w:price
      w:profil+page w:queue w:quote w:reescr w:regist w:rename w:reset w:resolv+| w:salary w:scan
      w:size w:source w:swap+| w:switch+to w:tag w:take+its w:test+| w:that+take w:them+throug
      w:thing w:to+| w:us w:user+get w:using w:verify w:way+for w:we+have w:what+can w:what+change
      w:whethe w:worked w:xml w:|+carry w:|+corrig w:|+justif w:|+other w:|+point w:|+proces
      w:|+return w:|+scroll w:|+server w:|+think
  - weight: -0.07
    features: >
      act:make>requirements act:prove>other field:performance+ w:accoun+| w:acros w:batch w:bundle
      w:comand w:covera w:custom+| w:del w:deploy w:deprec w:digita w:do+you w:en+regist w:end
      w:entreg w:flow w:friend w:get+it w:give+it w:grande w:grande+| w:hash+| w:hook w:ignore
      w:inform w:is+left w:keep+workin w:last+releas w:librar w:member w:merge w:mobile w:nao
      w:number w:once w:our w:people+are w:plan w:procur w:progra w:puede w:re w:refund w:restri
      w:right+to w:should+not w:so+| w:stay w:suite w:surnam w:tell+me w:that+we w:thi+app w:thousa
      w:ticket+| w:titulo w:twice w:unders w:up+| w:url w:used+| w:user+s w:value w:ve w:way+we
      w:what+are w:what+could w:with+way w:work+| w:workin+| w:you+d w:|+anyone w:|+everyo w:|+go
      w:|+guest w:|+invest w:|+page w:|+re w:|+remove w:|+restri w:|+see w:|+summar w:|+swap
      w:|+transl w:|+upload w:|+usuari
  - weight: -0.08
    features: >
      field:games? manner:fault manner:fault? w:abrir w:ante w:as w:be+| w:card w:checki w:code
      w:contad w:contad+de w:contri w:cope w:databa+| w:enlace w:escrit w:exampl w:export w:extens
      w:flow+for w:for+one w:go+throug w:guide+for w:hidden w:hundre w:i+do w:impede w:it+should
      w:it+| w:just+by w:keep w:lighte w:mail w:mandan w:markdo w:mensag w:modulo w:not+find w:null
      w:nunca w:our+| w:overni w:overni+| w:packag+| w:page+that w:people+| w:phone+number
      w:plan+for w:pricin w:proxy w:proxy+| w:puede+entrar w:py+| w:readab w:render+| w:servic+|
      w:shop w:spec w:stop w:store w:strang w:summar w:switch w:that+must w:to+render w:try
      w:write+guide w:|+check w:|+clear w:|+data w:|+file w:|+impede w:|+phone w:|+record w:|+two
  - weight: -0.09
    features: >
      act:examine>findings last:settle manner:sweeping manner:sweeping? manner:upheaval+ w:age
      w:ahora w:alread w:api w:behavi w:boton+de w:carry+on w:client+| w:column w:conseg+se w:core
      w:count w:decide+| w:deleti+thing w:design+our w:discou w:else w:email+| w:entrar w:erro
      w:escrib w:everyo w:folder w:guest w:home w:invest w:it+up w:mid w:minute w:minute+| w:name+|
      w:never w:of+commen w:openin w:pin w:please+| w:plugin w:publis w:quital+| w:rememb w:safe
      w:save w:separa w:set+them w:shop+to w:stored w:string w:subir w:tablet w:talk+to w:that+say
      w:thing+| w:those w:ticket w:to+it w:to+stop w:transl w:used w:why w:year+| w:|+ahora
      w:|+event w:|+load w:|+use
  - weight: -0.1
    features: >
      act:ask>other act:describe>documents act:describe>other act:describe>term act:write>checks
      field:distributed_work? field:observability? object:documents w:1 w:agains w:backgr w:box
      w:bug+| w:come w:contin w:create w:de w:endpoi+| w:engine+| w:everyo+in w:exit w:explai w:few
      w:fix+| w:for+our w:guide w:hold w:home+page w:how+you w:i+need w:lay w:limit w:linha+|
      w:me+which w:nombre w:other+| w:outsid w:profil w:pull w:py w:quando+nao w:querer w:readab+by
      w:real w:region w:resolv w:row w:sent w:some+people w:teste w:that+app w:these w:thumbn
      w:tracki w:we+keep w:which+file w:you+re w:|+explai w:|+lay w:|+move w:|+only w:|+set
  - weight: -0.11
    features: >
      last:ask mood:statement w:about w:alguie w:arquiv+| w:calcul w:check w:clave+| w:compla w:con
      w:dos w:dropdo w:ejecut w:endpoi w:every+second w:exist w:file+it w:full w:functi w:guarda
      w:how+to w:intern w:migrat w:mobile+app w:no+vuelva w:onto+it w:postin w:quital w:releas+|
      w:same+| w:set w:sistem w:six w:thi w:type w:up w:usuari w:vuelva+pasar w:what+do w:why+|
      w:|+do w:|+make w:|+quital w:|+someon w:|+tab
  - weight: -0.12
    features: >
      act:prove>term field:payments? manner:wish+ w:boton w:call w:commen w:comput w:cuando w:fail
      w:i+ll w:id w:inclus w:instea w:is+still w:it+goe w:know+about w:ll w:machin w:machin+|
      w:model w:not+| w:on w:one+shop w:page+on w:pdf w:pixel w:receip w:should+go w:somebo w:throug
      w:traceb w:until w:update w:upload w:|+refact w:|+should w:|+tiny w:|+write
  - weight: -0.13
    features: >
      act:examine>decisions act:examine>designs w:0 w:abando w:anothe w:best w:by w:carry w:curren
      w:date w:desde w:direct w:each+time w:folder+| w:form w:go+to w:gps w:interf w:into w:map
      w:nested w:off+| w:on+how w:out+as w:out+why w:owner w:please w:projec w:public w:que+no
      w:que+podria w:releas w:s w:servic w:their+own w:true w:up+on w:vuelva w:we+need
  - weight: -0.14
    features: >
      act:examine>requirements act:prove>checks manner:tiny+ w:accept w:banner w:becaus+we w:break
      w:cut w:do+we w:header+| w:implem w:is+that w:listen w:ll+do w:old w:pasar+| w:que+lo w:tab
      w:tablet+| w:team w:touche w:|+every w:|+if w:|+import w:|+map
  - weight: -0.15
    features: >
      field:localisation+ object:requirements w:becaus w:cache w:export+| w:haz+que w:import+|
      w:lay+out w:linha w:load w:one+| w:only+| w:por w:tecla w:to+use w:|+cookie w:|+one w:|+tecla
      w:|+we
  - weight: -0.16
    features: >
      field:interfaces_between_programs manner:unknowns manner:unknowns? w:abando+| w:engine
      w:is+missin w:packag w:phone w:podria w:readme w:struct w:token w:|+plan
  - weight: -0.17
    features: >
      act:ask>requirements act:make>checks w:compon w:databa w:formul+de w:get w:haz w:is w:pasar
      w:per w:schedu w:|+find w:|+haz w:|+i
  - weight: -0.18
    features: >
      act:devise>decisions act:order w:bad w:i w:it w:leak w:onto w:path w:reques+| w:shared w:swap
      w:two+people
  - weight: -0.19
    features: >
      act:ask>checks last:alter w:anothe+| w:bus w:case w:codigo w:come+out w:do w:end+up w:formul+|
      w:header w:mornin w:parser
  - weight: -0.2
    features: >
      act:describe manner:fault+ w:contai w:data w:make+it w:off w:offlin w:refact w:test w:you+can
  - weight: -0.21
    features: >
      field:documentation? last:describe manner:upheaval manner:upheaval? w:cookie w:from
      w:how+would w:icon w:last w:login
  - weight: -0.22
    features: >
      w:author w:make w:recurr w:server
  - weight: -0.23
    features: >
      last:prove w:anyone w:both w:over w:send w:write
  - weight: -0.24
    features: >
      act:alter>designs act:examine field:credentials? field:privacy w:clave w:missin w:one w:out
      w:title w:use w:year
  - weight: -0.25
    features: >
      w:addres+| w:change w:icon+is w:since
  - weight: -0.26
    features: >
      act:ask>term field:payments w:case+|
  - weight: -0.27
    features: >
      w:can w:forty w:going w:two
  - weight: -0.28
    features: >
      w:time
  - weight: -0.29
    features: >
      field:performance? w:arquiv w:|+is
  - weight: -0.3
    features: >
      field:credentials w:module
  - weight: -0.31
    features: >
      field:mobile field:testing field:testing?
  - weight: -0.32
    features: >
      act:mend act:prove field:distributed_work+ manner:tiny manner:tiny? w:formul w:is+there w:key
      w:system w:|+which
  - weight: -0.34
    features: >
      w:addres w:live w:own
  - weight: -0.35
    features: >
      w:feed w:we
  - weight: -0.38
    features: >
      act:write w:import w:other
  - weight: -0.39
    features: >
      act:alter>documents longer:6 w:event w:in
  - weight: -0.41
    features: >
      field:security field:security? field:system_structure field:system_structure? w:its w:must
      w:script
  - weight: -0.42
    features: >
      last:devise w:render w:skip
  - weight: -0.43
    features: >
      w:only
  - weight: -0.44
    features: >
      field:programming
  - weight: -0.47
    features: >
      w:same
  - weight: -0.48
    features: >
      field:identity w:name
  - weight: -0.51
    features: >
      act:write>documents w:every w:still
  - weight: -0.54
    features: >
      act:compare>other
  - weight: -0.55
    features: >
      act:compare field:operations?
  - weight: -0.56
    features: >
      field:documentation
  - weight: -0.6
    features: >
      act:mend>other field:identity?
  - weight: -0.63
    features: >
      field:outside_services
  - weight: -0.65
    features: >
      w:reques
  - weight: -0.67
    features: >
      w:if
  - weight: -0.71
    features: >
      object:checks
  - weight: -0.72
    features: >
      field:interfaces_between_programs?
  - weight: -0.75
    features: >
      field:outside_services?
  - weight: -0.79
    features: >
      last:mend
  - weight: -0.82
    features: >
      w:file
  - weight: -0.86
    features: >
      last:write object:decisions
  - weight: -0.89
    features: >
      field:mobile?
  - weight: -1.08
    features: >
      field:performance
  - weight: -1.1
    features: >
      field:dependencies?
  - weight: -1.19
    features: >
      field:operations
  - weight: -1.39
    features: >
      field:databases
