# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.56
bands:
  - weight: 1.83
    features: >
      w:featur
  - weight: 1.8
    features: >
      terms:1
  - weight: 1.76
    features: >
      term:scope_and_order+
  - weight: 1.51
    features: >
      w:pequen
  - weight: 1.43
    features: >
      w:app+de w:wish
  - weight: 1.4
    features: >
      w:social
  - weight: 1.27
    features: >
      w:fun w:fun+|
  - weight: 1.26
    features: >
      act:alter>term
  - weight: 1.25
    features: >
      w:cobrar+|
  - weight: 1.24
    features: >
      terms:2
  - weight: 1.23
    features: >
      w:habit+tracke
  - weight: 1.18
    features: >
      w:hacer+|
  - weight: 1.17
    features: >
      w:achiev
  - weight: 1.15
    features: >
      act:write>term
  - weight: 1.14
    features: >
      term:scope_and_order? w:entreg+| w:progra
  - weight: 1.13
    features: >
      act:write>requirements
  - weight: 1.11
    features: >
      w:friend+|
  - weight: 1.1
    features: >
      w:to+answer w:|+nunca
  - weight: 1.08
    features: >
      w:1+0 w:offer
  - weight: 1.06
    features: >
      w:que
  - weight: 1.04
    features: >
      w:gente
  - weight: 1.02
    features: >
      w:more
  - weight: 1.01
    features: >
      act:alter>requirements w:habit
  - weight: 0.99
    features: >
      w:want+someth
  - weight: 0.98
    features: >
      w:estar w:primei+| w:ve+got
  - weight: 0.97
    features: >
      term:making_it_definite+ w:that+into w:tracke w:worth
  - weight: 0.95
    features: >
      w:no+se
  - weight: 0.94
    features: >
      w:we+could
  - weight: 0.93
    features: >
      w:is+thi w:we+can
  - weight: 0.91
    features: >
      act:settle act:settle>other term:what_people_ask_for?
  - weight: 0.89
    features: >
      w:presup w:presup+|
  - weight: 0.88
    features: >
      term:requirements?
  - weight: 0.87
    features: >
      term:making_it_definite term:making_it_definite?
  - weight: 0.86
    features: >
      w:app
  - weight: 0.85
    features: >
      w:constr w:cuaren w:cuaren+petici w:loyalt
  - weight: 0.84
    features: >
      w:month w:someth
  - weight: 0.83
    features: >
      w:|+client
  - weight: 0.82
    features: >
      w:pouca
  - weight: 0.81
    features: >
      w:petici
  - weight: 0.8
    features: >
      w:agora w:offer+| w:volunt
  - weight: 0.79
    features: >
      w:week
  - weight: 0.78
    features: >
      w:keep+it w:next w:want
  - weight: 0.76
    features: >
      w:by+how w:cobrar w:for+| w:volta+|
  - weight: 0.74
    features: >
      w:we
  - weight: 0.73
    features: >
      w:belong+in w:podcas w:primei
  - weight: 0.72
    features: >
      w:ayudam w:gift w:helped w:i+wish w:in+review w:into+ticket w:pide w:|+ayudam
  - weight: 0.71
    features: >
      w:friend w:what+each
  - weight: 0.7
    features: >
      w:criter+for w:half+want w:user+want w:wait+| w:want+more
  - weight: 0.69
    features: >
      w:plataf w:plataf+| w:thi+thing
  - weight: 0.68
    features: >
      w:forum+| w:mai
  - weight: 0.67
    features: >
      w:teache+say
  - weight: 0.66
    features: >
      w:d w:kill
  - weight: 0.65
    features: >
      field:product_planning field:product_planning? w:faz+| w:gantt
  - weight: 0.64
    features: >
      term:value w:em+histor w:|+loyalt
  - weight: 0.63
    features: >
      act:settle>term w:ask+| w:referr w:ter w:vet
  - weight: 0.62
    features: >
      w:on+here
  - weight: 0.61
    features: >
      w:diz+que w:entra+| w:gift+card w:hacer w:pensam w:primer+| w:wait w:we+build w:what+|
      w:|+pensam w:|+tengo
  - weight: 0.6
    features: >
      w:be+free w:commen+| w:featur+should w:i+ve w:nunca w:partid w:which+featur
  - weight: 0.59
    features: >
      w:ai w:chop w:even w:six+month w:|+chop
  - weight: 0.58
    features: >
      w:que+deberi w:rank w:rank+them w:them+| w:was w:who+is w:|+rank
  - weight: 0.57
    features: >
      w:achiev+| w:close w:intere w:primer w:remind w:what w:|+go
  - weight: 0.56
    features: >
      act:settle>requirements manner:vague+ w:define w:down+what w:issue w:se+que w:ship w:storie
      w:us+to w:|+define
  - weight: 0.55
    features: >
      w:cita w:drop+| w:queria w:queria+que w:volta w:week+before w:|+queria
  - weight: 0.54
    features: >
      w:defini+| w:|+choose
  - weight: 0.53
    features: >
      w:earn w:earn+place w:got+one w:mas w:one+free w:portal w:tengo w:verdad+|
  - weight: 0.52
    features: >
      w:meu+jogo w:would+people
  - weight: 0.51
    features: >
      field:product_planning+ w:for+four w:group w:i w:idea w:turn+my
  - weight: 0.5
    features: >
      w:belong w:de+punto w:empeza w:like w:love w:next+| w:progra+de w:self+servic w:subscr w:thing
      w:would+not
  - weight: 0.49
    features: >
      w:amigo+| w:entre+amigo w:for+notifi w:le w:loud w:|+list w:|+ordena
  - weight: 0.48
    features: >
      w:approv w:should+we w:vended
  - weight: 0.47
    features: >
      w:entend w:has+to w:how+much w:manage w:pra
  - weight: 0.46
    features: >
      w:de+usuari w:decide w:forum w:hacemo w:in+month w:view+| w:we+d
  - weight: 0.45
    features: >
      w:can+do w:or w:petici+de w:que+entra w:|+decide
  - weight: 0.44
    features: >
      w:de+verdad w:free+| w:gap w:in+1 w:minimo w:revise w:someth+i w:temo w:to+achiev w:verdad
      w:|+revise
  - weight: 0.43
    features: >
      w:for w:place+| w:stand+out w:|+quebra
  - weight: 0.42
    features: >
      w:factur w:gimnas w:go+back w:jogo w:only+one w:que+produt w:real w:vanish+|
  - weight: 0.41
    features: >
      w:coming+back w:from+other w:hardly w:hardly+any w:listo w:of+trial w:spell+out w:subscr+|
      w:trial+| w:|+hardly w:|+spell
  - weight: 0.4
    features: >
      term:scope_and_order w:most w:no+one w:para+tre w:podria+hacer w:say+it w:semana+|
  - weight: 0.39
    features: >
      w:de+client w:decide+what w:first w:for+it w:for+real w:have w:it w:it+for w:money w:out+from
      w:serve w:tracki w:|+i
  - weight: 0.38
    features: >
      w:free w:from w:histor w:nice w:requir+for w:thing+| w:which w:|+teache
  - weight: 0.37
    features: >
      longer:20 w:here w:histor+de w:into w:lo+minimo w:mes w:place w:teache w:us w:ve w:waitli
      w:|+diz w:|+que
  - weight: 0.36
    features: >
      w:intere+| w:keep+going w:pause w:rival w:vanish
  - weight: 0.35
    features: >
      act:devise field:machine_learning? w:add+some w:amigo w:approv+| w:choose w:defini w:doe+pdf
      w:for+one w:invoic w:nine w:see+each w:with+| w:|+from w:|+volunt
  - weight: 0.34
    features: >
      act:ask>term w:cita+| w:cortam w:cortam+do w:featur+for w:includ+| w:list+what w:meal w:one
      w:que+cortam w:que+hacer w:s+out w:someth+is w:spell w:spread+| w:too+| w:with w:write+spec
      w:|+keep w:|+turn
  - weight: 0.33
    features: >
      act:devise>other term:requirements w:entra w:it+s w:not+do w:pick+up w:tiene+que w:to+take
      w:|+de w:|+fecha w:|+gift w:|+half w:|+which
  - weight: 0.32
    features: >
      w:be+able w:build w:coisa w:diz w:feel+like w:four w:not+say w:pro w:s+clear w:too w:used+by
  - weight: 0.31
    features: >
      w:before+anyone w:compra w:custom+| w:dejamo w:mine w:ordena w:que+dejamo w:quiero+que
      w:remind+| w:requir w:semana w:soport w:storie+| w:succes w:tambem w:twenty w:what+do w:would
      w:|+star
  - weight: 0.3
    features: >
      w:able w:able+to w:en+histor w:es+lo w:first+| w:mes+| w:minimo+que w:offer+them
      w:primei+versao w:tracke+offer w:|+meu w:|+no
  - weight: 0.29
    features: >
      manner:wish manner:wish? w:back+to w:before+any w:board w:comeca w:commen w:each+releas
      w:fiftee w:finish+| w:franch w:from+my w:fuera+| w:imagin w:metric+for w:one+run w:or+go
      w:ordena+por w:rule+| w:se+perdem w:thi w:tool+| w:when+it w:which+of w:|+imagin
  - weight: 0.28
    features: >
      w:deserv w:desist w:got w:hora+| w:it+on w:meio w:meio+do w:not+| w:que+gente w:real+|
      w:run+it w:settle w:|+cada w:|+scope
  - weight: 0.27
    features: >
      w:atacar w:del+client w:do+| w:escopo w:github+| w:have+that w:have+to w:landlo w:missin+|
      w:my+wall w:pantal+| w:recomm w:rent+remind w:salvo w:should+i w:to+you w:you+| w:|+nobody
  - weight: 0.26
    features: >
      act:ask>other term:value? w:answer w:coming w:d+like w:de+tarea w:descob+que w:do+anunci
      w:go+throug w:goal w:having w:invest+que w:missin w:multi w:only+have w:pagina+inicia w:pick
      w:quiet w:star w:that+| w:tipo+de w:yoga w:|+como w:|+convie w:|+descob w:|+here w:|+who
  - weight: 0.25
    features: >
      act:write w:1 w:b w:badly w:before w:busine w:dado+| w:do+what w:help w:instal+| w:me+|
      w:negoci w:punto w:time w:van+| w:write+down w:|+four w:|+help
  - weight: 0.24
    features: >
      manner:vague manner:vague? term:what_people_ask_for w:algo+que w:backlo w:grant w:on+one
      w:one+at w:one+page w:petici+| w:presen w:quebra w:scope w:ship+| w:suppli w:take+it w:tenemo
      w:trial w:versao+| w:with+that w:with+what w:|+before w:|+nos w:|+still w:|+tenemo
  - weight: 0.23
    features: >
      object:requirements w:empiez w:finish w:first+versio w:here+| w:i+d w:into+storie w:me+what
      w:mornin+| w:that+would w:they+d w:thi+projec w:to+be w:|+given
  - weight: 0.22
    features: >
      manner:opinion manner:opinion? term:requirements+ w:anunci+| w:app+| w:at+time w:client+|
      w:compla w:count+as w:curren+| w:devolu+| w:dia+| w:entreg w:escola w:estima w:ever w:fecha
      w:for+podcas w:fosse w:fuera w:must+not w:onboar w:our+user w:paid+| w:que+isso w:rent w:small
      w:some+kind w:stand w:these w:to+do w:told w:troca+| w:util w:|+nadie
  - weight: 0.21
    features: >
      w:actual w:algo w:atende w:be w:dashbo w:day+| w:demo+| w:inform+| w:ledger+to w:loyalt+scheme
      w:navega+| w:perdem+| w:player w:produt w:quarte w:quarte+| w:que+pide w:restau+| w:scanni
      w:scheme w:up+on w:what+it w:what+should w:|+calend w:|+get w:|+ship
  - weight: 0.2
    features: >
      act:mend>term w:0 w:budget w:call+it w:doctor w:instal w:into+piece w:is+printe w:issue+|
      w:losing w:nobody w:open w:or+just w:people+to w:piece w:piece+we w:recept w:should+do w:tipo
      w:to+their w:we+only w:what+doe
  - weight: 0.19
    features: >
      w:accoun w:bookin w:deberi w:for+new w:from+there w:how+it w:is+missin w:it+would w:keep
      w:ledger w:listen+to w:nota+de w:our+custom w:prd w:que+hay w:queda w:sort w:spread w:them
      w:to+book w:we+actual w:widget+| w:|+constr w:|+label w:|+requir w:|+saca
  - weight: 0.18
    features: >
      w:constr+| w:custom+to w:demo w:descob w:deveri w:doing w:email+from w:este w:for+later
      w:from+our w:github w:give+me w:given w:goe+in w:half+my w:if w:if+we w:improv w:it+feel
      w:lost w:mock+up w:modelo+de w:nada w:navega w:out+for w:perdem w:que+precis w:requis w:restau
      w:sei w:self w:someho w:someho+| w:stage w:techni w:three w:to+offer w:todo+| w:|+pagina
      w:|+take
  - weight: 0.17
    features: >
      w:aftern+| w:alcanc+| w:back+after w:care w:client w:cosa w:da+para w:delive+| w:drop w:mano+|
      w:market w:matter w:matter+| w:muda w:nothin+| w:pacien w:por+donde w:power w:printe+|
      w:s+least w:tarea w:usa w:vale+pena w:vamo w:vez+| w:view w:what+goe w:what+s w:what+we
      w:whethe+they w:|+build w:|+never w:|+quai w:|+todo
  - weight: 0.16
    features: >
      act:alter>documents w:bad+| w:barcod w:behavi+| w:bigges+custom w:call w:casa w:compar+|
      w:custom w:delive w:desemp w:develo w:esse w:exclui w:forty w:forty+minute w:i+do w:just+make
      w:layout+| w:month+| w:more+social w:mornin w:not+know w:our+bigges w:perceb w:plan+|
      w:relato+| w:sketch w:turn w:us+| w:van w:|+five w:|+sketch w:|+solo w:|+transl
  - weight: 0.15
    features: >
      act:ask>designs act:compare>other w:all w:baixar w:big w:bookin+| w:build+to w:decide+que
      w:define+que w:devolu w:distin w:ele+| w:em w:i+can w:inicia w:lancam w:mi+app w:much w:nurse
      w:put+them w:que+podria w:some+sort w:tambie w:that+it w:to+subscr w:tool w:two+of w:weeken
      w:weeken+| w:what+give w:what+that w:wishli w:work+| w:|+invest
  - weight: 0.14
    features: >
      manner:irreversible manner:irreversible? w:anadir w:api+| w:around w:around+them w:dia w:did
      w:fazer w:here+s w:hundre w:it+from w:know+what w:make+me w:me+which w:moving+from w:pdf
      w:proces+| w:que+le w:review w:sensib+first w:shape w:so+that w:ticket w:todo w:vale w:week+|
      w:whethe w:|+all w:|+idea w:|+staff w:|+widget w:|+write
  - weight: 0.13
    features: >
      act:describe>term act:write>other w:at+all w:bigges w:como+| w:desenh+| w:dos w:estari w:film
      w:from+forum w:gasto w:idea+into w:lay+it w:least w:metric w:my+note w:my+own w:pantal
      w:probar+| w:propos w:thread w:time+| w:use+it w:used w:weekly+| w:would+we w:|+code
  - weight: 0.12
    features: >
      act:devise>designs last:write w:alcanc w:any w:cada w:dado w:desenh w:differ+thing w:do+in
      w:do+lancam w:idea+| w:in+it w:invest w:lo w:make+it w:manage+| w:mano w:modelo w:modulo+de
      w:motiva w:musica+| w:nessa w:not w:other w:pagina w:path w:precis w:prefer+| w:reques+from
      w:saca w:screen+| w:simple w:spec+for w:surviv+| w:tiene w:using w:versao w:would+have
      w:|+desenh w:|+only w:|+rebuil w:|+what
  - weight: 0.11
    features: >
      w:all+| w:answer+| w:are+not w:area+do w:cada+uno w:day w:do+for w:ele w:everyt+| w:feel
      w:for+forty w:go w:how+would w:i+have w:leitur+| w:listen w:me w:meu w:mis w:never w:questi
      w:slice w:tell+whethe w:transl w:up+to w:write+it w:|+escolh w:|+mock w:|+my w:|+quiero
      w:|+should
  - weight: 0.1
    features: >
      act:make>requirements w:alert w:anunci w:anyone w:booked+| w:by w:clear w:club w:detail
      w:do+with w:every+time w:faz w:for+that w:get+it w:group+them w:hora w:lo+que w:note w:notifi
      w:one+go w:one+of w:one+wareho w:pena w:quai w:qualqu+coisa w:quote w:rebuil w:refund w:rewrit
      w:say+what w:single w:take w:thing+we w:to+run w:tudo+que w:vez w:weekly w:which+should w:who
      w:who+can w:|+querem w:|+rewrit w:|+sort w:|+when
  - weight: 0.09
    features: >
      act:alter w:app+just w:code w:correo w:do+they w:down w:em+requis w:feed w:help+me w:mean+|
      w:musica w:mvp w:mvp+| w:nao w:nothin w:out+how w:page+| w:prefer w:printe w:prueba w:que+faz
      w:revenu w:safari w:should+be w:sobre w:some w:storie+for w:their+email w:thi+featur w:thirty
      w:three+differ w:uno w:wall w:widget w:|+pull w:|+rework w:|+tell
  - weight: 0.08
    features: >
      field:analytics field:games? object:designs w:blueto w:booked w:break+my w:build+screen
      w:calend+| w:can+only w:code+it w:do+modulo w:do+someth w:doe+not w:donde w:get+us w:has
      w:hay+que w:here+are w:holida+| w:in+order w:is+suppos w:kind w:kind+of w:layout w:lectur
      w:leitur w:mock w:modo w:nasty w:offlin+mode w:on+train w:option+| w:pager w:paid w:papel
      w:para w:priori+backlo w:querem w:quiero w:relato w:rework w:rule w:sign+| w:talk w:to+|
      w:train+| w:usuari+| w:|+descri
  - weight: 0.07
    features: >
      field:analytics? field:localisation mood:statement w:about w:algum w:are+we w:back
      w:blueto+scale w:build+nothin w:code+| w:da+lista w:de+negoci w:dejalo w:del+modulo
      w:design+it w:draw w:dua w:entien w:escolh w:fica w:fit w:flat w:half w:home w:i+keep
      w:implem+| w:iphone w:label w:notifi+| w:queda+fuera w:regra w:regra+de w:rough w:s+just
      w:scale w:six w:so+we w:swap+shift w:them+in w:user w:we+ve w:|+dejalo w:|+driver w:|+plante
  - weight: 0.06
    features: >
      field:outside_services? w:algun w:ante+de w:bien w:book w:can w:concre w:concre+que w:convie
      w:count w:del w:desact w:ela w:escrit+| w:faz+sentid w:import+| w:invent w:later w:mid
      w:mode+| w:my+kid w:nota w:nova w:on+small w:otra w:ought+to w:pay w:plante w:projec
      w:proxim+trimes w:querem+que w:shift+| w:side w:slice+| w:small+screen w:surviv w:test+that
      w:there+| w:threat w:threat+model w:told+me w:trimes+| w:write+user w:writte w:|+concre
      w:|+faz w:|+make w:|+set w:|+threat
  - weight: 0.05
    features: >
      act:compare act:make>checks field:observability? field:outside_services manner:settled
      manner:settled? w:area w:can+be w:chain w:con+sus w:dessa w:do+agenda w:driver w:en+mi w:fora
      w:from+one w:going w:gym w:hit w:hold+key w:inclui w:inform w:it+into w:key+| w:know+it w:log
      w:on+calend w:online+| w:only w:para+primei w:pedir+cita w:princi w:que+e w:rather
      w:rather+than w:ready w:reserv+con w:run w:seria w:sincro+| w:suppos w:suppos+to w:table
      w:tablet w:thi+| w:three+week w:to w:to+them w:turn+thi w:vulner w:what+our w:wifi
      w:with+someth w:|+everyo w:|+nao w:|+nothin w:|+price w:|+priori w:|+seria w:|+we
  - weight: 0.04
    features: >
      act:examine>term field:system_structure field:system_structure? last:ask manner:upheaval+
      w:adding w:adicio w:alguma w:archit+| w:change+my w:corrig+| w:descon w:design+screen
      w:disena+pantal w:each w:escrev w:famili w:given+what w:happen+when w:have+three w:help+people
      w:homewo w:house w:house+| w:how+we w:i+want w:in+our w:in+test w:in+| w:junta w:leavin
      w:lista+vazia w:minute+| w:modulo w:my+recipe w:onde w:online w:ought w:partir w:phase
      w:phase+| w:puedan w:qualqu+pessoa w:secret w:securi w:sem w:sharin w:sign+in w:someth+to
      w:teste+para w:throug+| w:todo+sistem w:trade w:trying w:vazia w:vazia+| w:vulner+| w:we+ll
      w:we+should w:would+piece w:write+requir w:|+adapta w:|+adicio w:|+billin w:|+escrev w:|+lo
      w:|+pick w:|+qualqu w:|+so w:|+you
  - weight: -0.04
    features: >
      act:devise>decisions act:make>designs act:prove>other field:law field:law? field:payments?
      manner:sweeping+ manner:unknowns manner:unknowns? w:1+2 w:1+| w:200 w:7 w:about+80 w:about+to
      w:aconte w:acopla w:adult w:again w:agent w:agrega w:ajusta w:aluno w:app+feel w:appoin
      w:apunta w:argume w:arquit w:artist w:as+custom w:assess+| w:at+my w:avalia+acopla w:back+end
      w:backgr+| w:badge w:bar w:basket w:be+using w:been w:better+| w:blind w:blog w:build+me
      w:bundle w:button+| w:c w:callba+to w:came w:can+use w:case+| w:centre w:charge
      w:charge+custom w:check+that w:code+come w:codigo+de w:coloca w:colour w:coment w:comerc
      w:commit+| w:como+modela w:compra+| w:conexi w:conseg+fazer w:conseg+ler w:consol w:conta
      w:conta+| w:contad w:cope+| w:core+| w:correc w:cost+| w:covera+| w:cpf w:credit w:cron+expres
      w:cuenta+| w:das w:dashbo+| w:databa w:de+dato w:de+hora w:de+reserv w:dead w:deberi+probar
      w:decode w:depart w:descar w:deskto w:differ w:direcc w:displa w:do+not w:do+servid w:doe+thi
      w:door+| w:drag w:dropdo w:durati+| w:during w:ejecut w:em+csv w:empeza+| w:en+calcul w:enter
      w:entien+| w:error+messag w:es+peligr w:estamo+mandan w:estoqu+| w:etique w:evento w:exampl+|
      w:expire+| w:expiry+| w:explic w:fake w:falla w:feedba w:feedba+| w:firmwa+| w:flag+|
      w:for+more w:for+people w:form+| w:fortun w:forwar w:found w:from+callba w:from+math w:gain
      w:git w:give+up w:gps w:hand+| w:hard w:have+severa w:head+office w:helpin w:i+be w:if+i
      w:indepe+| w:inheri w:input+would w:integr w:invali w:isso w:it+need w:ja w:jwt w:keepin
      w:leak+| w:length w:letter w:letter+| w:level w:libera w:like+our w:like+| w:limite w:list+way
      w:livre w:lune w:mailer w:mailer+| w:mainta w:making w:manten w:manual+| w:markdo w:math
      w:math+random w:me+if w:melhor+no w:mensaj w:menu+| w:met w:met+or w:meu+app w:midnig w:millio
      w:mislea w:mixpan w:mixpan+| w:move+from w:movil w:must+keep w:no+puede w:notice+| w:obviou
      w:ocr w:off+| w:on+each w:on+same w:once+if w:opinio w:opinio+| w:or+are w:our+app w:outro+|
      w:overla w:pairin w:panel w:part+of w:parte w:pasan w:passin w:passwo+flow w:past w:patch
      w:patche w:pdf+| w:pedido+de w:peligr w:perder w:perfil w:pickle+load w:plan+for w:playwr
      w:point+out w:pop w:pop+up w:poster w:postma w:promet w:proof w:propri w:protec+| w:proyec+|
      w:pupil w:put+togeth w:python+3 w:qual w:que+conseg w:que+devuel w:que+es w:que+quedar w:query
      w:quiz w:rama+de w:ran w:read+my w:read+| w:really+do w:recomm+one w:recurr w:redux w:region
      w:repo+| w:reposi w:restar w:ruim w:run+in w:s+mislea w:sabe+por w:sabien w:safe+to w:saldo
      w:salen+en w:saved w:saved+| w:score w:se w:search w:second+| w:segund w:sent w:servid+de
      w:shell w:shortl w:should+only w:should+that w:show+me w:snapsh w:so+quero w:somewh w:song
      w:source w:split+| w:stay w:still+open w:straig w:strang w:string w:table+| w:tag w:take+|
      w:tamper w:tarjet w:telefo w:templa w:tempo+| w:tester w:that+page w:their+passwo w:themse
      w:thi+change w:thin w:thing+on w:thing+stand w:timeou w:title+| w:titulo w:to+keep w:to+see
      w:token+| w:top w:travel w:turned w:twice+| w:update+| w:valor w:vece+| w:vendor+| w:venta
      w:verifi w:versio w:video+call w:wall+of w:warnin w:we+get w:we+have w:web+| w:webhoo
      w:what+input w:when+my w:whenev+i w:where+are w:where+i w:where+it w:which+file w:wire
      w:wire+it w:with+per w:worked w:workin w:yester w:yester+s w:your w:zero w:zone w:|+accept
      w:|+actual w:|+agrega w:|+ajusta w:|+al w:|+any w:|+automa w:|+cli w:|+contro w:|+conver
      w:|+cookie w:|+da w:|+deskto w:|+editor w:|+enlace w:|+eso w:|+estoqu w:|+existe w:|+explic
      w:|+ha w:|+implem w:|+in w:|+lista w:|+lock w:|+mi w:|+or w:|+other w:|+passin w:|+pedido
      w:|+people w:|+pesqui w:|+plu w:|+procur w:|+put w:|+quien w:|+search w:|+since w:|+tab
      w:|+three w:|+ticket w:|+user w:|+usuari w:|+wire
  - weight: -0.05
    features: >
      act:ask>decisions act:make>decisions act:settle>decisions field:distributed_work+ field:games
      manner:later manner:later? w:412 w:80+000 w:a w:about+them w:accide+| w:agreed+| w:all+my
      w:alphab w:altern+to w:annoyi w:anothe+| w:around+leap w:articl+on w:ask+first w:assess
      w:at+our w:author w:aviso w:backen w:beginn w:behave w:biblio+| w:bom w:book+| w:build+|
      w:busca w:by+side w:by+step w:campo w:card+| w:carpet w:cenari w:checko+| w:claim
      w:click+throug w:column+| w:come+back w:confir+it w:congel w:contro w:could+be w:csv+|
      w:d+regret w:date+| w:de+produt w:dev w:diagno+| w:digita w:disena w:disk+| w:dua+pessoa
      w:durati w:editin w:else+is w:engine w:enough+for w:entry w:envio+| w:erase w:evalua
      w:every+revisi w:eviden w:exampl w:exerci w:expres w:extra w:failur w:faster w:ffmpeg w:fifty
      w:fifty+time w:figure+out w:first+time w:flaky w:flutte+| w:for+each w:for+me w:for+missin
      w:for+order w:forgot+passwo w:formul+de w:four+digit w:from+us w:give+them w:going+back
      w:guide+| w:habria w:habria+que w:happil w:has+been w:hay+| w:her w:hold w:how+you w:i+click
      w:i+try w:icon w:in+issue w:includ+what w:inicia+| w:interv w:journe w:just+by w:keep+every
      w:keep+playin w:keep+sellin w:know w:know+about w:land w:lanzam w:layout+for w:let+partne
      w:levant w:levar w:librar+would w:list+| w:look+at w:look+like w:mejor w:merece w:migrat
      w:mira+que w:mismo w:modela w:module+| w:mudari w:my+diary w:my+machin w:my+tablet w:na+pagina
      w:nas w:networ w:nightl w:no+celula w:no+hay w:no+idea w:nobody+can w:nos w:not+tell
      w:not+trust w:nuevo w:odd+| w:one+big w:only+key w:onto+it w:open+app w:open+it w:open+|
      w:out+of w:pad w:pasar+| w:paying w:people+who w:picker+| w:pixel w:plan w:plu w:por
      w:precis+de w:procur w:projet+| w:propoe w:proyec w:pull+in w:que+atuali w:que+nao w:quedar
      w:quem+abre w:random+| w:receta w:reconc w:refund+| w:rest+| w:retry w:revisa+si w:revisi
      w:revisi+of w:revoki w:reword+them w:rota w:s+me w:saving w:schema w:se+entien w:se+quedan
      w:second+becaus w:sellin w:set+| w:shape+| w:she w:should+try w:shuffl w:side+by w:site+|
      w:slot w:solved w:someth+we w:sorted w:step+by w:stripe w:system+| w:tabla w:tabla+| w:tag+|
      w:task w:that+i w:that+must w:that+they w:their+accoun w:they+do w:those w:throug+pr
      w:tiene+sentid w:tienen w:tienen+que w:tira w:to+downlo w:to+edit w:to+me w:to+pull w:toggle
      w:tomorr w:true w:ts w:tutor w:tv w:twelve w:unread w:upgrad w:userna w:variab w:vez+que
      w:vite w:vite+| w:we+import w:we+regret w:we+show w:we+want w:were w:what+else w:what+was
      w:whatev w:when+they w:will+not w:will+we w:with+it w:with+way w:workou w:would+| w:write
      w:|+admin w:|+ante w:|+anythi w:|+custom w:|+disena w:|+everyw w:|+friend w:|+guest w:|+invite
      w:|+licenc w:|+mark w:|+mas w:|+melhor w:|+nice w:|+ningue w:|+point w:|+propoe w:|+reconc
      w:|+record w:|+report w:|+revoki w:|+server w:|+settin w:|+shuffl w:|+six w:|+start w:|+suite
      w:|+table w:|+tira w:|+update
  - weight: -0.06
    features: >
      act:devise>term act:settle>checks field:cloud_costs? field:user_interfaces+ last:prove
      w:about+our w:accept w:accoun+is w:ao+mesmo w:bate+com w:best+| w:binari w:blank w:break
      w:bucket w:callba w:cambia+| w:cancel+| w:candid w:cashie w:centra w:centra+| w:change+|
      w:chat w:cinco w:cluste w:coding w:combin w:come+from w:condit w:config+| w:contin w:contra
      w:contra+say w:conver w:copia w:correo+| w:cuatro w:cuenta w:custom+upload w:cypres w:dar w:de
      w:de+tela w:deleti w:demai w:devuel w:diary w:direct w:discou w:django w:doc w:down+to
      w:each+other w:each+| w:employ w:endpoi+| w:equipo w:existi w:exit w:expens+| w:export+featur
      w:eye w:figure w:five+condit w:flag w:flutte w:for+archiv w:friend+wordin w:from+rest w:fronte
      w:full w:game w:go+wrong w:grafan w:ha w:helper w:in+client w:in+my w:in+way w:indepe w:intent
      w:is+finish w:is+none w:it+in w:it+ought w:it+out w:its+curren w:know+how w:known w:kotlin
      w:launch+| w:leap w:leer w:leitor w:lettin w:librar+| w:librer w:link+| w:lista+| w:ll w:ll+do
      w:locals w:locals+| w:logo w:loja w:make w:md w:md+| w:me+where w:mean w:median w:menu
      w:mesmo+tempo w:mete w:mil w:minuto+| w:modulo+| w:monta w:mqtt w:my+notebo w:nada+| w:neste
      w:night w:nobody+notice w:nombre+de w:nome w:nome+do w:not+see w:oculta w:oculta+| w:of+what
      w:on+every w:on+releas w:only+want w:or+not w:our+| w:overwr w:owner w:packag+| w:page+for
      w:pago w:panda+| w:party w:paso+de w:passe w:pedido w:people+use w:people+| w:phone+number
      w:player+| w:playin w:post+| w:pr+| w:previe w:probar+en w:produt+| w:profil w:pull
      w:que+cambia w:quedan w:rapido w:read+only w:readin+| w:recipe w:reject w:releas+candid
      w:remove+| w:result w:ruta w:s+releas w:salary w:server+| w:set+it w:shoppe w:should
      w:should+go w:sign+up w:split w:start+up w:stored w:submit w:substi w:sugges+friend w:summar
      w:swap w:sync w:ta w:tab+| w:tablet+| w:tap w:test+for w:their w:them+so w:there+someth w:they
      w:think+it w:think+of w:third+party w:to+add w:to+it w:to+read w:to+severa w:to+what
      w:togeth+| w:touche w:trabaj w:trip+up w:unders+what w:unit w:use+someth w:vai w:vario w:veze
      w:veze+| w:want+their w:what+you w:which+would w:wordin+| w:xml w:|+ahora w:|+anyone
      w:|+browse w:|+cambia w:|+cashie w:|+data w:|+deja w:|+dime w:|+drop w:|+electr w:|+figure
      w:|+find w:|+import w:|+look w:|+lose w:|+mete w:|+monta w:|+muda w:|+necesi w:|+permit
      w:|+pin w:|+quem w:|+read w:|+rememb w:|+servid w:|+step w:|+tauri w:|+they w:|+vale w:|+will
  - weight: -0.07
    features: >
      act:alter>designs field:observability mood:question w:abre+app w:admin+| w:after+i w:age
      w:ainda w:allowe+to w:aplica+| w:app+pela w:autome w:away w:backup w:balanc+or w:becaus+we
      w:cambio w:can+we w:carrin+| w:catego+| w:clave w:cola+de w:compon+| w:confus+| w:contri
      w:crash w:crea w:custom+s w:cut+it w:daemon w:dato+de w:de+otra w:de+todo w:decisi w:design
      w:device+| w:diagno w:dime w:disk w:dividi w:do+everyt w:entrie w:errado w:even+though
      w:expiry w:extens w:featur+| w:filter w:filtro w:give+way w:go+on w:go+or w:go+to w:grafic
      w:guia w:hace w:hay w:he w:head+| w:header w:help+articl w:http w:i+only w:image w:in+editor
      w:is+green w:it+doe w:its+own w:keep+workin w:ler w:line w:lock w:locked w:log+| w:mostra
      w:my+head w:na w:name+is w:nan w:no+go w:no+sabe w:notebo+| w:nothin+to w:of+thi w:of+thing
      w:on+paper w:outra w:over+| w:page+on w:paper w:paymen w:pick+| w:platfo w:popup w:possib+|
      w:pricin w:proces+with w:prove w:put+thi w:py+| w:que+fica w:que+no w:rate w:readme w:releas+|
      w:reword w:salen w:se+puede w:settin+page w:shippe w:should+own w:sigue w:sms w:so+i
      w:start+with w:studen w:su+cuenta w:suit w:tempor w:that+say w:them+on w:there+anythi w:thi+on
      w:third w:thousa w:to+work w:trip w:try w:varian w:venda w:versio+of w:voce w:way+first
      w:way+to w:what+people w:when+you w:who+know w:wizard w:workin+| w:yjs w:you+try w:zigbee
      w:|+acha w:|+as w:|+be w:|+crea w:|+defaul w:|+delete w:|+design w:|+did w:|+es w:|+google
      w:|+mail w:|+page w:|+plan w:|+produc w:|+recomm w:|+reword w:|+tiene w:|+verify w:|+video
  - weight: -0.08
    features: >
      act:examine field:databases+ object:documents w:2+| w:5 w:80 w:accide w:acesso w:addres+|
      w:adivin w:allowe w:along w:alread+| w:androi w:articl w:ask+for w:at+once w:away+|
      w:bank+statem w:believ+it w:boton w:built w:by+accide w:by+hand w:caso+raro w:chart w:checki
      w:copy w:covera w:create w:creati w:criter+| w:cursor+| w:data w:diez+vece w:diff w:differ+|
      w:done w:editar w:expens w:firmwa w:flow+for w:forgot w:get+in w:go+with w:good w:grocer w:had
      w:has+no w:have+not w:honest w:host w:how w:i+get w:id w:in+app w:invoic+| w:is+for w:it+has
      w:knowin w:let+me w:line+| w:local w:made w:make+sense w:mapa w:maquin w:monore w:nosso
      w:not+believ w:not+though w:of+my w:on+last w:operat w:other+| w:ou w:page+that w:panda
      w:para+quem w:part w:pickle w:pipeli w:plain w:pode w:polar w:possib w:produc w:produc+|
      w:protec w:punto+| w:quanti w:queue w:random w:rating w:reach w:read+our w:recipe+| w:rename
      w:reorde w:reserv+| w:revisa w:s+on w:safe w:se+pierde w:sessio w:shippi w:shoppi w:smalle
      w:so+much w:so+| w:start+| w:step+| w:suppor w:tab w:tauri w:teenag w:tela w:tell w:tempo
      w:teste w:these+day w:thi+repo w:throug+what w:tile w:to+write w:ultimo w:unders w:vece+mas
      w:vendor w:vista w:well w:what+would w:white+page w:why w:with+no w:with+test w:wordin
      w:worker+| w:you+d w:you+go w:you+re w:|+avalia w:|+con w:|+confir w:|+cuando w:|+cut w:|+just
      w:|+leave w:|+precis w:|+revisa
  - weight: -0.09
    features: >
      field:embedded_systems field:embedded_systems? field:payments field:privacy+ field:testing+
      manner:tiny manner:tiny? w:aceita+| w:action w:allow w:at+| w:audito w:audito+de w:back+office
      w:caduqu w:calcul+de w:can+| w:checko w:clas+for w:clinic w:cola w:comple w:convie+para
      w:data+| w:de+cada w:de+pedido w:de+public w:de+segura w:deixa w:deve+ficar w:diez
      w:dos+person w:down+| w:editen w:engine+| w:es w:estamo w:estao w:exist w:file+it w:flow
      w:for+all w:for+thi w:foto w:functi w:get+rid w:give+it w:harden w:health w:i+open w:it+must
      w:many w:micros w:must+have w:ningue w:now+| w:num w:odd w:on+intern w:on+my w:or+no w:page+to
      w:pasar w:paso w:pierde w:pin w:pin+down w:podria w:poke w:portat w:projet w:proxy+| w:publis
      w:quando+dua w:que+caso w:que+situac w:readin w:real+bug w:red+| w:rid w:rid+of w:room
      w:send+| w:servic+de w:setup w:share w:simula w:situac w:so+it w:sprint w:statem w:stick
      w:storag w:su w:system w:than w:than+it w:thi+app w:thi+spec w:throw w:ticket+sale w:to+get
      w:trap w:ultima w:user+get w:way+we w:when+i w:whoeve w:would+it w:write+that w:yaml
      w:|+change w:|+gente w:|+histor w:|+now w:|+tem w:|+vamo w:|+with
  - weight: -0.1
    features: >
      last:examine w:000 w:actual+meet w:ahora w:atuali w:automa w:branch+actual w:broken w:carrin
      w:cart w:clock w:cope w:copie w:cria w:cursor w:custom+record w:dato+| w:deploy w:dialog
      w:digit w:do+frete w:do+you w:each+of w:each+time w:electr w:elegir w:envio w:especi w:estoqu
      w:eu w:fichei w:find+out w:going+to w:google w:have+no w:how+do w:i+ll w:i+need w:implem
      w:is+one w:live+in w:m w:make+them w:mas+client w:me+to w:meet w:meno w:more+than w:negati
      w:of w:off+by w:on+first w:on+thi w:on+what w:only+| w:partit w:passa w:picker w:pressi
      w:privat w:py w:python w:raro w:react w:receip w:recome w:recome+| w:reset w:rest w:sai
      w:satisf w:set+up w:specif w:test w:them+to w:they+re w:though w:thumbn w:to+know w:try+on
      w:ver+pedido w:visita w:walk+me w:way+| w:what+they w:when+order w:while w:white w:|+add
      w:|+cria w:|+let w:|+me w:|+mira w:|+onde w:|+say w:|+somebo
  - weight: -0.11
    features: >
      act:ask field:privacy? last:devise manner:upheaval manner:upheaval? w:acha w:anythi+in
      w:are+these w:be+| w:better w:biblio w:bookin+form w:caller w:catego w:certo w:codigo w:comand
      w:come+out w:cost w:defaul w:deja w:do w:ficar w:handin w:hidden+| w:html w:i+m w:if+you
      w:is+it w:is+that w:it+should w:kit w:lancam+| w:like+to w:list+of w:manual w:minuto w:mira
      w:moment w:none w:of+our w:onto w:openin w:our+own w:overfl w:pela+primei w:phone+| w:poder
      w:point w:primei+vez w:print w:segura w:sensor w:should+each w:sound w:svg w:thi+branch
      w:thi+to w:title w:to+regist w:versio+| w:visibl w:we+launch w:we+need w:we+store
      w:what+person w:|+export w:|+remove w:|+review w:|+think
  - weight: -0.12
    features: >
      act:describe>documents w:aceite w:after w:aos w:arquiv w:as w:balanc w:before+we w:believ
      w:beta w:break+| w:bug w:can+read w:commit w:comput w:dame w:de+aceite w:essa w:esta
      w:esta+rama w:existe w:expire w:export+| w:first+launch w:green+| w:hook w:ingest w:instea+|
      w:inteir w:it+to w:justif w:lay+out w:leak w:need+to w:no w:none+| w:novo w:once+| w:passwo+|
      w:patien w:plano w:post w:pr w:proxy w:que+ya w:record+| w:script w:sense w:sense+to w:solo
      w:struct+for w:swap+| w:toda w:v1 w:verdic w:visito w:we+use w:what+change w:|+dame w:|+each
      w:|+en w:|+give w:|+justif w:|+show w:|+thing
  - weight: -0.13
    features: >
      act:examine>decisions w:10 w:agreed w:anade w:ask w:avalia w:averig w:celula w:comman+|
      w:compon w:confer w:confus w:critiq+thi w:cualqu w:do+to w:door w:editor+| w:for+year w:guide
      w:hidden w:histor+| w:it+work w:json w:leave w:look w:lote w:mandan w:nombre w:not+be w:notebo
      w:our w:parser+| w:pasta w:public+| w:re w:route w:s+| w:sequen w:tela+de w:transa w:try+|
      w:we+put w:wrong+| w:|+anade w:|+fix w:|+our w:|+si w:|+spec
  - weight: -0.14
    features: >
      act:make>findings act:write>checks w:al w:alguem w:backgr w:becaus w:click w:come w:contra+|
      w:end+in w:five w:form w:frete w:inside w:invite w:limit+on w:machin+| w:mark w:my+phone
      w:one+proces w:output w:outsid w:photo w:please+| w:podem w:proper w:pueden w:put w:quero+so
      w:red w:rememb w:report w:reserv w:scope+it w:stock w:there w:they+can w:ticket+| w:twice
      w:until w:we+ask w:you+can w:|+could w:|+docume w:|+hay w:|+that w:|+troca
  - weight: -0.15
    features: >
      object:checks w:3 w:abrir w:ano w:api w:bank w:banner w:catch w:cli w:deve w:doe+it w:early
      w:edit w:emplea w:en w:enlace w:eso w:especi+| w:for+my w:formul w:in+ticket w:instea+of w:les
      w:licenc w:map w:mesmo w:of+them w:pessoa w:refere w:report+card w:servic w:si+rama w:somebo
      w:today+| w:usar w:video w:walk w:web w:whenev w:|+have w:|+quero
  - weight: -0.16
    features: >
      field:operations? manner:fault manner:fault? w:acces w:alguna w:aplica w:banco w:bate w:behind
      w:can+never w:connec w:cookie w:desde w:device w:got+| w:how+could w:intern+| w:left w:machin
      w:mail w:monday+| w:pela w:promis+| w:refact w:render+| w:switch w:that+we w:window w:worker
      w:year w:|+on w:|+use
  - weight: -0.17
    features: >
      manner:wish+ w:aceita w:add w:csv w:duplic w:everyw+| w:file+| w:head w:import w:input w:job
      w:matchi w:might w:old w:on+friday w:public w:quedo w:size w:still w:type w:undo w:which+is
      w:|+essa w:|+explai w:|+includ w:|+survey
  - weight: -0.18
    features: >
      act:mend>requirements field:dependencies field:mobile? w:agains+its w:approa w:autori w:end
      w:event w:format w:go+| w:me+how w:melhor w:misma w:off w:please w:provin w:puede w:que+lo
      w:schedu+| w:settin w:since w:start w:today w:trust w:|+do w:|+doe w:|+reques w:|+where
  - weight: -0.19
    features: >
      w:conseg w:cron w:de+compro w:de+otro w:deprec w:doe+what w:field+| w:for+us w:inclus
      w:it+down w:over w:por+que w:regret w:reques+| w:sabe w:shop
  - weight: -0.2
    features: >
      act:compare>term act:make field:distributed_work w:2 w:accoun+| w:altern w:config w:do+we
      w:family w:follow+it w:it+| w:let w:login w:order w:person+| w:stop+one w:these+accept w:ya
      w:|+contra w:|+everyt w:|+one
  - weight: -0.21
    features: >
      field:accessibility last:mend w:abre w:core w:everyw w:friday+| w:hour w:key w:monday
      w:or+should w:quero w:range w:servid w:state w:to+try w:to+use w:vece w:|+got
  - weight: -0.22
    features: >
      act:mend longer:6 manner:tiny+ w:4 w:arrive w:fix w:forma w:live w:merge w:respon w:servic+|
      w:sin w:struct w:text w:to+my w:update w:ver
  - weight: -0.23
    features: >
      field:programming w:can+not w:clas w:delete w:error w:everyt w:fetch w:handle w:load w:module
      w:organi w:plugin w:que+se w:requir+| w:resolv w:row+| w:runnin w:short+| w:two+people
      w:verify w:|+not
  - weight: -0.24
    features: >
      w:asking w:find w:foi+entreg w:front w:isso+| w:office w:one+short w:pas w:repo w:roadma
      w:scenar
  - weight: -0.25
    features: >
      object:findings w:acros w:addres w:button w:could+go w:cumple w:date w:empty w:out w:que+solo
      w:quem w:remove w:s w:work w:|+can
  - weight: -0.26
    features: >
      w:alread w:ao w:cambia w:cut w:else w:genera w:is w:messag w:sleep w:up+in w:upload
  - weight: -0.27
    features: >
      field:user_interfaces? w:before+i w:calcul w:could w:dato w:explai w:fail+| w:green w:item+|
      w:keep+asking w:notice w:reques w:server w:think
  - weight: -0.28
    features: >
      w:browse w:confir w:endpoi w:otro w:packag w:priori w:promis w:right w:what+to w:|+replac
      w:|+suppor
  - weight: -0.29
    features: >
      act:make>documents act:order object:decisions w:contai w:follow w:guest w:it+up w:name+|
      w:parent w:pueda w:url w:went w:|+it
  - weight: -0.3
    features: >
      w:at w:criter+de w:enough w:page w:really w:really+need w:same
  - weight: -0.31
    features: >
      w:con w:need w:out+| w:severa w:survey w:tem w:test+| w:want+to w:year+|
  - weight: -0.32
    features: >
      w:are w:ten
  - weight: -0.33
    features: >
      manner:fault+ w:change w:friday w:is+there w:passwo w:replac w:when
  - weight: -0.34
    features: >
      w:guarda w:once w:row w:what+could
  - weight: -0.35
    features: >
      w:com w:cuando w:intern w:own w:que+foi w:short w:so w:|+move
  - weight: -0.36
    features: >
      field:accessibility? longer:12 w:compro w:how+should w:item w:parser w:render w:work+out
      w:|+compar
  - weight: -0.37
    features: >
      w:critiq w:downlo w:limit w:link w:regist w:separa w:|+critiq w:|+work
  - weight: -0.38
    features: >
      field:mobile w:docume w:every w:rama w:shared w:|+check w:|+if
  - weight: -0.39
    features: >
      w:admin w:get w:number w:one+| w:store w:way
  - weight: -0.4
    features: >
      w:anythi w:archiv w:comman w:field
  - weight: -0.41
    features: >
      w:how+to w:move w:schedu
  - weight: -0.42
    features: >
      act:write>documents w:step w:their+own w:|+are
  - weight: -0.43
    features: >
      act:alter>other w:betwee w:now w:phone w:quando w:record w:use+|
  - weight: -0.44
    features: >
      field:identity field:performance w:send w:spec
  - weight: -0.45
    features: >
      field:privacy field:security field:security? w:editor w:instea
  - weight: -0.46
    features: >
      field:distributed_work?
  - weight: -0.48
    features: >
      w:foi w:launch
  - weight: -0.49
    features: >
      field:operations
  - weight: -0.5
    features: >
      field:dependencies? w:you
  - weight: -0.51
    features: >
      w:last w:second
  - weight: -0.52
    features: >
      w:token w:wrong
  - weight: -0.54
    features: >
      w:agains w:branch
  - weight: -0.55
    features: >
      w:suite
  - weight: -0.56
    features: >
      w:in
  - weight: -0.57
    features: >
      w:read w:would+you
  - weight: -0.58
    features: >
      w:fail
  - weight: -0.59
    features: >
      last:settle w:someon
  - weight: -0.6
    features: >
      w:anothe w:per
  - weight: -0.61
    features: >
      field:databases w:catalo
  - weight: -0.62
    features: >
      field:documentation w:criter w:on
  - weight: -0.64
    features: >
      w:both
  - weight: -0.65
    features: >
      field:interfaces_between_programs field:testing field:testing? w:out+what
  - weight: -0.72
    features: >
      act:ask>requirements
  - weight: -0.75
    features: >
      field:identity? w:check
  - weight: -0.76
    features: >
      field:credentials? w:name
  - weight: -0.78
    features: >
      w:si
  - weight: -0.8
    features: >
      field:credentials
  - weight: -0.85
    features: >
      w:where
  - weight: -0.87
    features: >
      field:interfaces_between_programs?
  - weight: -0.93
    features: >
      w:its
  - weight: -0.99
    features: >
      w:file
  - weight: -1.04
    features: >
      field:documentation?
  - weight: -1.05
    features: >
      w:person
  - weight: -1.09
    features: >
      field:databases?
  - weight: -1.13
    features: >
      field:performance?
