# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.4
bands:
  - weight: 2.66
    features: >
      field:accessibility?
  - weight: 2.34
    features: >
      field:accessibility
  - weight: 1.88
    features: >
      term:people_struggling+
  - weight: 1.82
    features: >
      w:dispos
  - weight: 1.8
    features: >
      w:area
  - weight: 1.78
    features: >
      w:sound
  - weight: 1.77
    features: >
      act:devise>designs
  - weight: 1.51
    features: >
      term:screens_and_controls? w:people w:select
  - weight: 1.47
    features: >
      w:pantal
  - weight: 1.46
    features: >
      w:entien
  - weight: 1.33
    features: >
      w:elegir
  - weight: 1.31
    features: >
      term:people_struggling
  - weight: 1.3
    features: >
      w:way
  - weight: 1.29
    features: >
      w:screen
  - weight: 1.28
    features: >
      w:settin+page w:step+|
  - weight: 1.26
    features: >
      w:first
  - weight: 1.22
    features: >
      term:screens_and_controls+
  - weight: 1.2
    features: >
      w:ten+second w:|+pessoa
  - weight: 1.19
    features: >
      w:three+plan
  - weight: 1.15
    features: >
      object:designs w:|+build
  - weight: 1.11
    features: >
      w:cadast
  - weight: 1.09
    features: >
      terms:1
  - weight: 1.08
    features: >
      term:people_struggling? w:saved+|
  - weight: 1.05
    features: >
      field:user_interfaces w:user+do
  - weight: 1.04
    features: >
      act:devise w:ver
  - weight: 1.02
    features: >
      w:|+new
  - weight: 0.98
    features: >
      w:horari w:where
  - weight: 0.96
    features: >
      w:parada w:parada+| w:step
  - weight: 0.94
    features: >
      w:screen+|
  - weight: 0.93
    features: >
      w:notifi+centre w:tela
  - weight: 0.92
    features: >
      w:label
  - weight: 0.91
    features: >
      w:what+goe
  - weight: 0.9
    features: >
      w:nada
  - weight: 0.89
    features: >
      w:access w:pessoa
  - weight: 0.87
    features: >
      w:build+me w:pick
  - weight: 0.86
    features: >
      terms:2 w:shaky w:shaky+hand
  - weight: 0.85
    features: >
      w:dispos+| w:you+expect
  - weight: 0.83
    features: >
      w:primei w:sugere w:there+| w:we+show w:|+with
  - weight: 0.82
    features: >
      w:pagina+inicia w:people+will w:tela+de
  - weight: 0.81
    features: >
      w:|+offer
  - weight: 0.8
    features: >
      w:constr+| w:to+first
  - weight: 0.79
    features: >
      w:editor w:error
  - weight: 0.78
    features: >
      term:flows_and_states? w:side
  - weight: 0.77
    features: >
      w:flow+| w:gente w:sao w:way+to w:yet+|
  - weight: 0.76
    features: >
      w:asiste w:comman+palett w:for+ten w:let+them w:palett
  - weight: 0.75
    features: >
      w:feel w:presen w:se+entien w:tick w:|+improv
  - weight: 0.74
    features: >
      w:cancel w:confus w:from+there w:leave+| w:modern w:|+modern w:|+site
  - weight: 0.73
    features: >
      w:famili w:texto w:usabil w:|+como
  - weight: 0.72
    features: >
      w:conclu w:constr w:people+think w:propon w:redesi w:se w:|+propon w:|+redesi
  - weight: 0.71
    features: >
      w:ecra w:i+can w:ningue w:pela+primei w:primei+vez w:screen+for w:|+code
  - weight: 0.7
    features: >
      w:centre+| w:donde+se w:invali w:up+to
  - weight: 0.69
    features: >
      w:hambur w:painel w:seeing w:sound+like w:|+archiv
  - weight: 0.68
    features: >
      field:user_interfaces?
  - weight: 0.67
    features: >
      w:cambia+| w:clear w:escape w:page+to w:split+bill w:wirefr
  - weight: 0.66
    features: >
      w:critiq w:|+critiq
  - weight: 0.65
    features: >
      w:choose w:grocer w:indica w:zoom
  - weight: 0.64
    features: >
      w:add+side w:campo w:dessa w:page+is w:seven w:sketch w:|+confir w:|+sketch
  - weight: 0.63
    features: >
      act:devise>term term:how_it_looks w:hand w:improv w:para w:tap w:view+for w:|+melhor
  - weight: 0.62
    features: >
      act:ask>designs longer:20 w:by+side w:dime+que w:oculta w:oculta+| w:person w:side+by w:task
  - weight: 0.61
    features: >
      w:in+way w:take+seven w:|+guia
  - weight: 0.6
    features: >
      w:detail w:look w:need+screen w:pickin w:|+rework
  - weight: 0.59
    features: >
      w:door+code w:out+| w:salvo w:yet
  - weight: 0.58
    features: >
      w:rework+that w:solo w:they+re
  - weight: 0.57
    features: >
      w:arrast w:bottom w:expect w:for+cancel
  - weight: 0.56
    features: >
      w:carpet+| w:faz+| w:first+launch w:teache w:toggle w:you
  - weight: 0.55
    features: >
      w:cart w:cartao w:walk
  - weight: 0.54
    features: >
      w:build w:com w:latera w:sync w:with w:|+let
  - weight: 0.53
    features: >
      w:donde w:for+managi w:from+their w:invali+| w:managi w:tipo+de w:|+wirefr
  - weight: 0.52
    features: >
      w:caminh+| w:check+in w:far w:mode w:reword w:should+someon w:|+reword
  - weight: 0.51
    features: >
      w:entien+mejor w:meno w:settin w:so+people w:te w:what+to w:with+keyboa w:writin w:|+com
  - weight: 0.5
    features: >
      w:acabam w:add+some w:apart w:claro w:en+movil w:propos w:table+| w:|+acabam w:|+give
  - weight: 0.49
    features: >
      w:coisa w:demai w:mapa w:reserv w:self+servic w:someon+with w:where+you w:|+nobody
  - weight: 0.48
    features: >
      w:better w:it+down w:not+tell w:on+here w:pedir+cita w:rehaz w:ux w:|+rehaz w:|+unread
  - weight: 0.47
    features: >
      longer:12 term:screens_and_controls w:can+jump w:dead+end w:from+acros w:it+take w:jump+anywhe
      w:latera+| w:one+out w:power+user w:rewrit+them w:see w:tela+| w:when+they w:|+user
  - weight: 0.46
    features: >
      w:7 w:achiev+| w:botone w:decide+what w:imagin w:manage w:|+gente w:|+imagin w:|+show
  - weight: 0.45
    features: >
      w:cadast+| w:drag w:kid w:porque w:proper w:que+cambia w:remove+| w:run+tour w:timer+|
      w:to+add w:tour w:tour+for w:transa w:wall w:what+should w:|+no w:|+rebuil
  - weight: 0.44
    features: >
      w:arabic w:boceto w:catego+| w:guest w:morado w:pick+| w:quien w:reserv+| w:search+result
      w:slider w:vista w:|+guest w:|+take
  - weight: 0.43
    features: >
      mood:question w:borra w:calend w:confir w:for+podcas w:guided w:imposs w:losing w:overvi
      w:saved w:to+do
  - weight: 0.42
    features: >
      w:alcanc+| w:app+feel w:caminh w:de+novo w:dos+campo w:field w:mejor w:not+trust w:novo+|
      w:show+me w:take+it w:their w:visito
  - weight: 0.41
    features: >
      w:bien w:cinco w:conect w:cuatro w:everyt w:findin w:mesa w:mouse w:panel+| w:perceb w:sectio
      w:tipo w:to+log w:|+escolh w:|+recorr w:|+sem
  - weight: 0.4
    features: >
      w:desenh w:desenh+| w:editar+| w:in+our w:naviga w:pone w:too w:when+you w:|+desenh
  - weight: 0.39
    features: >
      w:centre w:de+horari w:five w:flippi w:for w:forma+de w:lista w:nobody+can w:parece w:raton
      w:resche w:shown w:site w:tell w:they w:|+acros w:|+people w:|+teache
  - weight: 0.38
    features: >
      w:200+zoom w:arrow w:at+200 w:de+lista w:mislea w:musica+| w:page+where w:pantal+| w:red
      w:s+mislea w:they+can w:|+arrow w:|+at w:|+sin
  - weight: 0.37
    features: >
      w:anywhe w:are w:arrast+| w:barra+latera w:carrin w:club w:de+usar w:decide w:editar w:failur
      w:how+should w:on+order w:to+book w:versio+of w:way+| w:|+menu w:|+quien
  - weight: 0.36
    features: >
      w:at+my w:back w:cita w:device w:everyb+| w:first+run w:instea+of w:it+is w:jump w:make+app
      w:melhor w:mi+app w:our+user w:requir w:white+page w:|+querem
  - weight: 0.35
    features: >
      act:examine>term w:commit w:dale w:featur+| w:fit w:know+what w:mock+up w:pela w:someth
      w:|+dale w:|+dime
  - weight: 0.34
    features: >
      w:achiev w:alcanc w:behind w:blank w:estari w:good+| w:ir w:is+so w:item+| w:llegad w:llegad+|
      w:me w:paso w:pode+ir w:print w:proble+| w:recien w:recien+llegad w:refaz w:three w:tocar
      w:user w:|+constr w:|+everyt w:|+refaz
  - weight: 0.33
    features: >
      w:beside w:card+| w:code+it w:coming+back w:contro+| w:fotogr w:fotogr+| w:glance w:green+dot
      w:on+phone w:operat w:pantal+de w:read+from w:reword+them w:show+blank w:to+start w:|+me
  - weight: 0.32
    features: >
      act:examine>other object:findings w:bill w:como+se w:filtro+de w:horari+| w:qualqu+coisa
      w:quicke w:sense w:sense+to w:sheet w:shoppe w:|+would
  - weight: 0.31
    features: >
      act:ask>term act:make>documents w:aconte w:button+| w:care w:daily w:daily+| w:depth
      w:descon+| w:elija w:elija+que w:failed+| w:goe+in w:me+throug w:my+downlo w:nobody
      w:permis+por w:propos+how w:quem w:querem w:room+| w:sem+querer w:servid+con w:some w:that+|
      w:under w:vez w:what+s w:when w:with+someth w:|+muestr w:|+staff w:|+walk w:|+you
  - weight: 0.3
    features: >
      manner:vague+ w:aplica+| w:board w:carpet w:de+tela w:ela w:fica w:fix w:format+de w:inicia
      w:instea w:intent w:invite w:land w:more+social w:novo w:one+long w:one+page w:or w:pedir
      w:rebuil w:save+| w:sellin w:sem w:show+them w:simpli w:tab+or w:to+you w:transa+| w:week+|
      w:where+i w:why+do w:you+| w:|+editor w:|+ningue w:|+simpli
  - weight: 0.29
    features: >
      w:ajusta+| w:app+de w:at+time w:con+permis w:confli w:dalton w:desist w:frozen w:how+my w:idea
      w:in+app w:langua w:more w:my+wall w:no+distin w:que w:questi w:rework w:so w:stat w:there
      w:toca w:vea w:voiceo w:walk+me w:watch w:week w:with+what w:|+ship
  - weight: 0.28
    features: >
      w:algum w:archiv+or w:bar+| w:celula+| w:confus+| w:cria w:dime w:down w:empeza+| w:feel+on
      w:flujo w:helpin w:how+far w:i+have w:implem+it w:movil w:new+user w:nobody+notice w:one+at
      w:or+hide w:ordem w:patien w:por+que w:proble w:rearra w:recorr w:reshap w:single+page
      w:sketch+how w:someth+to w:table w:them+so w:todo+| w:|+cria w:|+green w:|+quero w:|+reorde
      w:|+reshap w:|+turn
  - weight: 0.27
    features: >
      term:how_it_looks+ w:approv+| w:blanco w:en+blanco w:for+good w:gasto+| w:give w:guia+para
      w:is+printe w:just+your w:mai+claro w:need w:nota+| w:nothin w:notice w:page w:regrou
      w:regrou+it w:requir+| w:respon w:should+we w:slot w:table+of w:thi+| w:throug+| w:work
      w:|+decide w:|+regrou w:|+shoppe
  - weight: 0.26
    features: >
      w:along w:ask+| w:descon w:diario w:escolh w:forma w:gasto w:kanban+board w:kitche w:mayore
      w:mayore+no w:mejora w:mode+| w:musica w:na+pagina w:pupil w:recipe+| w:see+each w:show
      w:some+sort w:split w:take w:ten w:to+find w:toggle+in w:trocar w:|+can w:|+mejora w:|+mira
      w:|+mock w:|+our w:|+painel
  - weight: 0.25
    features: >
      act:settle>other term:what_it_says? w:app w:area+do w:around+| w:carrin+| w:defini+| w:go+from
      w:lay+it w:layout w:les w:like w:now+| w:orient w:para+quem w:people+see w:pricin w:printe
      w:sensib+first w:their+defaul w:to+field w:trust w:unread w:usuari+no w:withou+losing
      w:|+custom w:|+though w:|+why
  - weight: 0.24
    features: >
      act:ask>decisions last:make w:betwee w:both+side w:can+not w:como+| w:delive w:for+teache
      w:let w:list+| w:my w:on+small w:online w:quai+dado w:recoge w:room w:s+right w:thermo
      w:they+have w:toolba w:versao+| w:was w:what w:white w:|+con w:|+make w:|+nadie w:|+si
  - weight: 0.23
    features: >
      w:abre w:annoyi w:aponta+proble w:dialog w:flag w:lado w:lado+| w:mood w:my+hand w:ningun
      w:not w:onde w:page+with w:pairin w:parent w:pres w:pressi w:que+entra w:to+run w:todo w:tre
      w:want+to w:|+design w:|+fix w:|+propos w:|+talk
  - weight: 0.22
    features: >
      w:alone w:alone+| w:amount w:be+able w:checko w:easy+to w:empty w:entre w:error+| w:esse
      w:get+back w:hace w:hazlo w:hotel w:in+it w:into+proper w:list+way w:minha w:monta w:navega+|
      w:para+elegir w:para+que w:pensam w:pon w:projec w:ruta w:side+| w:signed+in w:social w:sola+|
      w:throug+it w:to+my w:treino w:voce+organi w:where+it w:would w:|+hazlo w:|+label w:|+monta
      w:|+pensam w:|+pon w:|+visito
  - weight: 0.21
    features: >
      act:settle term:what_it_says w:acros+all w:applic w:applic+| w:at w:attend w:coming w:confir+|
      w:d w:design+| w:em w:empeza w:faz w:front+| w:how+i w:launch w:letra w:like+it w:look+|
      w:not+finish w:only+red w:or+plain w:pasta+por w:podcas w:quem+abre w:querem+que w:sai
      w:scroll w:seat w:so+i w:subcom w:well w:your w:|+attend w:|+de w:|+solo w:|+suppor w:|+sustit
  - weight: 0.2
    features: >
      w:apaga w:archiv w:around+for w:break+it w:compar w:contra+por w:de+inicio w:detail+| w:easy
      w:feel+like w:finish w:for+later w:goe+| w:help+people w:idea+| w:is+dead w:live+|
      w:make+sense w:many w:me+how w:mira w:ningue+acha w:no+hay w:not+see w:on+first w:on+|
      w:phone+| w:puede+hacer w:quero w:sensib w:side+of w:submit+| w:their+first w:tree w:unders
      w:vez+| w:with+my w:|+button w:|+get
  - weight: 0.19
    features: >
      act:compare>designs w:abre+app w:add w:app+pela w:ask w:before+any w:browse+test w:builde
      w:can+drop w:define w:defini w:four w:hand+| w:i+give w:i+want w:it+was w:kick w:layout+for
      w:link+is w:migran w:name+| w:open+on w:picker+| w:previe w:printe+| w:puedan w:que+produt
      w:sabe w:should+they w:talk+me w:though w:togeth w:usabil+| w:|+define w:|+migran
  - weight: 0.18
    features: >
      manner:irreversible manner:irreversible? manner:wish manner:wish? w:ajusta w:al+lado w:api
      w:approv w:asked w:blind w:by+step w:compar+two w:de+interf w:diario+de w:entra w:facil w:it+|
      w:livre w:minha+nota w:one+i w:pantal+para w:power w:queda w:result w:right+| w:should+see
      w:specif w:stay+| w:step+by w:switch w:sync+| w:taking w:throw w:unlock+| w:usabil+do
      w:user+can w:veze w:veze+| w:walk+throug w:way+of w:where+to w:why w:would+look w:|+ajusta
      w:|+aponta w:|+in w:|+mis w:|+warn
  - weight: 0.17
    features: >
      act:alter>findings field:localisation? w:afterw w:afterw+| w:amigo w:base+de w:cli
      w:compar+table w:con w:could+not w:de+public w:delete+for w:due w:each+role w:error+del
      w:grant w:histor+| w:how w:item w:make+me w:mark w:matter w:matter+| w:mistur w:nadie
      w:no+sabe w:or+on w:paso+de w:pode w:precis+de w:redise w:small+screen w:sort+that w:staff
      w:subjec w:subjec+| w:switch+to w:toggle+| w:usar w:use+thi w:where+are w:whole w:wrong+way
      w:|+add w:|+ante w:|+error w:|+from w:|+groupe w:|+redise
  - weight: 0.16
    features: >
      act:make>other term:flows_and_states w:able w:able+to w:agenda w:api+key w:could+it w:de+error
      w:defaul w:doctor w:ella w:entend w:expens+| w:guia w:here+| w:invita w:it+lose w:kit
      w:loadin+| w:mensaj+de w:my+note w:navega w:paying w:plain w:previe+| w:proper+| w:que+client
      w:que+se w:read+| w:rellen w:report+builde w:sentid w:servic+return w:sola w:split+|
      w:state+for w:tester w:that+doe w:timer w:versao w:|+entreg w:|+reorga
  - weight: 0.15
    features: >
      term:how_it_looks? w:80 w:act w:algo w:algo+que w:aponta w:are+not w:board+| w:by+one w:cashie
      w:co w:co+op w:cursor+| w:da w:de+trocar w:dead w:deep w:define+que w:design+it w:donde+dueno
      w:down+| w:easier w:everyb w:for+real w:good w:grey w:hide w:i+only w:it+all w:leitur+| w:nem
      w:op w:our+error w:pantal+donde w:plan w:receta w:s+going w:see+first w:sell+| w:seria w:start
      w:start+| w:statem w:to w:too+much w:under+ten w:warn w:were w:where+would w:who+see
      w:|+cashie w:|+diagno w:|+pick w:|+reader w:|+remove w:|+seria
  - weight: 0.14
    features: >
      act:devise>other manner:fault+ w:acros w:antigo+| w:are+we w:back+| w:be+found w:button
      w:deveri w:entra+| w:escola w:few+short w:filter+| w:for+now w:found+| w:groupe w:groupe+by
      w:la w:la+| w:mesmo w:mock w:mum w:my+mum w:no w:no+| w:or+just w:partir w:proces+| w:remove
      w:search w:securi w:settle w:sharin+dialog w:she w:short+step w:shorte w:sign+up w:sixty
      w:that+i w:throug+what w:togeth+| w:tv w:what+doe w:what+each w:what+it w:you+get w:|+delive
      w:|+doe w:|+implem w:|+lab w:|+when w:|+work
  - weight: 0.13
    features: >
      act:write>checks manner:and_build_it manner:and_build_it? w:algun w:back+office w:bookin+|
      w:bring+it w:casa+| w:como+deberi w:con+teclad w:cover+it w:coveri w:creati w:diagno+| w:diez
      w:docume+| w:editen w:end+in w:every+revisi w:export+featur w:filtro w:find+nothin w:flat
      w:go+| w:in+editor w:in+| w:inbox w:it+from w:it+sound w:keep+every w:mis w:notifi w:opinio+|
      w:out+what w:partit w:pra w:reader w:revisi w:revisi+of w:self w:share w:solo+con w:stall+at
      w:sustit w:teclad w:teclad+| w:them+in w:they+were w:throwi w:tracke w:vuelta w:zoom+para
      w:|+invite
  - weight: 0.12
    features: >
      manner:settled manner:settled? w:amigo+| w:answer+| w:at+top w:beginn w:betwee+page w:book
      w:builde+| w:como w:con+codigo w:da+loja w:de+devolu w:delete w:differ w:doe+not w:door
      w:entre+amigo w:eye+| w:first+time w:fix+off w:form+is w:grown w:handed w:handed+| w:haz
      w:hint w:in+projec w:inicia+| w:kanban w:key+| w:moro w:newsle w:no+accoun w:nothin+is
      w:one+in w:passpo w:pictur+| w:produt w:quien+puede w:reorga w:resize w:restau+| w:review+of
      w:s+messag w:scope w:sell w:short w:sketch+it w:stand w:startu w:suit w:tempor w:themse
      w:to+any w:to+match w:top+| w:tv+| w:up+halfwa w:what+will w:will w:with+separa w:would+people
      w:|+do w:|+each w:|+hay w:|+haz w:|+quiero w:|+step
  - weight: 0.11
    features: >
      manner:later manner:later? w:about+it w:al w:ano w:aplica w:bar w:better+| w:call+it w:chart+|
      w:clue w:clue+what w:coding+| w:common w:crea w:d+like w:de+entrad w:descob+que w:dueno w:en
      w:entrad w:entrad+| w:error+messag w:faz+sentid w:featur w:form w:forwar w:fresh w:helper
      w:i+d w:is+| w:it+into w:it+with w:keep+sellin w:leitur w:lettin w:lista+vazia w:low w:mi
      w:modo w:multi w:no+clue w:no+idea w:notice+| w:num w:one+handed w:only+on w:out+how w:pagina
      w:paso+para w:paso+paso w:point+out w:prepar w:primei+versao w:princi w:que+faz w:queda+fuera
      w:say+she w:scrub w:se+perde w:slot+| w:someho w:someho+| w:someon+who w:stop+| w:ter
      w:that+all w:that+only w:though+it w:to+go w:to+say w:url+| w:want w:who+can w:|+as w:|+bring
      w:|+crea w:|+descob w:|+faz w:|+five w:|+prepar w:|+voiceo
  - weight: 0.1
    features: >
      w:at+glance w:audit+| w:baffle w:catego w:descri w:develo w:down+to w:em+toda w:extra w:food
      w:gimnas w:have+no w:in+new w:it+possib w:jeito w:label+| w:media w:mensaj w:menu+| w:module+|
      w:new+tab w:nova w:on+with w:one+column w:only+for w:opinio w:otra w:our+app w:parent+portal
      w:pedido+| w:pista+| w:pro w:quai w:que+fica w:que+ningue w:quiz w:re w:recipe w:report
      w:right w:rota w:s+| w:sabe+por w:search+find w:set+| w:siempr w:siempr+| w:signed w:son
      w:storag w:su w:tab w:thing+on w:thinki w:up w:up+two w:ve w:what+are w:what+parent w:would+|
      w:wrote w:|+after w:|+card w:|+cuando w:|+falta w:|+hoje w:|+on w:|+reescr w:|+requir
      w:|+select
  - weight: 0.09
    features: >
      w:200 w:at+first w:close+it w:como+funcio w:cria+tela w:cursor w:de+| w:decide+que w:descri+it
      w:do+client w:dos w:enough+to w:fail+| w:failed w:fila+de w:fit+for w:gente+no w:get+throug
      w:grey+text w:guest+can w:househ w:impost w:impost+| w:inicio w:it+easy w:it+throug w:journe
      w:lab w:land+on w:layer w:leak+| w:least w:let+custom w:level w:librar+| w:lista+de w:log+|
      w:match w:mes+| w:minuto+| w:mis+amigo w:my+tablet w:next+| w:one+big w:or+should w:outra
      w:own+| w:page+for w:querer w:receip w:recove w:red+| w:report+page w:right+in w:route+|
      w:routin w:rule w:salon w:say+invali w:schedu w:send+it w:servid w:shut w:small w:so+they
      w:spacin w:spacin+| w:speech w:spot w:suppli w:test+helper w:text+on w:token+in w:trip w:turn
      w:unlock w:waitin w:wiki w:would+you w:|+codigo w:|+for w:|+lista w:|+parent w:|+so w:|+spacin
  - weight: 0.08
    features: >
      manner:upheaval+ w:antigo w:app+| w:at+thi w:audit w:before+anyone w:box w:budget w:catch+up
      w:coding w:como+voce w:conta+| w:cost+| w:critiq+it w:cuenta+| w:custom+say w:custom+to
      w:day+| w:de+espera w:design w:diagno w:do+someth w:doe w:drag+| w:draggi w:droppe w:entera
      w:espera w:expens w:fechar w:filter w:glance+| w:glove w:glove+| w:glucos w:go+back w:go+on
      w:goe w:group+them w:handov w:hoje w:in+review w:in+to w:is+not w:leitor+de w:libro
      w:libro+puede w:look+like w:manage+| w:my+eye w:not+be w:nothin+| w:office w:on+server
      w:one+short w:panel w:passo w:pasta w:public w:que+ya w:quick w:reorde w:report+back w:seu
      w:shape w:should+just w:should+look w:someth+about w:somewh w:stall w:statu+is w:tabela
      w:time+in w:to+keep w:typed+| w:unused w:van w:vuelve w:watche w:wear w:wear+glove
      w:what+person w:workin w:you+are w:you+change w:|+encryp w:|+how w:|+idea w:|+last w:|+loggin
      w:|+module w:|+point w:|+their w:|+vamo w:|+wareho
  - weight: 0.07
    features: >
      act:mend>documents act:prove>other manner:vague manner:vague? w:access+| w:add+automa
      w:add+login w:ajuste w:allowe+to w:appoin w:basket+| w:bill+| w:buscad w:buscar w:can+reach
      w:cmd w:dato+con w:de+outro w:delay w:differ+| w:distin w:do+carrin w:dot+| w:em+vez w:empty+|
      w:eu w:factor w:first+versio w:for+thirty w:format w:foto+| w:from+| w:funcio+| w:grafic+|
      w:group w:halfwa w:help+articl w:high w:how+it w:it+one w:it+would w:leak+in w:listin+page
      w:log w:modelo+de w:my+accoun w:never+find w:npm w:nuevo w:on+it w:once+| w:over+| w:parser+|
      w:passwo+reset w:people+do w:perde w:permis w:playwr w:possib+| w:propio w:readin+| w:reescr
      w:reprod w:resolv w:respon+| w:scope+it w:se+perdem w:second+| w:should+do w:should+pickin
      w:somem w:suppor w:tenga w:tenga+su w:test+that w:throug+how w:top w:two+factor w:usan
      w:vender w:voce w:wallet w:watche+| w:where+people w:where+they w:which+would w:|+arregl
      w:|+avalia w:|+descri w:|+have w:|+leitor w:|+link w:|+muda w:|+por
  - weight: 0.06
    features: >
      act:examine field:privacy? w:17 w:add+test w:allowe w:ante+de w:anythi+in w:articl+on
      w:ask+first w:at+end w:auth w:biblio+| w:both w:by+callin w:can+keep w:cloud w:conten w:depart
      w:did w:docstr w:downlo w:e+melhor w:en+grafic w:end+| w:entien+| w:entrar+| w:entreg
      w:eviden+| w:find w:findin+only w:for+that w:for+them w:free+accoun w:get+in w:got+|
      w:handle+| w:how+could w:implem+| w:inside w:into+someth w:it+feel w:just+say w:keepin w:kiosk
      w:layer+| w:mail+| w:minha+senha w:monoli+| w:motiva w:nurse w:of+docume w:of+listin
      w:on+empty w:on+what w:one+of w:one+or w:one+set w:or+one w:pagina+| w:para+api w:photo+|
      w:produt+| w:propri+| w:public+| w:scroll+| w:sin+parar w:sqlite w:they+see w:they+ve
      w:to+visito w:toda+as w:two+| w:unit w:use+| w:vamo w:vazia w:we+say w:weird w:withou w:wrong
      w:|+accoun w:|+break w:|+close w:|+coloca w:|+contro w:|+cuenta w:|+findin w:|+free w:|+hotel
      w:|+keepin w:|+live w:|+plug w:|+tengo
  - weight: 0.05
    features: >
      act:devise>requirements w:add+passwo w:admin+| w:all+my w:anade w:arregl+| w:articl w:callba
      w:callba+to w:can+still w:cart+| w:choosi w:closin w:coloca w:could w:course w:cuenta w:curren
      w:da+api w:de+base w:de+dato w:de+pantal w:de+produt w:deleti w:descob w:do+| w:dos+person
      w:draft w:envio+| w:esquec w:estado w:etique+| w:every+module w:expose w:fail+every w:falta
      w:file+instea w:find+| w:forty+minute w:from+callba w:i+keep w:in+log w:ingres w:inicio+|
      w:is+off w:just+make w:lancar w:leak w:lectur w:lesson w:link w:link+in w:loadin w:loggin
      w:loja w:make w:minimo+| w:minute+| w:mostra w:motori w:ningue+sabe w:one+sqlite
      w:other+projec w:para+valida w:parar w:plan+| w:possib w:primar w:que+| w:querer+| w:questi+in
      w:real+| w:record+| w:reset+| w:s+least w:s+me w:saw w:screen+work w:se+quedan w:serve+para
      w:sesion+| w:ship w:someon w:staff+wear w:stored w:substi w:test+button w:teste+de
      w:those+step w:three+differ w:to+api w:up+how w:vanish w:versio w:vouche w:wareho+staff
      w:who+s w:with+its w:with+that w:word w:would+be w:|+anade w:|+changi w:|+choosi w:|+defaul
      w:|+docker w:|+driver w:|+help w:|+necesi w:|+profes w:|+replac w:|+settin w:|+sign w:|+timeta
  - weight: 0.04
    features: >
      act:alter>other act:examine>findings act:make>term field:localisation terms:3 w:add+second
      w:alongs w:ante w:anunci+| w:are+stored w:arregl w:async w:avalia w:bad+| w:booked w:check
      w:com+teste w:copie+| w:counci w:dado w:de w:disagr+about w:doc+| w:docker w:dot w:duplic
      w:enlace w:entry w:es w:especi+| w:etapa+| w:eviden w:fallan w:fazer w:featur+for w:finish+|
      w:health+check w:hittin+wrong w:hostna w:hostna+| w:i+change w:in+screen w:in+test w:is+it
      w:jwt w:keep+hittin w:link+to w:lista+| w:mai w:medico w:menu+latera w:meu w:minimu w:movil+|
      w:myself w:na w:nadie+encuen w:no+se w:non w:not+read w:obviou w:of+one w:only+me w:our+instal
      w:pager w:para+eu w:photo w:pin+| w:planni w:prefer+| w:profes w:read+our w:real w:replac
      w:reques+for w:rest+of w:scan w:semana w:single w:sit w:skippe w:skippe+| w:state+| w:statu
      w:stored+as w:studen w:sure w:tamanh w:techni w:tem w:tempo w:ten+minute w:that+other
      w:there+s w:they+be w:to+old w:to+read w:ts w:update w:url w:uso w:we+d w:whatev+break
      w:when+it w:when+my w:where+should w:wizard+| w:ya w:|+carry w:|+docume w:|+escrev w:|+form
      w:|+four w:|+invita w:|+mostra w:|+next w:|+qual w:|+there w:|+withou
  - weight: -0.04
    features: >
      act:alter act:compare>term act:mend>term act:order act:write>other field:credentials+
      last:prove manner:sweeping+ object:decisions w:00+| w:12 w:16+| w:2022 w:2022+| w:50 w:500
      w:about+one w:acaba w:accent w:accent+| w:acesso+| w:add+export w:after+login w:algo+|
      w:alguma w:almace+| w:antigo+contin w:antigu+| w:anythi w:ao+mesmo w:aparec+no w:apunta+en
      w:are+accept w:are+our w:as+opcoe w:at+| w:autome w:away+| w:ayudam w:backup+| w:baixa
      w:be+free w:behavi+| w:best+| w:betwee+| w:bigges w:black w:bom w:both+| w:bulk w:bun w:busine
      w:cada+client w:caduqu+| w:cafe w:cambio+| w:can+do w:can+only w:can+they w:card+number
      w:carrit+| w:catch w:chat w:chatbo w:check+that w:checko+| w:clas+for w:clip w:clip+| w:cloudf
      w:cobert w:coffee w:colgad w:com+acesso w:com+as w:compro+para w:consum w:contin+dentro
      w:convie+para w:cookbo w:coorde w:copia w:could+be w:count+as w:counte w:court w:cron+|
      w:csv+export w:ctrl+c w:cuando w:cumple w:cupon w:da+conta w:dame+lista w:de+otro w:dejamo
      w:deleti+thing w:deposi w:deslig w:devolu+| w:dime+si w:dividi w:do+lancam w:doi w:durati
      w:else+is w:emoji w:en+navega w:endere w:englis w:enough+for w:enter w:entran w:entreg+| w:env
      w:esquem w:estamo+mandan w:estar w:exampl+in w:existe+| w:expiry+date w:export+to w:expres
      w:fala w:family w:favor w:featur+should w:fetche+whatev w:fila+entre w:firmwa w:flag+| w:font
      w:font+| w:for+all w:fortun w:fosse w:from+intege w:from+my w:from+stdin w:from+us w:gettin
      w:given+| w:grafic w:guide+for w:habit w:hacer+que w:hacer+| w:half+my w:handin w:hang w:hasta
      w:hay+que w:hay+| w:heic w:heic+| w:how+to w:hypoth w:icone w:idle w:if+someon w:img
      w:in+backgr w:in+june w:indepe w:indice w:intege w:into+separa w:into+troubl w:ios w:ipad w:is
      w:is+misspe w:it+need w:it+ought w:it+really w:it+somewh w:it+stay w:jogo w:json+| w:june+|
      w:keep+asking w:keep+it w:known w:langua+| w:launch+| w:le w:leafle w:left+in w:legacy
      w:let+partne w:librar w:like+| w:limit w:ll+see w:loan w:locals w:locals+| w:log+you w:logado
      w:login+will w:loop w:lost w:many+| w:matche w:me+same w:memory+| w:mesmo+tempo w:mi+cuenta
      w:micros+| w:migra w:mis+| w:misspe w:mixpan w:mixpan+| w:modo+oscuro w:most w:my+notebo
      w:na+pasta w:nao+tem w:negoci w:new+one w:new+schema w:next+parame w:no+puede w:node+16
      w:nuestr w:numa w:of+data w:of+who w:on+call w:once+if w:one+time w:only+ever w:opcoe w:opinia
      w:opinia+| w:oscuro w:out+my w:output w:over+three w:overni w:overni+| w:parame+after w:part+|
      w:parte+| w:party w:party+app w:paying+| w:pelo w:people+sign w:photo+are w:php w:podemo
      w:poke w:pondri w:por+donde w:privad w:probar+en w:profil w:provid+s w:pueda w:quando+dua
      w:que+conseg w:que+dejamo w:que+es w:que+isso w:queda+colgad w:quem+foi w:queue w:reach
      w:readab w:recurr+event w:redeem w:redond w:repeti w:requis w:requis+| w:restab w:return+|
      w:rodape w:role+so w:role+| w:router w:run+on w:s+given w:sabien w:saca w:scrape w:sendin
      w:sensit w:should+each w:should+update w:show+up w:signin+in w:sigue w:silent w:site+at w:six
      w:sleep w:slice+| w:sms w:so+much w:so+we w:sorted w:sprite w:star+rating w:storie w:strang
      w:strate w:stripe+| w:struct+for w:sua+opinia w:suban w:suma w:svelte w:swap+| w:tambem
      w:tarefa w:telefo+| w:tener w:than w:that+can w:that+prove w:their+compan w:them+on
      w:them+proper w:them+to w:there+any w:think+it w:third+party w:three+copie w:time+| w:to+break
      w:to+new w:to+pull w:to+server w:to+uuid w:to+work w:tomorr w:trabaj w:traili w:turnin
      w:typo+in w:upload+| w:usado w:use+it w:user+s w:userna w:valida w:value+yaml w:van+|
      w:vazia+| w:verdic w:video+with w:vite w:vite+| w:we+could w:we+do w:we+launch w:we+pay
      w:we+ve w:what+else w:what+exist w:whethe+there w:which+featur w:which+one w:who+could
      w:widget w:wire+it w:with+exampl w:worrie w:write+guide w:yjs w:yml w:you+ask w:you+find
      w:zigbee w:|+aceita w:|+ayudam w:|+cada w:|+electr w:|+emoji w:|+emplea w:|+existe w:|+find
      w:|+game w:|+here w:|+home w:|+inform w:|+it w:|+lo w:|+meu w:|+migra w:|+qualqu w:|+re
      w:|+regist w:|+reject w:|+review w:|+saving w:|+sort w:|+stock w:|+suite w:|+thing w:|+title
      w:|+while w:|+wire
  - weight: -0.05
    features: >
      act:prove act:settle>term field:analytics w:16 w:aceita+| w:actual w:add+csv w:after+i
      w:after+my w:aftern w:ago w:ago+still w:al+cerrar w:alread w:analis w:angula+to w:anunci
      w:apart+| w:argume+| w:around w:asked+for w:at+checko w:atrasa w:aunque w:back+end w:be+using
      w:beta w:blurry w:book+| w:br w:browse w:by+changi w:calcul+de w:can+charge w:captur w:cenari
      w:cerrar w:child w:child+s w:claim+| w:clean+it w:clinic w:cluste w:cluste+| w:codigo+|
      w:cola+de w:comand+que w:compan+s w:consol+| w:copy+of w:copyri w:copyri+year w:corner
      w:correc w:corrig w:cost w:counte+as w:coupon w:criter+| w:csv+| w:cuaren w:cuaren+petici
      w:cypres+| w:da+fila w:das w:de+baja w:de+compro w:de+curso w:de+fila w:de+iten w:de+pagina
      w:de+reserv w:de+teste w:de+usuari w:de+verdad w:decide+| w:dele+| w:delete+| w:device+| w:dez
      w:dez+minuto w:differ+way w:direcc w:direcc+| w:displa w:distin+| w:do+banco w:docume+clas
      w:docume+with w:doe+what w:domain w:draft+| w:each+of w:embuti w:en+capa w:errado w:estour
      w:every+new w:expand w:fase+| w:favico w:fila w:firing w:first+one w:foi+entreg w:from+angula
      w:from+one w:functi+| w:gap w:global w:go+about w:goe+straig w:histor+de w:hold+key w:hoster
      w:i+be w:i+get w:if+that w:image+in w:import+que w:import+| w:in+guide w:in+with w:input
      w:intere w:intern+| w:invent+| w:it+first w:it+ok w:it+under w:just w:kafka w:lector+de
      w:ler+| w:librar+would w:linea w:link+de w:link+previe w:list+in w:list+what w:logica
      w:logica+de w:look+blurry w:meal w:minu w:monthl w:mornin+| w:moving+from w:must+not
      w:my+front w:nan w:neighb w:new w:nivel w:no+one w:no+readme w:nome w:nome+do w:not+get w:nota
      w:notebo+| w:numero w:of+its w:of+thi w:ok+that w:one+go w:one+s w:only+key w:open+|
      w:or+cypres w:or+not w:order+number w:our w:out+which w:outra+pessoa w:overwr w:passin
      w:passo+passo w:patch w:payrol w:petici+de w:pix w:planil w:playwr+or w:pr+| w:previe+fetche
      w:printi+| w:projec+| w:prueba w:que+probar w:que+situac w:quebra w:rail w:raise w:recomp
      w:refato w:reject w:relato+| w:revisa+si w:rewrit+or w:rodar w:run+| w:runboo+for w:runner
      w:s+intern w:s+no w:s+releas w:sabe+que w:safe+to w:sale w:say+| w:screen+where w:se+pueda
      w:self+hoster w:semico w:shape+| w:shift+| w:should+mobile w:sign w:since+upgrad w:sistem+de
      w:situac w:six+month w:so+quero w:sortin w:spend w:squash w:stdin+| w:still+open w:storie+|
      w:straig+into w:straig+to w:tag+| w:tangle w:test+it w:test+suite w:that+happen w:that+into
      w:their+accoun w:them+as w:they+differ w:think w:third w:tienda w:tira w:to+config w:to+our
      w:to+stay w:toda w:took w:trocar+senha w:turn+thi w:uns w:update+| w:upgrad+| w:usage w:va
      w:variab+| w:vece w:verdad w:vet w:visita w:volta+| w:want+someth w:we+have w:we+print
      w:we+put w:we+store w:webhoo w:websoc w:what+change w:when+player w:will+happil w:wire
      w:with+same w:with+semico w:workou w:worst w:x w:year w:you+know w:|+accept w:|+back w:|+bot
      w:|+clean w:|+corrig w:|+eso w:|+extrac w:|+friend w:|+genera w:|+inclui w:|+lexer w:|+log
      w:|+mi w:|+model w:|+name w:|+passin w:|+playwr w:|+print w:|+printi w:|+produc w:|+raise
      w:|+read w:|+reset w:|+route w:|+sensor w:|+separa w:|+shortl w:|+spec w:|+star w:|+three
      w:|+thumbn w:|+tira w:|+visiti w:|+ya
  - weight: -0.06
    features: >
      act:alter>designs act:make>findings field:analytics? field:credentials field:embedded_systems
      field:embedded_systems? field:search_engines field:search_engines? last:devise w:00 w:adapta
      w:add+that w:adivin w:afford w:agree w:aguant w:all+other w:almace w:alread+have w:altern+to
      w:ambien w:antigu w:aos w:api+return w:as+altern w:as+foto w:as+it w:at+our w:atribu w:atuali
      w:aument w:aws w:backfi w:backgr+| w:banner w:billin w:bring w:busca w:button+is w:called
      w:cambio w:can+get w:can+tell w:carrit w:cem w:cero w:cero+| w:charac w:charac+| w:codeba
      w:come+from w:come+up w:comman+line w:compar+misma w:comple w:compra w:compra+| w:comput+|
      w:conser+| w:cover w:cuadra w:curren+| w:curso w:custom+keep w:date w:de+cada w:de+progre
      w:de+vez w:descri+how w:descue w:devuel w:difere w:direto w:diz+que w:do+servid w:do+what
      w:dua+pessoa w:each+other w:end+from w:erase w:escrib w:expire+| w:explic w:factur w:fall
      w:ffmpeg w:fichei w:filtro+por w:fine+| w:flip w:float w:for+hour w:for+me w:for+people
      w:for+year w:for+| w:foto+dos w:from+browse w:front+door w:fuera w:geocod w:german w:get+them
      w:have+to w:if+they w:ignore w:in+second w:interv w:introd w:invent w:is+two w:it+can
      w:it+must w:it+out w:it+work w:know w:left w:ler w:libera w:line w:mano+| w:me+if w:memory
      w:migrac w:modulo+de w:moment+| w:month+| w:moved+betwee w:my+diary w:night w:not+find
      w:not+instal w:nothin+to w:now+that w:of w:of+old w:of+thing w:off+| w:on+last w:on+shared
      w:one+see w:only w:only+want w:open+it w:opened w:ordina w:organi w:padre w:panda w:paquet
      w:para+as w:paragr w:paragr+| w:pedido+com w:pictur w:pixel+| w:place w:planne w:please+sort
      w:por+fase w:por+onde w:post+| w:precis w:preco w:primer+| w:pro+| w:promis w:python w:que+eu
      w:que+mis w:que+tocar w:quero+so w:questi+| w:quiet w:read+it w:reason+| w:reconn+| w:redese
      w:redi w:redo w:regist+| w:remove+them w:resear+how w:restar w:revisa w:rival w:row w:run+it
      w:runboo w:s+addres w:saving w:say+to w:scenar+for w:second+step w:sectio+in w:see+their
      w:seguir w:segund w:servic+so w:shared w:shop+s w:slice w:slow w:sort+it w:spec+| w:star
      w:still+mainta w:tabla+| w:test+for w:than+one w:them+from w:they+ll w:thi+thing w:those
      w:to+answer w:to+downlo w:to+for w:to+ordina w:to+page w:to+readme w:to+regist w:to+subscr
      w:to+us w:todavi w:todo+sistem w:tool+| w:tracki+page w:tunnel w:type+in w:typo w:using
      w:vale+pena w:vanish+| w:ve+got w:vece+| w:ventan w:volunt w:we+alread w:we+build w:web+app
      w:which+should w:whiteb w:wifi w:wiki+| w:will+not w:with+them w:yaml w:you+in w:yourse w:zsh
      w:|+adapta w:|+any w:|+aument w:|+browse w:|+choose w:|+come w:|+cron w:|+essa w:|+evalua
      w:|+explic w:|+flip w:|+handle w:|+i w:|+import w:|+integr w:|+introd w:|+passwo w:|+pedido
      w:|+phone w:|+pressi w:|+redo w:|+revisa w:|+share w:|+stop w:|+store w:|+tauri w:|+ticket
      w:|+volunt
  - weight: -0.07
    features: >
      act:write>term field:localisation+ w:0+| w:000 w:accoun+| w:all w:androi w:angula
      w:anyone+with w:apostr w:archit+| w:asking w:authen+| w:bate w:bracke w:branch+agains w:c+|
      w:cachin w:can+change w:case+for w:caso+raro w:certo w:charge+custom w:cifrad w:classe
      w:cobrar w:cola w:comerc w:config+in w:connec w:conver+de w:correo w:crashe w:ctrl w:cual
      w:da+lista w:dato w:de+homolo w:de+mi w:de+portad w:decode w:deixa w:dele w:dentro w:deskto
      w:diff w:door+| w:downti w:downti+| w:during w:each w:entrar w:entrie w:entry+| w:estamo
      w:este w:estoqu+| w:every+time w:everyo+else w:exampl+| w:extrac w:fake w:feedba w:feedba+|
      w:ficam w:ficar w:final w:for+recurr w:for+thi w:from+enviro w:gate w:gate+| w:go+with
      w:going+back w:handle w:happil w:has+been w:hay w:he w:homolo w:house w:house+| w:implic
      w:in+five w:in+for w:includ w:inclui+| w:inheri w:instea+| w:interc w:interf+| w:invoic
      w:is+for w:is+that w:its+name w:june w:justif w:keyclo w:keyclo+| w:lancam w:last+releas
      w:leader w:leader+| w:leavin w:length w:lexer w:loaded w:look+for w:mainta+| w:man w:man+page
      w:maquin+| w:may w:memori w:micros w:monta+plano w:move+us w:moved w:my+kid w:n w:negati
      w:neste w:never w:no+downti w:not+| w:nota+de w:number+in w:ocr w:odd+| w:old+| w:on+friday
      w:one+shared w:opcao w:our+test w:our+xml w:paid w:planne+pick w:postgr+syntax w:previo
      w:primer w:projet+| w:pull+reques w:quanti w:que+caso w:que+foi w:que+implic w:que+solo
      w:range w:read+only w:readme+still w:really+need w:recebe w:recept w:receta+| w:recomm+one
      w:reconn w:regist w:reposi+| w:right+to w:roubad w:row+| w:rs w:s+accoun w:sala w:set+up
      w:setup w:severa w:ship+these w:ship+| w:shoppi w:should+try w:stage+| w:start+with w:starte
      w:step+three w:streak w:subscr w:suite+| w:take+its w:tauri w:telefo w:teste+| w:that+app
      w:them w:theme w:thi+on w:thread w:to+double w:to+store w:tracki w:two+of w:typing w:visibl+in
      w:warnin w:we+ll w:what+| w:when+two w:who+viewed w:with+apostr w:with+each w:with+|
      w:workin+| w:write+one w:writte w:zip w:|+baixa w:|+collec w:|+deja w:|+deskto w:|+every
      w:|+justif w:|+licenc w:|+not w:|+privat w:|+second w:|+sessio w:|+should w:|+will
  - weight: -0.08
    features: >
      act:ask>checks act:examine>documents field:games last:alter last:describe w:404 w:aba w:acha
      w:agent w:api+| w:approa w:apunta w:arquit w:arquiv+| w:bad+is w:baja w:banco w:c w:carve
      w:check+whethe w:circul w:claim w:collab w:column w:com+mil w:confer w:conseg+ler w:conser
      w:contad w:correo+| w:crash w:credit w:custom+s w:cypres w:de+acesso w:debug w:do+they
      w:doming w:doming+| w:doorbe w:dotdot w:e w:else w:empres w:engine+for w:enviro+| w:estao
      w:even+though w:existi w:fase w:faz+troca w:fluxo w:for+four w:for+next w:forgot w:forkin
      w:frete w:friday+| w:funcio+sin w:get+it w:gues w:hacer w:haga w:have w:help+me w:how+bad
      w:imprim w:in+half w:in+step w:is+left w:issue+| w:it+in w:lector w:levant w:levar w:librer+de
      w:llegar w:llegar+ver w:lookup w:me+checkl w:median w:member w:mete w:misse w:moving
      w:my+machin w:ni w:no+reason w:normal w:nossa w:note+should w:of+loadin w:ok w:on w:on+receip
      w:passwo+flow w:pay w:plataf w:plataf+| w:plural w:por+de w:produc w:protec w:provid
      w:puede+entrar w:qr w:quick+| w:quiere w:quiero+que w:quital+| w:revoki w:roteir w:s+member
      w:saem+com w:secret w:see+anothe w:see+| w:semana+| w:serve+them w:set+it w:signin w:so+that
      w:so+| w:some+people w:spread w:spread+| w:src w:stolen w:su+cuenta w:syntax+error w:teenag
      w:ten+thousa w:them+throug w:thing w:thing+to w:ticket+| w:title+| w:to+gues w:to+write
      w:true+| w:tutor w:undo+| w:unknow w:used+| w:verify+it w:we+ask w:web+| w:well+enough
      w:what+happen w:what+our w:with+two w:withou+forkin w:workin+after w:would+it w:zero+when
      w:|+api w:|+blank w:|+carve w:|+da w:|+es w:|+escrib w:|+given w:|+grafic w:|+half w:|+includ
      w:|+leave w:|+mete w:|+nao w:|+now w:|+priori w:|+proces w:|+progra w:|+revoki w:|+screen
      w:|+se w:|+sectio w:|+self w:|+serve w:|+servid w:|+since w:|+undo
  - weight: -0.09
    features: >
      act:alter>requirements act:ask>requirements act:make>requirements w:admin+page w:admini
      w:after+pastin w:agrega w:allow w:anythi+| w:appear w:arrive w:as+they w:availa w:badge w:base
      w:bio w:bio+| w:chart+on w:chave w:click w:close+tab w:closed w:cualqu w:custom w:da+para
      w:date+| w:de+acceso w:de+admini w:de+todo w:del w:design+our w:do+you w:done w:draw+up
      w:drift w:each+| w:edit+| w:emplea w:evento w:every w:exist+for w:exit+code w:faq
      w:feed+reader w:for+everyo w:fora w:frame w:go w:gym w:help+page w:http+| w:i+do w:i+try
      w:id+scan w:if+one w:in+code w:in+issue w:in+parall w:instal w:invoic+| w:it+happen w:keep
      w:legend w:local+disk w:longer+exist w:lune+| w:market w:me+your w:meno+| w:messag+| w:method
      w:modulo w:monito+| w:new+contri w:newlin+in w:next+year w:no+color w:not+do w:not+reach
      w:note w:old w:on+how w:on+my w:one+databa w:otra+| w:our+front w:our+own w:out+why w:owner
      w:pacien+| w:page+are w:page+size w:pagina+para w:para+primei w:para+salir w:pastin w:pie
      w:plu+help w:podem w:postco w:produc+review w:public+holida w:publis w:puede w:que+precis
      w:quote w:raro w:reason w:reconc w:region+| w:reques+| w:right+after w:s3 w:saem w:salary
      w:say+what w:schedu+| w:send+them w:sentid+que w:servic+| w:shortl w:simula w:size
      w:solo+quiero w:someth+is w:state w:suppor+staff w:surviv w:tab+| w:tabla w:team+| w:templa+|
      w:that+must w:that+no w:they+should w:thi+projec w:to+their w:trust+it w:us+to w:uuid w:v2
      w:vai w:value+| w:what+would w:will+be w:window+| w:withou+being w:worked w:world w:world+|
      w:write+tutori w:you+try w:|+agrega w:|+botao w:|+clear w:|+draw w:|+feed w:|+go w:|+librer
      w:|+login w:|+migrat w:|+mobile w:|+price w:|+public w:|+que w:|+reconc w:|+reques w:|+rewrit
      w:|+s3 w:|+say w:|+see w:|+settle w:|+team w:|+transf w:|+use w:|+vale w:|+we
  - weight: -0.1
    features: >
      w:100 w:about w:about+them w:accide+| w:acesso w:along+with w:answer w:answer+in w:assign
      w:attach+pdf w:barcod w:cada+uno w:cada+versio w:call w:can+run w:charge w:ci w:clave+|
      w:client w:coment w:conseg w:contri+al w:conver+| w:convie w:covera+on w:cpf w:creden
      w:criter+de w:due+date w:electr w:empiez w:endpoi+| w:entire w:evalua w:everyo w:everyo+in
      w:fecha w:fine w:flow+for w:for+my w:for+new w:foto w:foto+de w:full w:goal w:got+one w:hash+|
      w:heart w:heart+rate w:hidden+| w:how+often w:how+we w:ids w:if+you w:in+here w:inject w:isso
      w:javasc w:keep+workin w:ledger+to w:login+page w:lower w:m+tempte w:metric+for w:millio
      w:misma w:mobile w:monito w:monore w:my+phone w:nao w:networ+tab w:next+to w:nightl
      w:no+covera w:no+vuelva w:not+say w:often w:one w:one+anothe w:one+free w:one+per w:order+is
      w:organi+| w:otro w:packag+| w:parall w:petici w:plan+only w:portad w:portal w:pr w:privat+|
      w:procur w:que+e w:read+everyt w:rememb w:result+| w:rotate w:scenar w:scope+| w:servic+de
      w:should+| w:site+| w:someon+else w:stay w:stdin w:stripe w:stuck w:stuck+at w:studen+found
      w:tag w:tempte w:tempte+to w:test+| w:than+it w:that+do w:they+do w:thin w:to+them w:tolera
      w:trial w:up+with w:usa w:used w:vuelva+pasar w:wake w:wall+of w:way+back w:way+for w:we+want
      w:whenev+i w:why+| w:would+piece w:|+admin w:|+data w:|+got w:|+page w:|+please w:|+quem
      w:|+search w:|+summar w:|+todo w:|+viewer
  - weight: -0.11
    features: >
      act:describe>other field:databases? field:distributed_work field:machine_learning?
      field:payments? w:abrir+arquiv w:accide w:add+their w:add+user w:altern w:argume w:atra w:bank
      w:baseme w:been w:bookin w:bookin+form w:bos w:by+accide w:by+how w:cambia+nombre w:checki
      w:checkl+for w:clicki w:collec w:color w:congel w:daemon w:deserv w:diary w:ebook w:editin
      w:emptie w:en+json w:estoqu w:fixed w:fixed+| w:follow w:for+offlin w:from+other w:front
      w:full+| w:grafic+de w:guarda w:hold w:hold+about w:i+ll w:i+m w:i+ve w:in+baseme w:in+full
      w:insura w:interf w:is+cancel w:limita w:login+in w:lot w:lot+of w:m w:main w:mano w:model+for
      w:my+own w:nested w:no+signal w:number+of w:on+tablet w:only+what w:onto+it w:our+servic
      w:papel w:people+are w:people+can w:pick+up w:pide w:plante w:plu w:postma w:pricin+page
      w:princi+| w:privat w:rate w:readab+by w:record w:rest w:rewrit w:rich w:rich+text w:runnin
      w:save w:scanni w:send w:shell w:show+it w:sin w:text+editor w:that+run w:that+we w:thing+that
      w:thursd w:thursd+s w:tiny w:tmp w:to+projec w:token+| w:tracke+offer w:trying w:twice+|
      w:user+get w:value w:vuelva w:went w:|+acha w:|+anyone w:|+contra w:|+everyo w:|+gift w:|+hold
      w:|+limita w:|+my w:|+note w:|+other w:|+percen w:|+puede w:|+queue w:|+retry
  - weight: -0.12
    features: >
      field:cloud_costs? w:1+item w:10 w:40 w:added w:alarm w:any+of w:at+all w:badly w:be+made
      w:bin w:boton+de w:can+| w:comman+| w:compon+| w:concre w:concre+que w:conexi+| w:consol
      w:dashbo+| w:dia+| w:divide w:en+mi w:escrit w:esta+abando w:ever w:fail w:for+us w:form+|
      w:fronte w:functi w:gb w:holdin w:if+we w:impres w:inteir w:invest+| w:is+admin w:js+|
      w:know+about w:linha w:lune w:mainta w:mean w:member+| w:missin+from w:monday w:node
      w:not+know w:note+to w:note+| w:out+as w:over w:partne w:perfil w:picker w:poder w:progra
      w:projet w:prove w:proyec w:proyec+| w:put+it w:quando+nao w:quedan w:quital w:recurr+invoic
      w:resear w:resolv+| w:respec w:safe w:settin+screen w:si w:sin+conexi w:spell+out w:stay+in
      w:thi+app w:to+cut w:to+know w:to+people w:to+render w:to+try w:token+for w:vario w:visiti
      w:way+we w:weight w:when+order w:which+file w:who w:with+one w:you+can w:|+concre w:|+explai
      w:|+hash w:|+load w:|+lock w:|+old w:|+pin w:|+plu w:|+quital w:|+respec w:|+server w:|+spell
      w:|+sugges w:|+transl w:|+upload
  - weight: -0.13
    features: >
      act:examine>requirements manner:upheaval manner:upheaval? w:alphab w:at+what w:automa w:balanc
      w:betwee+them w:camera w:capa w:card+detail w:checkl w:click+| w:close w:code+| w:come+back
      w:conseq w:conseq+| w:de+tarea w:deprec w:disk+| w:do+it w:down+what w:dropdo+| w:error+de
      w:eso w:expire w:explai w:fiftee w:fila+| w:for+every w:going+from w:guest+| w:half+want
      w:has+to w:hour w:is+still w:just+by w:ledger w:let+you w:linha+| w:longer w:lose w:made
      w:mile+de w:mornin w:name+with w:no+longer w:older w:one+proces w:open w:origin w:our+|
      w:overfl w:pena w:people+use w:people+who w:pin+down w:profil+page w:proxy+| w:recipi
      w:remind+| w:rest+| w:servid+| w:should+stay w:sistem+| w:syntax w:teste w:that+say
      w:these+day w:thirty+day w:tiene+que w:tiene+sentid w:total w:untang+it w:user+want
      w:using+thi w:vale w:vier w:view+| w:viewed w:viewer w:want+more w:what+someon w:would+we
      w:wrong+| w:|+before w:|+databa w:|+diz w:|+field w:|+pull w:|+refact w:|+right
  - weight: -0.14
    features: >
      w:accept w:adult w:alguem w:all+| w:author w:can w:can+see w:client+| w:clock w:colour+|
      w:compla+about w:debe w:depend w:discou w:done+mean w:drop+| w:for+archiv w:forgot+passwo
      w:forty w:friday w:funcio w:gantt w:give+me w:go+throug w:home+page w:how+you w:i+open
      w:identi w:in+page w:inclus w:ingred w:inspec w:it+goe w:ja w:live+in w:mean+for w:mesma
      w:multip w:nada+| w:newlin w:nombre+de w:on+paper w:pad w:paper w:parte w:passwo+| w:paymen
      w:please+| w:por w:py w:ran w:s+page w:schema w:smalle w:struct w:talk+to w:that+take w:usuari
      w:volta w:what+done w:what+they w:yoga w:|+archit w:|+boton w:|+mas w:|+resear w:|+update
  - weight: -0.15
    features: >
      act:describe>documents field:privacy last:settle w:20 w:4 w:apagar w:bucket w:built w:bundle
      w:buy w:contac w:cope+with w:digita w:diz w:en+titulo w:esta w:exist+| w:explic+en w:file+it
      w:find+out w:first+| w:for+our w:go+to w:home w:hook w:hundre w:i w:i+need w:iphone w:kb
      w:ll+do w:me+what w:mid w:nas w:on+badge w:parame w:pasar+| w:percen w:piece w:probar w:quicks
      w:safari+| w:salir w:say+1 w:search+| w:share+link w:source w:spell w:stage w:tab+title
      w:templa w:their+passwo w:tiempo w:titulo+de w:to+each w:to+use w:traceb w:ui w:untang
      w:vez+de w:what+can w:wishli w:worth w:would+not w:xml w:|+calend w:|+check w:|+scroll
      w:|+tiene
  - weight: -0.16
    features: >
      field:operations w:3 w:after w:bot w:codigo w:comput w:consul w:contad+de w:de+digita w:deja
      w:engine+| w:erro+de w:everyt+| w:exit w:get+render w:given w:grande+| w:habria w:habria+que
      w:html+in w:image w:integr w:matric w:merge w:mile w:monday+| w:of+text w:on+calend
      w:own+servic w:page+that w:para+genera w:popup w:post w:proxy w:read+them w:render+as w:restri
      w:rotar w:same+| w:see+what w:succes w:tablet+| w:text+| w:to+what w:waitli w:what+we
      w:with+test w:work+| w:|+map w:|+restri w:|+studen
  - weight: -0.17
    features: >
      act:alter>documents w:admin+can w:ahi w:album w:archiv+| w:bad w:become w:being w:can+put
      w:cookie w:descar w:dropdo w:else+| w:end w:enviro w:every+second w:everyw w:green+|
      w:how+much w:http w:inclui w:it+to w:librer w:logic w:mas w:must+have w:of+commen w:panel+de
      w:people+| w:pin w:postin w:price w:rule+| w:salta w:se+guarda w:shortc w:sobre w:start+on
      w:subir w:ta w:team w:text w:think+throug w:transl w:upgrad w:vue+| w:whoeve w:|+all
      w:|+automa w:|+event
  - weight: -0.18
    features: >
      manner:opinion+ manner:unknowns manner:unknowns? object:requirements w:above w:acceso w:backen
      w:collea w:conexi w:de+codigo w:de+otra w:do+to w:dump+| w:end+to w:extens w:free+| w:game
      w:give+it w:guide w:hash w:host w:impede w:in+dump w:job w:knowin w:limite w:lo+que w:local
      w:na+tela w:notebo w:printi w:read+throug w:really w:sensor w:separa w:should+go w:spin
      w:straig w:string w:throug w:to+end w:which w:worksp+| w:you+re w:|+ahora w:|+impede
      w:|+readme w:|+someon w:|+tiny w:|+two
  - weight: -0.19
    features: >
      act:describe w:ainda w:backup w:code w:compro w:csv+import w:cut+it w:decemb w:double
      w:each+time w:enrolm w:exampl w:guide+| w:has+wrong w:i+touch w:ingest w:instal+| w:is+wall
      w:laptop+| w:lay w:licenc w:like+to w:make+them w:maquin w:mil w:missin+| w:my+laptop w:need+|
      w:own w:people+to w:phone+number w:put w:py+| w:relato w:retry w:say+which w:se+que w:sent
      w:ser w:shop+to w:simple w:spec w:tablet w:tarea w:that+they w:to+offer w:try+on w:until
      w:varian+| w:widget+| w:|+cut w:|+lay w:|+only
  - weight: -0.2
    features: >
      manner:wish+ w:alguie w:be+| w:before w:break w:caduqu w:case+| w:dia w:front+end w:holida
      w:in+my w:inform w:lighte w:medica w:mensag w:mes w:might w:move w:nosso w:out+of w:person+|
      w:portat+| w:que+quedar w:react w:run+in w:surnam w:tienen w:tienen+que w:tilde w:to+|
      w:travel w:tudo w:vue w:we+should w:whethe w:|+cambia w:|+test
  - weight: -0.21
    features: >
      act:prove>term w:acces w:arquiv w:barra w:cada w:chart w:clean w:como+modela w:conseg+se
      w:cron w:dua w:equipo w:folder w:gift+card w:its w:mobile+app w:next w:number w:rename
      w:roadma w:safari w:signal+| w:sit+in w:spinne w:that+s w:to+change w:to+stop w:true w:type
      w:undo w:varian w:window w:yester w:yester+s w:|+appoin w:|+histor w:|+invest w:|+permit
      w:|+spinne w:|+typing
  - weight: -0.22
    features: >
      field:observability? field:payments field:programming last:examine manner:tiny manner:tiny?
      w:accesi w:aceita w:addres+| w:arrang w:behavi w:button+next w:by w:contri w:dashbo w:deploy
      w:do+we w:doe+that w:donor w:edit w:estan w:few w:foi w:fuera+| w:genera w:implem w:into
      w:issue w:layout+| w:load w:name w:owner+can w:parser w:phone w:set+them w:should+offer
      w:thi+repo w:thousa w:try w:verify w:|+be w:|+busca w:|+compar
  - weight: -0.23
    features: >
      field:distributed_work? longer:6 w:as+custom w:becaus+we w:bug w:colour w:config w:covera
      w:disk w:email w:import w:it w:js w:laptop w:once w:pierde w:plain+text w:ready w:shop
      w:to+get w:touch w:two+people w:|+move w:|+switch
  - weight: -0.24
    features: >
      field:testing+ w:abando w:batch w:clas w:custom+| w:envia w:firefo w:firefo+| w:grande w:intro
      w:involv w:list w:ll w:look+at w:mismo w:model w:offer+them w:one+shop w:para+de w:past
      w:que+no w:quedar w:refact w:region w:releas+| w:sample w:seam w:seam+are w:sugges w:thi+to
      w:to+it w:ultima w:video w:where+seam w:|+troca
  - weight: -0.25
    features: >
      act:examine>designs field:identity field:observability field:performance? mood:statement
      w:ahora w:bus w:compon w:endpoi w:have+| w:in+plain w:only+| w:other+| w:out w:render+| w:run
      w:svg w:tecla w:that+page w:there+are w:to+have w:|+pantal w:|+resolv w:|+tecla
  - weight: -0.26
    features: >
      act:ask>other act:compare act:prove>checks w:abrir w:branch w:come+out w:draw w:got w:moment
      w:networ w:nine w:que+hay w:render w:se+pierde w:sequen w:set w:stock w:time w:win w:win+|
  - weight: -0.27
    features: >
      manner:fault manner:fault? w:buildi w:comand w:count w:erro w:get w:haz+que w:header+| w:icon
      w:last w:listen w:metric w:nombre w:permit w:s w:signal w:text+in w:twice w:two w:|+client
      w:|+whatev
  - weight: -0.28
    features: >
      w:caso w:franch w:lay+out w:lock w:migrat w:modela w:onto w:please w:plugin w:saldo w:thumbn
      w:tool w:up+at w:up+in w:visibl w:|+save w:|+widget
  - weight: -0.29
    features: >
      act:devise>decisions w:lock+screen w:me+where w:on+lock w:pausa w:pausa+| w:titulo w:use
      w:we+keep
  - weight: -0.3
    features: >
      act:write w:boton w:celula w:come w:create w:ejecut w:email+| w:gps w:honest w:how+would
      w:invest w:menu w:outro w:page+on w:pasar w:pipeli w:plan+for w:run+throug w:should+not
      w:what+do w:whenev
  - weight: -0.31
    features: >
      w:around+it w:backgr w:core w:doe+it w:folder+| w:formul+de w:offer w:portat w:that w:|+could
      w:|+record
  - weight: -0.32
    features: >
      field:testing field:testing? w:catalo w:cope w:key w:month w:need+to w:podria+hacer w:suite
      w:touche w:user+| w:vended w:|+set
  - weight: -0.33
    features: >
      act:mend field:credentials? object:checks w:anothe w:calcul w:change+| w:notifi+| w:out+to
      w:quando w:servic w:us
  - weight: -0.34
    features: >
      field:mobile w:abando+| w:before+i w:conver w:copy w:criter w:even w:exist w:going w:nos
      w:pixel w:test w:upload
  - weight: -0.35
    features: >
      act:examine>decisions field:identity? w:de+barra w:for+one w:hiding w:id w:is+hiding w:one+|
      w:path w:web w:you+go
  - weight: -0.36
    features: >
      act:compare>other act:mend>other w:break+| w:file+| w:hidden w:is+thi w:me+which w:tap+|
  - weight: -0.37
    features: >
      w:0 w:anybod w:button+are w:case w:export+| w:for+it w:formul+| w:json w:que+lo
  - weight: -0.38
    features: >
      field:documentation field:interfaces_between_programs w:2 w:be w:header w:icon+is w:in w:pas
      w:sessio w:somebo w:tell+me w:|+list w:|+swap w:|+tell
  - weight: -0.39
    features: >
      w:admin w:commen w:compla w:direct w:later+| w:mandan w:off w:|+write
  - weight: -0.4
    features: >
      field:mobile? field:operations? w:end+up w:passa w:per w:que+podria w:refere w:stop w:store
      w:up+on w:|+plan
  - weight: -0.41
    features: >
      w:anothe+| w:build+it w:card w:contin w:half w:openin w:should+i w:sistem w:target
  - weight: -0.42
    features: >
      manner:tiny+ w:export w:passwo w:system+| w:thi w:|+run
  - weight: -0.43
    features: >
      w:boot w:clave w:design+system w:dump w:is+missin w:module w:postgr w:query w:tiene w:too+|
      w:|+look
  - weight: -0.44
    features: >
      last:write w:agains w:compan w:data w:html w:login w:|+if
  - weight: -0.45
    features: >
      field:dependencies
  - weight: -0.46
    features: >
      w:attach w:enough+| w:outsid w:releas
  - weight: -0.47
    features: >
      field:user_interfaces+ w:codigo+de w:|+which
  - weight: -0.48
    features: >
      w:archit w:logo w:must w:pdf w:troca
  - weight: -0.49
    features: >
      field:games? w:reques
  - weight: -0.5
    features: >
      w:ao w:databa+| w:desde w:dev w:formul w:is+there w:null w:remind w:variab
  - weight: -0.51
    features: >
      w:1 w:intern
  - weight: -0.52
    features: >
      act:write>documents field:system_structure w:do w:engine w:repo w:skip w:thing+| w:title
      w:|+is
  - weight: -0.53
    features: >
      field:system_structure? w:pull w:|+al
  - weight: -0.54
    features: >
      field:interfaces_between_programs? w:recurr w:we+can
  - weight: -0.55
    features: >
      w:wizard
  - weight: -0.56
    features: >
      w:change w:cut w:other w:say w:since w:ticket
  - weight: -0.57
    features: >
      w:cache w:still
  - weight: -0.58
    features: >
      w:missin w:server
  - weight: -0.6
    features: >
      w:csv w:script w:|+think
  - weight: -0.61
    features: >
      w:contai w:readme w:write
  - weight: -0.62
    features: >
      w:addres w:event w:whatev
  - weight: -0.63
    features: >
      w:same w:swap
  - weight: -0.65
    features: >
      w:onboar w:podria
  - weight: -0.67
    features: >
      field:outside_services w:these
  - weight: -0.69
    features: >
      w:we
  - weight: -0.71
    features: >
      w:feed
  - weight: -0.73
    features: >
      w:databa
  - weight: -0.8
    features: >
      last:mend
  - weight: -0.88
    features: >
      w:system
  - weight: -0.89
    features: >
      w:packag
  - weight: -0.9
    features: >
      field:performance
  - weight: -0.94
    features: >
      field:outside_services? w:token
  - weight: -0.98
    features: >
      w:if
  - weight: -1.06
    features: >
      field:dependencies?
  - weight: -1.26
    features: >
      w:file
  - weight: -1.74
    features: >
      field:databases
