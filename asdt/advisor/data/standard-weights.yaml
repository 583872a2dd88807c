# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.7
bands:
  - weight: 1.47
    features: >
      field:accessibility
  - weight: 1.4
    features: >
      field:privacy?
  - weight: 1.33
    features: >
      w:whatev
  - weight: 1.3
    features: >
      w:down
  - weight: 1.29
    features: >
      longer:12 w:|+every
  - weight: 1.26
    features: >
      field:databases
  - weight: 1.24
    features: >
      w:site
  - weight: 1.21
    features: >
      w:share
  - weight: 1.17
    features: >
      w:implem
  - weight: 1.16
    features: >
      w:phone
  - weight: 1.14
    features: >
      w:model
  - weight: 1.13
    features: >
      w:hand
  - weight: 1.12
    features: >
      w:take
  - weight: 1.09
    features: >
      w:|+with
  - weight: 1.05
    features: >
      w:automa
  - weight: 1.02
    features: >
      w:worker
  - weight: 1.01
    features: >
      w:separa
  - weight: 0.99
    features: >
      w:delive w:report w:state
  - weight: 0.97
    features: >
      act:compare w:outsid w:projec w:proper
  - weight: 0.96
    features: >
      w:toda w:usuari
  - weight: 0.95
    features: >
      w:try
  - weight: 0.93
    features: >
      w:|+find
  - weight: 0.92
    features: >
      w:contra
  - weight: 0.91
    features: >
      act:settle
  - weight: 0.9
    features: >
      w:accoun+| w:com
  - weight: 0.89
    features: >
      w:servic
  - weight: 0.88
    features: >
      w:featur w:feed w:over w:schedu
  - weight: 0.87
    features: >
      w:|+implem w:|+por
  - weight: 0.86
    features: >
      field:performance w:month w:team w:wall w:|+conver
  - weight: 0.85
    features: >
      act:compare>other w:like w:sistem
  - weight: 0.84
    features: >
      w:leak w:nas
  - weight: 0.83
    features: >
      w:fit w:librar w:rate
  - weight: 0.82
    features: >
      act:devise w:commen+| w:donde w:mode w:recipe w:su w:tre
  - weight: 0.81
    features: >
      w:idea w:once
  - weight: 0.8
    features: >
      w:i+can
  - weight: 0.79
    features: >
      w:questi w:thi+| w:|+how
  - weight: 0.78
    features: >
      field:distributed_work? w:redi w:withou
  - weight: 0.77
    features: >
      w:catalo w:contro w:let+people
  - weight: 0.76
    features: >
      w:into
  - weight: 0.75
    features: >
      w:editor w:ten w:|+search
  - weight: 0.74
    features: >
      w:curren w:etique w:metric w:what+to
  - weight: 0.73
    features: >
      w:bookin w:suppor
  - weight: 0.72
    features: >
      w:make+them w:own w:six w:stored
  - weight: 0.71
    features: >
      w:convie w:way+to
  - weight: 0.7
    features: >
      w:addres+| w:throug
  - weight: 0.69
    features: >
      w:altern w:explic w:issue w:patien w:up w:|+explic
  - weight: 0.68
    features: >
      mood:statement w:ask+for w:post
  - weight: 0.67
    features: >
      act:write field:localisation+ w:acros w:existi w:factur w:le w:|+everyt w:|+what
  - weight: 0.66
    features: >
      act:settle>requirements manner:upheaval manner:upheaval? w:back+| w:conten w:i+want w:replac
      w:|+cada
  - weight: 0.65
    features: >
      w:app w:core w:pessoa w:server
  - weight: 0.64
    features: >
      w:have w:not+| w:recurr w:single w:|+contra
  - weight: 0.63
    features: >
      w:at+all w:can+be w:cobert
  - weight: 0.62
    features: >
      w:por+que w:prueba w:record w:step+| w:their w:whenev
  - weight: 0.61
    features: >
      manner:wish+ w:addres w:client w:how+to w:odd w:plan w:us w:|+con
  - weight: 0.6
    features: >
      w:apple w:covera w:custom w:it+in w:route w:servid w:to+be w:transf w:until
  - weight: 0.59
    features: >
      w:deploy w:need w:refact w:signed w:|+client
  - weight: 0.58
    features: >
      w:compar w:run w:see
  - weight: 0.57
    features: >
      act:devise>other w:normal w:pupil w:step w:test+| w:|+replac
  - weight: 0.56
    features: >
      act:write>requirements w:cria w:deberi w:messag w:must w:para+que w:proces w:|+cria w:|+deixa
  - weight: 0.55
    features: >
      act:examine>decisions field:analytics? w:coment w:entre w:local w:projet w:shoppe w:they
      w:with w:|+who
  - weight: 0.54
    features: >
      field:testing+ w:actual+meet w:branch+actual w:meet w:minha w:phone+| w:standa w:way+|
      w:whethe w:who
  - weight: 0.53
    features: >
      w:allow w:aplica+| w:at w:coisa w:every w:for+us w:hora w:nota w:resolv w:|+al
  - weight: 0.52
    features: >
      field:interfaces_between_programs? w:for w:public w:servic+| w:target w:usabil w:v1 w:weight
      w:|+half
  - weight: 0.51
    features: >
      act:prove field:mobile? object:checks w:actual w:can w:in+| w:loadin w:outro w:solo w:them
      w:we+have w:|+someon
  - weight: 0.5
    features: >
      act:make>designs w:000 w:al w:commen w:de+pedido w:defaul+| w:enviad w:escrib w:gb w:plano
      w:reorde w:tracke w:where w:|+import
  - weight: 0.49
    features: >
      longer:20 w:algori w:downlo w:estao w:in+with w:modelo w:more+than w:vece w:|+ningue
  - weight: 0.48
    features: >
      object:decisions w:for+| w:millio w:que w:red+| w:schedu+| w:table w:year+of
  - weight: 0.47
    features: >
      w:admin+| w:any w:aplica w:billin w:encryp w:invoic w:modulo w:order+| w:pantal w:plugin
      w:precis w:rule w:|+on w:|+switch
  - weight: 0.46
    features: >
      object:findings w:alguem w:barra w:betwee w:broke w:conta+| w:cope w:double w:escrev w:from
      w:queda w:|+como w:|+descri w:|+you
  - weight: 0.45
    features: >
      field:identity+ w:ever w:exchan w:expose w:i+m w:made w:reescr w:xml w:|+escrev
  - weight: 0.44
    features: >
      field:payments field:user_interfaces+ last:write w:actual+passwo w:contac w:interf w:job+|
      w:leitor w:monoli w:pay w:public+| w:quero w:scenar w:|+codigo
  - weight: 0.43
    features: >
      w:back+end w:budget w:conseg w:fiscal w:gente w:pro w:right w:row+| w:search w:share+link
      w:way w:wrong+when w:|+refact w:|+transf
  - weight: 0.42
    features: >
      w:audit w:bun w:docume w:engine w:histor+de w:if+you w:lose w:nuestr w:option+are w:read+our
      w:tabela w:teste+| w:their+own w:|+as w:|+que w:|+quiero
  - weight: 0.41
    features: >
      w:aceita w:arregl w:back w:confus w:each w:how+should w:screen w:serve w:son w:|+allow
      w:|+desde
  - weight: 0.4
    features: >
      field:machine_learning? w:break+| w:can+still w:cobrar w:d w:event w:featur+| w:night w:nightl
      w:pacien w:polar w:portug w:postgr w:refund w:runnin w:someth w:vanish w:volta w:what w:wirefr
  - weight: 0.39
    features: >
      w:checko+| w:dato+| w:defaul w:eviden w:google w:how w:in+ticket w:it+work w:no+| w:react
      w:rework w:rotar w:somewh w:tap w:upgrad w:url+| w:|+nothin
  - weight: 0.38
    features: >
      field:dependencies? last:devise w:about+it w:estoqu w:forma w:html w:mes w:movil w:networ
      w:produt w:quien w:reopen w:repeti w:reprod w:sesion w:tidy w:troubl w:usuari+| w:ver
      w:|+cover w:|+let w:|+tidy
  - weight: 0.37
    features: >
      manner:upheaval+ w:book w:bring w:build w:comput w:email+| w:going+to w:layer w:post+| w:proxy
      w:staff w:statem w:twice+when w:use+| w:|+de w:|+tiene
  - weight: 0.36
    features: >
      field:interfaces_between_programs w:contra+say w:decide w:django w:do+not w:duckdb w:else+s
      w:entrie w:everyt w:explic+en w:februa w:filtro w:free+| w:from+outsid w:inside w:is+finish
      w:lancam w:linea w:make+it w:medica w:passwo+in w:podem w:previe w:remind w:reorga w:screen+|
      w:typing w:up+| w:us+| w:worksp w:|+mi w:|+rework
  - weight: 0.35
    features: >
      w:ajusta w:anythi+| w:campo w:contra+| w:data+| w:histor w:horari w:loader w:lock w:look+|
      w:make+sense w:regret w:role w:sentid w:toda+as w:vs w:watche w:you+in w:|+ajusta w:|+build
      w:|+everyo
  - weight: 0.34
    features: >
      manner:sweeping manner:sweeping? w:412 w:altern+to w:autent w:compra w:escopo w:expens
      w:has+to w:micros w:model+| w:multip w:person w:podria w:social w:teache w:todo w:versao
      w:weekly w:which w:you w:|+bring w:|+convie w:|+my w:|+requir
  - weight: 0.33
    features: >
      manner:and_build_it manner:and_build_it? w:are+we w:dado w:de w:docume+como w:flow w:guide
      w:guide+| w:invent w:junta w:mesma w:option w:probar w:publis w:resume w:saem+com w:say+which
      w:signed+in w:simpli w:straig w:tarea w:thousa w:tracki w:us+to w:va w:what+could w:why w:zsh
      w:|+design w:|+simpli w:|+three
  - weight: 0.32
    features: >
      field:testing field:testing? last:settle object:designs w:age w:bank+statem w:breaki
      w:button+are w:caught w:ci w:conver w:dbt w:disk w:door w:each+| w:encuen w:fix+it w:happil
      w:hook w:js w:laptop w:login+| w:notifi+| w:pantal+| w:passo+passo w:past w:postin w:rapido
      w:revoke w:run+in w:sms w:to+take w:token+are w:trust w:undefi w:unit+test w:weeken w:weeken+|
      w:will w:|+ahora w:|+revoke
  - weight: 0.31
    features: >
      act:write>checks field:embedded_systems field:embedded_systems? w:0+0 w:16+| w:antigo+contin
      w:api+| w:area w:assign w:by w:define w:diagno w:docstr+| w:even+when w:everyb w:honest
      w:hundre w:instru w:let w:matche w:merge w:mode+that w:my+machin w:need+to w:node+16 w:nothin
      w:obviou w:ofx w:packag+| w:partir w:passwo w:previo w:quoted w:rest w:right+after w:s+no
      w:telefo w:togeth w:unlock w:vale w:veze w:veze+| w:wall+of w:we+can w:|+accept w:|+define
      w:|+its w:|+redi w:|+stock
  - weight: 0.3
    features: >
      field:identity last:prove w:acaba w:add+user w:alongs w:choose w:clock w:give+them w:go+back
      w:hold+key w:layout w:live+in w:or w:parall w:rebuil w:runboo w:sentry w:size+| w:still+get
      w:strang w:stripe+| w:when w:|+arregl w:|+break w:|+decide w:|+existe w:|+menu w:|+suite
  - weight: 0.29
    features: >
      manner:opinion manner:opinion? w:arquit+| w:busine w:channe w:contin w:desact w:dotdot w:fazer
      w:functi+| w:genera w:get+in w:give w:html+in w:mano w:notifi w:npm w:of+thi w:organi w:over+|
      w:paying w:pena w:petici w:quai w:reacha w:reacha+from w:save+| w:sql w:substi w:templa
      w:to+their w:to+use w:turn+thi w:two w:vecino w:|+debug w:|+migrat w:|+reescr w:|+table
  - weight: 0.28
    features: >
      field:performance? w:able w:able+to w:asking w:backof w:believ w:crash+on w:direto w:europe
      w:first w:having w:hay+que w:head w:is+wall w:losing w:midnig w:newlin+in w:overwr w:playli
      w:rent w:rota w:slot w:talk w:timer+| w:to+first w:with+no w:with+their w:|+add w:|+config
      w:|+old w:|+produc w:|+quero
  - weight: 0.27
    features: >
      last:examine manner:fault+ manner:irreversible manner:irreversible? w:around w:assess
      w:backup+| w:be+able w:board w:browse+| w:chart+| w:common w:confus+| w:copia w:dame w:diez
      w:edit w:end+| w:file+instea w:improv w:in+review w:into+troubl w:it+so w:let+custom w:loud
      w:memori w:order w:our+test w:outra w:para+quem w:paragr w:paragr+| w:que+falla w:quiere
      w:redo w:redux w:restab w:revise w:right+| w:seguir w:sendin w:show+up w:someon w:start+with
      w:vanish+| w:vended w:viewer w:voce w:wareho w:we+build w:what+can w:while w:|+chart w:|+com
      w:|+commen w:|+dame w:|+hash w:|+redo w:|+revise w:|+their
  - weight: 0.26
    features: >
      act:describe>documents act:make>other w:apart w:arrive w:becaus+we w:carry w:celery
      w:change+number w:cope+with w:de+cada w:dua w:em w:firing w:gasto w:how+would w:interf+|
      w:land w:like+it w:list+| w:need+| w:ningue+sabe w:numero+en w:one+long w:open w:paid
      w:passwo+reset w:pedir w:perceb w:player w:promis w:pueda w:retrie w:score w:shape w:tarefa
      w:tax w:tolera w:twice w:video w:webhoo w:when+you w:write w:x w:|+feed w:|+junta w:|+reprod
      w:|+wirefr
  - weight: 0.25
    features: >
      act:devise>decisions field:product_planning+ w:1+0 w:after w:aguant w:arm w:before+we w:chart
      w:chat w:covera+on w:custom+| w:direct w:esse w:event+| w:fetche w:for+one w:friend+|
      w:github+| w:how+do w:inicio w:instru+| w:it+down w:leak+in w:mean+| w:monta w:nadie
      w:now+that w:ocr w:on+arm w:onboar w:partid w:primei w:procur w:reach w:recebe w:restau
      w:scope w:sesion+| w:solver w:store w:suite+| w:team+s w:their+defaul w:twelve w:variab+|
      w:veo w:volta+| w:watche+| w:we+should w:what+you w:|+celula w:|+confir w:|+docker w:|+encryp
      w:|+monta w:|+reorga w:|+report
  - weight: 0.24
    features: >
      act:alter>other field:databases+ w:add+csv w:banco+| w:biblio w:big w:bracke w:cadast w:cent
      w:cero w:cero+| w:como+voce w:dashbo w:dele w:docume+de w:escola w:evento w:factur+del w:float
      w:get+render w:gps w:is+green w:laptop+| w:lexer w:map w:micros+| w:nada+| w:necesi w:office
      w:on+each w:otro w:pedido+de w:plug w:policy w:policy+| w:portat w:render+as w:route+|
      w:runboo+for w:s+me w:sistem+| w:tomorr w:top w:vouche w:websit w:what+are w:what+we w:whoeve
      w:why+| w:|+faz w:|+improv w:|+lock w:|+stripe w:|+toda
  - weight: 0.23
    features: >
      act:make>documents field:accessibility? field:distributed_work+ field:payments? w:add+commen
      w:add+login w:ante w:budget+| w:by+email w:comand+de w:commen+to w:desemp w:down+| w:duplic
      w:etique+| w:even w:follow w:formul w:front w:gap w:holida+| w:in+each w:in+issue w:in+log
      w:in+one w:it+can w:ledger w:lista+de w:lost w:metric+for w:mismo w:not+tell w:of+loadin
      w:on+phone w:on+workin w:only+| w:out+wrong w:pacien+| w:picker w:portal w:proper+| w:qualit
      w:rail w:reques+for w:reserv+| w:revoke+api w:saniti w:saw w:se w:select w:stop+that w:subcom
      w:suite w:tempo w:them+in w:them+| w:there+are w:tienda w:user+input w:visito w:worksp+|
      w:wrong+| w:you+d w:|+after w:|+aplica w:|+deja w:|+four w:|+lexer w:|+teste
  - weight: 0.22
    features: >
      act:ask>decisions act:ask>requirements w:anidad w:anidad+| w:are+they w:around+leap w:assert
      w:beta w:bucket w:click w:como+rotar w:de+arquiv w:desde w:develo w:devolu w:docstr w:entend
      w:entreg+| w:fetch w:for+forty w:found w:habria w:habria+que w:hook+| w:identi w:js+|
      w:logged+in w:media w:memory+| w:menu+| w:my+laptop w:nada w:offer w:on+whatev w:our+token
      w:parent w:parte w:path+| w:pela w:push w:ready w:roubad w:search+find w:segfau w:sensor
      w:shell w:so+na w:spark w:stat w:surviv w:to+field w:todo+| w:turn+my w:utc w:which+should
      w:wiki w:wizard w:work+on w:|+list w:|+necesi w:|+segfau w:|+write
  - weight: 0.21
    features: >
      act:examine>designs field:analytics field:outside_services? w:12 w:agora w:avalia w:caminh+|
      w:change+that w:check+that w:claro+| w:cobrar+| w:conseg+fazer w:cuenta w:demai w:distin
      w:do+everyt w:drift w:drop w:due w:editin w:encryp+stored w:enough+for w:europe+| w:evalua
      w:expens+| w:favour w:ficher w:filter w:first+launch w:global w:if+we w:in+doc w:in+europe
      w:in+parall w:intern+| w:kanban w:levant w:librar+| w:mano+| w:mi w:migra w:naviga w:on+window
      w:parser w:pipeli w:por+correo w:quiz w:read+only w:real w:sair w:settin+page w:severa w:sheet
      w:should+not w:sit+in w:stand w:streak w:telefo+de w:them+to w:tiene+sentid w:time w:to+it
      w:ts w:usabil+| w:user+can w:where+are w:white+page w:will+not w:you+can w:|+appoin w:|+delive
      w:|+inform w:|+migra w:|+new w:|+nunca w:|+plug w:|+privat w:|+someth w:|+state w:|+typing
  - weight: 0.2
    features: >
      w:2+millio w:alguna w:all w:at+our w:better+| w:bigges w:blank w:cada w:celula w:change+its
      w:comman+| w:confer w:correo w:cual w:cut+it w:de+client w:diagno+| w:early w:estima w:filena
      w:firmwa w:for+my w:gantt w:glance w:in+five w:in+folder w:instea+of w:invent+| w:jump
      w:just+say w:leitor+de w:meilis w:mid w:mornin+| w:named w:navega+| w:note+| w:nothin+check
      w:on+server w:once+| w:or+no w:permit w:photo+| w:podcas w:por w:propon w:proyec w:quebra+|
      w:rely w:rely+on w:rotate+| w:self w:so+it w:sprint w:survey w:to+hook w:trade w:use+it
      w:valida w:would+be w:|+acha w:|+aguant w:|+coloca w:|+custom w:|+escrib w:|+lista w:|+next
      w:|+propon w:|+quai w:|+rebuil w:|+ship w:|+sin
  - weight: 0.19
    features: >
      act:settle>other field:identity? manner:vague+ w:add+docstr w:answer w:antigo w:ao w:at+once
      w:atra w:authen w:baja w:busca+| w:compon w:correo+| w:csv+import w:de+mi w:deserv w:dispos
      w:do+lancam w:draggi w:driver w:emplea w:export w:for+handwr w:get+you w:go+red w:handwr
      w:in+here w:includ+| w:inform w:it+proper w:least w:limpa w:limpa+| w:link w:listin+|
      w:look+like w:mainta w:memory w:misma w:modela w:monito w:mucho w:name+| w:not w:numa
      w:of+text w:older w:on+disk w:one+run w:online w:organi+| w:paid+| w:para w:pequen w:pi
      w:rapido+| w:raw w:refact+parser w:render w:report+page w:sign+up w:spell w:spread+| w:subtit
      w:text+| w:there w:used+by w:vez+| w:when+they w:with+one w:with+them w:|+automa w:|+bot
      w:|+guarda w:|+resolv w:|+vale
  - weight: 0.18
    features: >
      act:examine>other manner:sweeping+ w:ajuda w:alread w:anadir w:anunci w:approv w:balanc
      w:be+found w:be+free w:be+in w:browse w:button+| w:catego+| w:code+on w:comeca w:cover+it
      w:crea w:depend+do w:despue w:direcc w:disena w:doc+| w:door+| w:due+date w:duplic+| w:ejecut
      w:empeza w:error+del w:escopo+da w:existe w:featur+should w:filter+| w:for+me w:from+rest
      w:geomet w:geomet+packag w:haga w:http+client w:in+geomet w:indepe w:integr w:layer+|
      w:layout+| w:like+| w:locals w:locals+| w:ni w:night+| w:notice w:on+row w:one+of w:open+|
      w:para+pedir w:pausa w:pausa+| w:pierde w:platfo w:pouca w:projet+| w:propos w:propri
      w:que+fica w:really+do w:receta w:ruta w:sabe+que w:sao w:stripe w:tauri w:tela+de
      w:test+suite w:that+list w:that+start w:to+regist w:too+| w:uno w:update+| w:value+| w:varian
      w:venta w:vivo w:which+featur w:who+s w:wrappi w:|+api w:|+before w:|+contro w:|+crea
      w:|+disena w:|+link w:|+step w:|+suppor w:|+vivo
  - weight: 0.17
    features: >
      act:make act:make>findings act:mend>other field:operations? w:1+1 w:80+000 w:about+to w:added
      w:aggreg w:backlo w:baffle w:before+anyone w:cart w:checkl w:come+back w:compra+| w:confid
      w:de+verdad w:disk+| w:done w:driven w:durati w:evento+| w:for+when w:free+slot w:get+at
      w:half w:i+need w:image+in w:in+front w:inbox w:is+for w:it+would w:just+list w:keep+asking
      w:login+for w:maplib w:maplib+para w:medico w:money w:move+us w:mundo w:nosso w:on+friday
      w:on+it w:ordem w:our+markdo w:overla w:panda w:partne w:petici+| w:poder w:pr+| w:presup
      w:presup+| w:pricin w:que+podria w:querem w:range w:real+bug w:rework+that w:shell+| w:sleep+|
      w:someth+is w:source w:spell+out w:suit w:sustit w:tambem w:ten+year w:thi+branch w:tienda+|
      w:to+mean w:todo+mundo w:tool w:try+| w:vale+pena w:vece+| w:verdad w:voiceo w:we+ve w:websoc
      w:weekly+digest w:what+do w:when+nightl w:with+link w:with+test w:you+get w:|+be w:|+driver
      w:|+entreg w:|+expose w:|+mas w:|+nao w:|+precis w:|+propos w:|+spell w:|+title
  - weight: 0.16
    features: >
      act:prove>checks manner:wish manner:wish? w:3+12 w:about+our w:add+missin w:add+passwo w:admin
      w:anade+prueba w:androi w:anothe w:apart+| w:apunta+en w:arabic w:atrasa w:atuali w:audit+|
      w:audito w:audito+de w:averig w:backen w:bank w:bill w:booked w:by+cent w:carrit w:clas
      w:coming w:comuni w:cost+| w:de+dato w:de+trocar w:docume+clas w:donde+se w:end+from w:ending
      w:estan w:fake w:file+it w:float+| w:fluxo w:format w:fronte w:going w:guided w:harden w:her
      w:import+de w:is+using w:it+for w:it+obviou w:itself w:itself+| w:kill w:lesson w:level
      w:listin w:loadin+| w:machin w:mile w:mira w:mobile w:modelo+de w:movil+| w:name+with w:nested
      w:ningue w:of+my w:off+for w:one+i w:one+sqlite w:only w:only+key w:ontem w:or+are w:other+s
      w:packag+have w:perfil+| w:permit+export w:pickle+load w:planil+| w:power w:printi+| w:produc
      w:protec+| w:provid w:que+eu w:reader w:reset w:review+archit w:rewrit w:script+that w:she
      w:site+| w:six+month w:sold w:sold+out w:stage w:statu w:studen w:sus w:tem+que w:tener
      w:test+that w:thi+repo w:thing+| w:toggle w:tuesda w:tv w:verify w:versio+| w:we w:we+know
      w:we+launch w:would+we w:|+change w:|+i w:|+minha w:|+printi w:|+querem w:|+retry
  - weight: 0.15
    features: >
      field:payments+ field:privacy w:adding w:adr w:affect w:affect+us w:agenda w:agree w:ahi
      w:anonym w:answer+in w:anywhe w:back+office w:book+| w:break w:by+side w:cada+uno w:catch
      w:checko w:classe w:cli+| w:codeba w:coding w:comand+que w:compro+para w:congel w:connec
      w:cualqu w:cuenta+| w:dame+lista w:de+entrad w:de+public w:de+usuari w:defini w:descri w:draw
      w:editar w:else+is w:en+guia w:en+portat w:en+readme w:entrad w:entrad+| w:fiftee w:fila
      w:flippi w:foreve w:fuera w:grafic+de w:guia+como w:had w:have+to w:in+readme w:is+2
      w:is+there w:it+time w:lay w:lookup w:machin+| w:may w:median w:mode+| w:modulo+| w:networ+tab
      w:not+believ w:not+know w:of+docume w:offlin w:our+| w:out+for w:out+what w:parada w:parada+|
      w:people+s w:planni w:prod w:proxim w:proyec+| w:prueba+| w:que+caso w:quedan w:quem w:quick+|
      w:rehaz w:rest+| w:revenu w:review+of w:s+data w:sabe w:shop w:side+by w:single+use w:slow
      w:someth+| w:storag w:studen+found w:tangle w:term w:term+| w:than+it w:that+affect w:that+all
      w:that+out w:third w:tomorr+s w:tool+| w:us+off w:using w:vendor w:vez w:vez+de w:warnin+|
      w:we+d w:web+| w:what+else w:what+our w:when+two w:wish w:wrong w:year+| w:|+cut w:|+deprec
      w:|+invest w:|+lay w:|+rehaz w:|+tauri w:|+teache w:|+test w:|+that w:|+why
  - weight: 0.14
    features: >
      act:examine act:prove>other field:dependencies w:about+one w:acros+all w:action w:al+cerrar
      w:algo+| w:aluno w:anexo w:anothe+s w:are+too w:arregl+| w:as+plain w:averag w:base
      w:believ+it w:bin w:blind w:booked+| w:caller w:cambia+| w:cenari w:cerrar w:checkl+for
      w:combin w:compon+in w:consul w:cookie+banner w:counci w:dado+| w:de+progre w:de+punto
      w:de+redond w:desenh w:die w:dime+que w:direcc+| w:dishon w:do+in w:down+to w:droppe w:email
      w:endere w:entra w:estado w:except w:expira w:fact w:fallo w:forum w:get+me w:given w:hacer
      w:hay+solo w:i+remove w:ical w:idea+| w:in+docume w:in+schedu w:instan w:intent w:is+dead
      w:it+has w:it+into w:just+tell w:land+on w:last+one w:ler w:ll+do w:locked w:loja w:mainta+|
      w:manipu w:me+where w:mock w:monore w:na+api w:near w:nobody+notice w:note w:parcel w:parcel+|
      w:parece w:part+of w:placa w:planne w:plu w:pro+| w:progra+de w:provin w:race w:read+from
      w:refere+| w:regrou w:regrou+it w:reinte w:resize w:se+pierde w:sense w:sense+to w:sentid+que
      w:sequen w:set w:set+| w:soport w:state+in w:svelte w:tal w:tal+cual w:that+doe w:that+run
      w:to+new w:to+send w:to+try w:too w:touch w:varian+| w:viewed w:we+show w:what+will
      w:where+should w:which+is w:window+| w:withou+breaki w:worst w:would+have w:write+runboo
      w:|+desenh w:|+first w:|+other w:|+people w:|+pessoa w:|+regrou w:|+say w:|+see w:|+server
      w:|+thi w:|+typo w:|+undo w:|+vamo w:|+visito
  - weight: 0.13
    features: >
      field:games w:acesso+| w:ago w:ago+still w:album w:as+change w:be+separa w:been w:betwee+page
      w:bot w:calcul+de w:carrin w:certo w:cita w:code+it w:coding+| w:coffee w:com+acesso w:could
      w:could+one w:csv+| w:cuando+se w:custom+twice w:cypres w:datase w:de+baja w:de+foto w:deprec
      w:do+someth w:drop+| w:easy+to w:ending+differ w:entire w:fifty w:fifty+time w:firing+on
      w:for+exchan w:for+that w:format+for w:fun w:fun+| w:gera w:going+from w:grown w:heard
      w:i+keep w:in+report w:in+way w:into+its w:issue+| w:it+is w:latera w:leer w:line+ending
      w:linea+del w:lista+| w:loggin w:might w:mil w:moment+| w:monoli+| w:month+| w:motori
      w:move+my w:notebo w:nunca w:odd+| w:one+shop w:only+line w:or+in w:or+one w:other+people
      w:page+| w:plataf w:plataf+| w:please+sort w:por+sms w:pra w:princi w:produt+| w:puttin
      w:que+abre w:que+hay w:que+probar w:que+situac w:rama+de w:ran w:receiv w:replac+it
      w:reques+from w:reshap w:se+pueda w:se+que w:seat w:sellin w:servid+| w:shared w:si+rama
      w:situac w:sort+it w:spelli w:starte w:stay+| w:struct w:suite+is w:system+| w:tap+| w:te
      w:tenemo w:text+in w:that+say w:there+standa w:thermo w:they+can w:thi+thing w:thing+on
      w:three+differ w:throug+pr w:to+set w:toml w:tre+vece w:turn+up w:two+hundre w:unique w:user+|
      w:view+for w:vite w:vite+| w:vulner w:we+could w:we+re w:websit+| w:week w:when+only w:white
      w:wiki+| w:will+we w:write+user w:|+backup w:|+diff w:|+docume w:|+export w:|+keep w:|+lose
      w:|+mira w:|+note w:|+pedido w:|+permit w:|+reshap w:|+sustit w:|+tenemo
  - weight: 0.12
    features: >
      act:describe field:localisation field:operations+ w:alert w:also w:ante+de w:any+way w:app+|
      w:arrast w:at+thi w:barcod w:behalf w:boot+| w:break+my w:callba w:celula+| w:checki+| w:choke
      w:choke+on w:circul w:comman+palett w:con+please w:curso w:de+gasto w:depend+| w:devolu+|
      w:differ w:doe+what w:dotdot+config w:dotdot+dotdot w:each+time w:easier w:edge w:engine+so
      w:escrev+tutori w:esm w:esm+| w:eval w:fase w:feel+like w:first+boot w:flutte w:for+each
      w:free+accoun w:fuga w:fuga+de w:genera+passwo w:guide+into w:half+want w:halfwa w:hardly
      w:hardly+any w:hay+fuga w:hittin w:holdin w:i w:intege w:into+spanis w:it+need w:it+only
      w:keepin w:kit w:lanzam w:later w:latera+| w:leitur w:log+you w:mao w:mas+client w:more w:moro
      w:n w:newlin w:next+| w:nice w:not+start w:notebo+| w:notice+| w:obviou+| w:of+trial w:ou
      w:palett w:parall+| w:party w:perde w:planne+pick w:plano+de w:por+catego w:previe+|
      w:priori+backlo w:prove w:que+faz w:razona w:reason w:recipi w:recomp w:redeem w:requir
      w:reset+| w:resolv+| w:resour w:restru w:runner w:s+at w:s+ticket w:servic+de w:sharin
      w:spanis w:table+| w:techni w:third+party w:to+add w:to+config w:to+go w:togeth+| w:transp
      w:trial+| w:user+want w:want+more w:watch w:where+to w:why+do w:with+code w:|+aceita
      w:|+addres w:|+audit w:|+encuen w:|+free w:|+google w:|+guest w:|+hardly w:|+medica w:|+melhor
      w:|+offer w:|+pro w:|+todo w:|+whoeve w:|+withou
  - weight: 0.11
    features: >
      act:write>other field:programming field:security field:security? last:compare last:describe
      w:80 w:access w:after+midnig w:agreed w:alguie+se w:algum w:any+of w:anybod+who w:at+glance
      w:at+time w:aula w:ayudam w:cadast+| w:cafe w:callin w:chatbo w:cien w:closin w:con+su
      w:contro+| w:cosa w:could+be w:de+barra w:de+memori w:de+outra w:de+teste w:design w:device
      w:do+servid w:doe+anythi w:each+other w:employ w:en+manual w:enough+| w:entrar w:eso
      w:existi+accoun w:export+featur w:fill w:find+| w:for+more w:found+| w:freeze w:from+my
      w:german w:google+| w:hand+| w:helped w:hit w:hosted w:hypoth w:i+wish w:idle w:imposs
      w:in+every w:in+its w:inclus w:into+ticket w:is+in w:is+none w:is+thi w:is+| w:it+feel w:kid
      w:lab w:later+| w:let+them w:libera w:list+what w:listad w:listad+de w:log+in w:login+with
      w:na+pagina w:negoci w:nomina w:nota+| w:of+file w:on+same w:order+by w:our+error w:our+own
      w:out+how w:packag+json w:padrao w:parser+| w:paso w:people+keep w:people+will w:perder w:pi+|
      w:plano+| w:porque w:postma w:protob w:protob+| w:prueba+de w:quarte w:quarte+| w:quem+usa
      w:raspbe w:raspbe+pi w:raton w:repart w:restar+| w:rewrit+it w:robo w:s+messag w:s+out
      w:sabien w:semico w:sensib w:show+them w:so+people w:someth+about w:sort+that w:speed w:spot
      w:stall w:still+open w:syntax+error w:table+in w:tambie w:temo w:teste+do w:three+time
      w:tidy+it w:title+| w:to+backgr w:to+one w:to+you w:trimes w:ts+| w:verdad+| w:way+for
      w:websoc+| w:what+it w:what+s w:what+they w:with+semico w:wizard+| w:yester w:yester+s w:you+|
      w:zoom w:|+ayudam w:|+close w:|+email w:|+enlace w:|+fix w:|+just w:|+label w:|+leitor
      w:|+mock w:|+move w:|+onde w:|+our w:|+pull w:|+robo w:|+saving w:|+speed w:|+stop w:|+tela
      w:|+voiceo w:|+widget
  - weight: 0.1
    features: >
      field:distributed_work manner:vague manner:vague? w:ai w:album+| w:alguem+conseg w:am
      w:ambien+de w:anade w:anyone+who w:arrast+| w:assess+| w:autoco w:aviso+de w:boceto w:branch
      w:buy w:cambio+de w:can+see w:candid w:capa w:caso+raro w:chave+de w:chunk w:client+keep
      w:closed+| w:comple w:con+evento w:confir+it w:conver+de w:could+do w:critiq+it w:de+seguri
      w:de+todo w:dead+end w:differ+custom w:differ+way w:do+sistem w:doe+thi w:durati+| w:en+su
      w:everyb+| w:examen w:fala w:fase+| w:faz w:file+outsid w:fit+for w:fixed w:fixed+| w:flutte+|
      w:fosse w:from+there w:game+| w:go+from w:got+my w:hacer+| w:hash w:here+| w:hint w:horari+|
      w:idea+into w:in+after w:in+for w:into+storie w:is+not w:keep+breaki w:know+how w:lancam+|
      w:lector w:limit+it w:linha w:llegad w:llegad+| w:lo w:mayore w:mayore+no w:mesa w:migrat
      w:mislea w:moved w:multi w:mvp w:mvp+| w:my+accoun w:new+user w:no+sabe w:no+sistem w:nota+de
      w:nueva w:number+at w:old+one w:one+client w:opened w:opinia w:orient w:out+of w:overwr+file
      w:page+on w:pagina+inicia w:pagina+| w:pairin w:panda+| w:pedido w:people+are w:permis+por
      w:playwr w:por+donde w:premiu w:princi+| w:pulsar w:put+thi w:que+aviso w:que+nao w:que+produt
      w:questi+in w:questi+| w:quick w:quiero+que w:read+up w:recien w:recien+llegad w:recipe+box
      w:recorr w:recupe w:redsy w:releas+candid w:reveal w:revoki w:rewrit+them w:rol w:routin
      w:s+least w:s+mislea w:s+page w:s+releas w:s+worst w:same+| w:scrub w:see+| w:seller w:set+it
      w:shaky w:shaky+hand w:slot+| w:so+| w:soma w:someti w:spacin w:spacin+| w:start+| w:stay
      w:storef w:storie+| w:succes w:suppos w:suppos+to w:termin+| w:terraf w:that+they
      w:these+accept w:they+are w:they+| w:thi+one w:thinki w:to+anothe w:to+top w:track w:tree
      w:twenty w:una w:upload w:van w:vao w:vista w:voce+organi w:vulner+| w:we+send w:were
      w:which+part w:who+can w:why+doe w:yoga w:|+alguie w:|+anade w:|+autoco w:|+form w:|+hotel
      w:|+limit w:|+mis w:|+modulo w:|+puttin w:|+restru w:|+revoki w:|+separa w:|+six w:|+spacin
      w:|+studen w:|+substi
  - weight: 0.09
    features: >
      act:alter>findings act:ask act:examine>checks manner:settled manner:settled? w:3+en w:about+80
      w:accesi w:add w:anybod w:ao+mesmo w:apagar w:api+key w:around+it w:arrow w:as+they w:at+my
      w:at+top w:atacar w:authen+| w:banco w:become w:behavi w:bounda w:bounda+| w:brace w:break+it
      w:breaki+| w:broken w:bulk w:by+hand w:by+| w:cada+versio w:came w:cantid w:cantid+3
      w:carrin+| w:carrit+| w:carry+on w:cause w:cause+| w:checki+anythi w:cita+| w:clas+| w:code+|
      w:como+deberi w:como+restau w:como+se w:compar+two w:comput+| w:comum w:conseg+se w:contra+por
      w:contri+| w:copia+| w:cortam w:cortam+do w:countr+| w:curly w:curly+brace w:custom+email
      w:d+regret w:dashbo+| w:date+for w:de+compar w:de+otro w:de+plano w:dejamo w:desist w:despue+|
      w:dispos+| w:dividi w:doe+not w:doi w:double+curly w:drive w:edge+case w:en+capa w:en+carrit
      w:en+movil w:enrolm w:entren w:escrit+| w:estoqu+| w:everyo+in w:everyt+in w:extern
      w:fail+about w:feed+reader w:filtro+por w:find+edge w:find+nothin w:first+versio w:follow+it
      w:for+them w:fork w:formul+de w:from+fork w:front+| w:gate w:gate+| w:german+| w:glance+|
      w:go+or w:guest+| w:handin w:here+are w:hole w:in+throug w:incluy w:incogn w:index w:is+admin
      w:is+ignore w:it+must w:it+somewh w:it+take w:just w:kiosk w:librer w:list+way w:logica
      w:logica+de w:man w:man+page w:markdo+render w:market w:mejora w:melhor+no w:member+s
      w:memori+no w:mend w:mesmo+tempo w:minimo w:most w:move w:move+them w:my+eye w:my+music
      w:my+whole w:nadie+encuen w:nas+| w:ni+se w:no+go w:not+say w:one+s w:otro+| w:our+deploy
      w:our+enviro w:our+intern w:panel+| w:paste w:pin+| w:plain+text w:plan+| w:podria+hacer
      w:poke w:primer+| w:profes w:propri+| w:python+| w:qualqu w:que+alguem w:que+cortam
      w:que+dejamo w:que+entra w:queria w:queria+que w:quien+puede w:readin+| w:recept
      w:recurr+invoic w:redesi w:restor w:revisa+si w:roteir w:run+on w:scanni w:se+quedan w:sent
      w:shop+to w:si+es w:side w:sleep w:so+much w:so+we w:song w:sound+like w:state+for w:stop
      w:straig+into w:tengo w:that+would w:their+accoun w:they+ll w:to+open w:to+what w:top+| w:trip
      w:user+guide w:uso w:util w:vario w:vier w:vuelta w:where+i w:whethe+it w:will+be w:with+unit
      w:|+arrow w:|+averig w:|+bookin w:|+button w:|+diz w:|+duplic w:|+hay w:|+histor w:|+loggin
      w:|+mejora w:|+mend w:|+packag w:|+queria w:|+redesi w:|+rememb w:|+route w:|+run w:|+scope
      w:|+screen w:|+somebo w:|+staff w:|+usuari w:|+verify
  - weight: 0.08
    features: >
      act:order field:user_interfaces object:documents w:31 w:aconte w:alarm w:amigo w:aos+pouco
      w:are+stored w:assume+one w:at+first w:aviso w:badly w:baixar w:based w:before+i w:betwee+|
      w:can+call w:can+jump w:causa w:causa+| w:chain w:changi w:check+whethe w:close+it
      w:codigo+por w:cola w:como+modela w:convie+para w:corrig+| w:cover w:covera+| w:crea+pantal
      w:damage w:de+codigo w:de+confir w:de+error w:de+horari w:de+negoci w:de+pago w:de+pantal
      w:dele+| w:depart w:descar+nomina w:diez+vece w:disagr w:displa w:do+modulo w:do+they
      w:editor+| w:em+requis w:empres w:en+servid w:encuen+causa w:entorn w:entreg w:every+revisi
      w:every+second w:eviden+| w:extens w:facil w:fail+every w:fetche+whatev w:figure w:find w:fire
      w:given+| w:goe+| w:gorout w:gorout+leak w:gpx w:grande w:green+dot w:handed w:handed+|
      w:handle w:hasta w:hittin+wrong w:hour w:house w:house+| w:in+page w:insura w:integr+test
      w:it+if w:it+let w:jump+anywhe w:keep+every w:keep+hittin w:keep+sellin w:kind w:kind+of
      w:lay+it w:leave+| w:lector+de w:lectur w:light w:link+sent w:listen+to w:load+| w:local+file
      w:mailer w:mailer+| w:mapa+| w:markdo w:me+if w:melhor w:mensaj+de w:menu w:mes+| w:mesmo
      w:meta w:mile+de w:minha+senha w:minute w:mobile+app w:monthl w:moved+betwee w:my+game w:never
      w:ningue+acha w:nombre w:nurse w:on+call w:on+our w:one+custom w:only+by w:onto w:orm
      w:our+custom w:out+into w:overni w:overni+| w:overvi w:papel w:party+| w:passwo+flow
      w:pedido+com w:pedir+cita w:pix w:place w:pouco w:pouco+| w:power+user w:prefer w:prisma
      w:privad w:projec+| w:puedan w:puede+descar w:pueden w:puso w:puso+etique w:pytest
      w:quando+dua w:que+hacer w:quit w:read+my w:ready+before w:redese w:redise w:region w:regra
      w:regra+de w:reliab w:reliab+| w:report+builde w:requis w:revisi w:revisi+of w:rival w:room
      w:s+given w:same+behavi w:same+instal w:scope+| w:sdk w:se+guarda w:se+queda w:second+becaus
      w:see+what w:seller+| w:seria w:sessio+| w:set+of w:set+up w:shape+| w:ship+| w:should+only
      w:si w:siguen w:simple w:sincro w:small w:so+that w:so+they w:sqlalc w:startu w:stored+as
      w:storef+| w:storie+for w:sua w:swap+shift w:sync+| w:tarjet+| w:tempo+| w:tentat
      w:that+expire w:that+into w:to+any w:to+page w:track+down w:train w:transf+betwee w:trip+up
      w:vamo+abrir w:vazame w:vazame+de w:vece+mas w:venda w:visiti w:visito+who w:visito+|
      w:we+import w:we+keep w:we+lose w:webhoo+| w:week+| w:what+goe w:when+player w:where+each
      w:wifi w:win w:win+| w:worth w:would+not w:write+spec w:xml+import w:zigbee w:|+atuali w:|+did
      w:|+eso w:|+estoqu w:|+figure w:|+home w:|+idea w:|+mandan w:|+nadie w:|+name w:|+open
      w:|+pick w:|+plu w:|+port w:|+proces w:|+profes w:|+redise w:|+regist w:|+same w:|+scrub
      w:|+seria w:|+set w:|+still w:|+track w:|+upgrad
  - weight: 0.07
    features: >
      field:performance+ w:add+that w:artist w:as w:as+foto w:asked w:assina w:avatar w:averig+si
      w:backfi w:base+de w:behave w:best+| w:bookin+| w:build+| w:can+do w:can+get w:centra
      w:centra+| w:client+en w:client+| w:clip w:clip+| w:close+tab w:cobert+| w:code+at w:colour+|
      w:concat w:copiar w:copie w:core+| w:cuadra w:cuaren w:cuaren+petici w:cursor+| w:custom+say
      w:dado+de w:de+curso w:de+espera w:de+hora w:de+inicio w:de+interf w:de+sms w:deben w:deposi
      w:desenh+arquit w:detect w:do+other w:do+to w:drag w:drop+last w:em+histor w:email+addres
      w:emitir w:emitir+nota w:entra+| w:entre+servic w:entrie+| w:envio w:errado w:error+messag
      w:espera w:exerci w:export+to w:faltam w:faltam+teste w:few+short w:ficam w:filtro+de
      w:find+cause w:firmwa+| w:first+run w:first+time w:for+notifi w:for+recurr w:for+thirty
      w:forwar w:foto+dos w:from+url w:front+door w:fuera+| w:full+name w:gettin w:give+it
      w:good+enough w:grocer w:gues w:guessa w:habit w:half+my w:hang w:heart w:heart+rate w:hiding
      w:househ w:how+could w:id+scan w:impede w:import w:in+incogn w:indepe+| w:intere w:invest+|
      w:ios+| w:is+copied w:is+hiding w:is+right w:keep w:keycha w:leak+| w:let+you w:level+|
      w:libro w:libro+puede w:like+our w:like+to w:list+of w:list+on w:livre w:ll+see w:lo+minimo
      w:locked+note w:loyalt w:m w:make+sure w:marcar w:marco w:member w:mensaj w:monito+|
      w:my+locked w:never+find w:new+contri w:not+return w:not+trust w:nota+fiscal w:of+them
      w:of+thing w:of+what w:on+empty w:on+train w:one+see w:one+set w:only+on w:open+source
      w:ordena+por w:out+my w:page+is w:pantal+para w:para+emitir w:para+primei w:parcei w:passke
      w:pasted w:paying+| w:por+postgr w:postgr+| w:que+atuali w:que+client w:que+solo w:reader+|
      w:reason+| w:recoge w:refato w:refres+| w:reinte+| w:reorga+| w:repite w:report+we w:ruim
      w:say+whethe w:scenar+for w:scorin w:search+sugges w:self+hosted w:sent+to w:shift+|
      w:short+step w:should+try w:show+blank w:single+page w:sixty w:sketch w:so+quero w:sobre+como
      w:sort+parame w:speech w:sql+inject w:state+| w:step+three w:stop+| w:suppor+staff w:sure+it
      w:switch w:sync+comman w:talk+to w:tarda w:tarefa+| w:that+fail w:they+should w:thi+in
      w:thing+stand w:tiny w:to+find w:to+gues w:to+have w:to+write w:tocar w:toggle+in w:toolba
      w:traceb+| w:train+| w:transa w:treino w:usabil+do w:using+thi w:varia w:ventan w:verifi
      w:wareho+| w:we+only w:we+regret w:we+stop w:week+before w:weekly+| w:what+someon
      w:whatev+break w:when+key w:when+someon w:who+type w:wipe w:with+keyboa w:you+put w:|+avalia
      w:|+banco w:|+cache w:|+check w:|+ci w:|+each w:|+emplea w:|+faltam w:|+gente w:|+git
      w:|+impede w:|+memory w:|+moving w:|+nobody w:|+qualqu w:|+record w:|+rewrit w:|+share
      w:|+sketch w:|+su w:|+talk w:|+there w:|+think w:|+timeta w:|+two w:|+video w:|+workfl
  - weight: 0.06
    features: >
      act:ask>checks field:operations field:system_structure+ w:200+zoom w:aceita+| w:acha w:adapta
      w:adapte w:adapte+| w:add+their w:addres+on w:adult w:after+pastin w:agrega w:airflo
      w:al+comand w:analis w:anythi w:arquiv+do w:arrive+| w:assist w:at+200 w:at+checko w:balanc+or
      w:barra+latera w:be+using w:behalf+| w:belong+to w:blanco w:build+on w:busine+rule
      w:can+change w:can+tell w:centre+| w:choosi w:cifrad w:cinco w:click+throug w:clue w:clue+what
      w:cobra w:colour+blind w:commit+| w:como w:compar+table w:consum w:court w:custom+keep
      w:custom+want w:dad w:dag w:dalton w:de+homolo w:decent w:decisi w:decode w:deskto w:digit
      w:digit+code w:direct+| w:do+with w:doing w:dua+veze w:eat w:editar+| w:electr w:em+csv
      w:em+que w:en+blanco w:en+navega w:es+lo w:esquec w:esquem w:estamo+mandan w:ex w:expiry+|
      w:extrat w:far w:faz+troca w:file+format w:findin+only w:flow+| w:from+forum w:frozen
      w:full+text w:gimnas w:give+way w:glove w:glove+| w:go+with w:grafic w:grande+| w:guia
      w:guia+de w:gym w:hash+| w:have+no w:hazlo w:help+me w:helpin w:hidden w:homolo w:hostil
      w:househ+| w:how+we w:i+click w:if w:if+one w:implem+it w:in+as w:in+client w:inicio+|
      w:input+would w:instea w:introd w:invoic+| w:jeito w:journa w:journe w:just+make w:ledger+to
      w:limite w:live+update w:maquin+| w:memory+until w:minimo+que w:mitad w:mixpan w:mixpan+|
      w:mkdoc w:mqtt w:my+dad w:neithe w:new+one w:newcom w:ningue+entend w:no+clue w:no+distin
      w:nos+| w:not+see w:of+api w:of+global w:of+scope w:on+open w:on+user w:once+if w:open+intern
      w:or+do w:orm+| w:other+projec w:otra+web w:otra+| w:outra+pessoa w:owner w:page w:painel
      w:para+eu w:para+nos w:paso+para w:paso+paso w:pastin w:payrol w:people+use w:perdem
      w:pessoa+| w:photo w:pick w:por+fase w:presen w:price w:probar+en w:proces+| w:proxim+trimes
      w:public+api w:pytest+| w:que+deberi w:query w:recomm w:red w:rememb w:rest+of w:retrie+|
      w:rule+| w:run+it w:s+behalf w:say+invali w:search+my w:second+one w:see+anothe w:see+first
      w:senha+| w:serve+para w:serve+them w:server+on w:share+one w:shortl w:should+do w:shuffl
      w:sit w:so+i w:sobre w:someon+with w:spread w:stand+out w:stock+| w:su+cuenta w:sum w:suspen
      w:take+seven w:taken w:talk+me w:test+are w:test+or w:text w:than+one w:them+into
      w:them+throug w:thi+featur w:three+plan w:timest+are w:tipo w:to+answer w:to+do w:to+store
      w:to+utc w:to+work w:trabaj w:trimes+| w:troca+| w:trust+it w:try+on w:tudo+que w:tutori
      w:uno+| w:userna w:utc+| w:uuid w:van+| w:variab w:vuelve w:want+their w:way+first w:wear
      w:wear+glove w:well+as w:what+input w:what+would w:where+people w:work+with w:would+it
      w:write+some w:|+agrega w:|+aluno w:|+at w:|+choosi w:|+deskto w:|+findin w:|+green w:|+hazlo
      w:|+introd w:|+keepin w:|+listad w:|+mkdoc w:|+nightl w:|+patch w:|+phone w:|+reorde w:|+serve
      w:|+servid w:|+shuffl w:|+sincro w:|+store w:|+sum w:|+suspen w:|+viewer w:|+wareho w:|+warn
  - weight: 0.05
    features: >
      act:write>decisions field:credentials manner:unknowns manner:unknowns? w:2+0 w:abre w:abused
      w:abused+| w:actual+| w:addres+visibl w:adicio w:agenda+| w:agrega+salida w:algun w:almace
      w:amenaz w:angula w:anunci+| w:api+de w:app+de w:approa w:as+opcoe w:ask+| w:asked+for
      w:at+anothe w:automa+| w:availa w:baja+| w:basket+| w:biblio+boa w:biblio+| w:bill+| w:boa
      w:borra w:both+set w:branch+agains w:brasil w:brasil+| w:bus w:busca w:buscad w:by+editin
      w:callba+to w:callba+| w:can+only w:can+put w:catego w:cola+de w:compro w:curren+| w:date+that
      w:de+devolu w:de+produt w:de+regres w:de+sesion w:deberi+vivir w:decode+| w:define+requis
      w:defini+| w:del+modulo w:dez w:dez+minuto w:diario w:digest w:digita w:do+agenda w:do+fuso
      w:docume+with w:donde+deberi w:dos+campo w:downlo+withou w:drag+| w:dueno w:edicio w:ejempl
      w:else w:em+doi w:em+vez w:email+from w:emptie w:en+lector w:enxerg w:equipo w:exit+code
      w:factor w:fail+if w:faq w:faster w:ficar w:figure+out w:fix+| w:flat w:for+all w:foreve+|
      w:form+is w:from+callba w:from+stdin w:fuso w:fuso+horari w:guarda w:habit+tracke w:happen+|
      w:have+severa w:have+that w:hoje w:i+edit w:i+sent w:i+use w:image w:in+editor w:in+locals
      w:in+order w:in+to w:includ+what w:ingest w:ingle w:inheri w:inicio+de w:into+it w:into+proper
      w:is+suppos w:isso+| w:leader w:leader+| w:let+user w:librar+would w:link+on w:llegan w:log
      w:love w:loyalt+scheme w:match w:me+same w:mistak w:monta+plano w:month+s w:more+social
      w:move+all w:move+from w:much+that w:nasty w:navega w:neighb w:new+schema w:newsle+went
      w:next+person w:nivel w:no+tiene w:occasi w:on+intern w:on+tablet w:one+at w:one+proces
      w:opcoe w:opinia+| w:or+is w:or+just w:our+databa w:out+from w:out+with w:page+are w:page+to
      w:pantal+de w:para+de w:passa w:passwo+| w:pasta+por w:pc w:perten w:petici+de w:picker+|
      w:pista w:player+| w:pop w:pop+up w:por+evento w:prd w:price+in w:produc+review w:que+cambia
      w:que+mis w:que+se w:que+tocar w:que+| w:quem+foi w:queue+| w:read w:recove w:regres+|
      w:rellen w:repres w:requir+for w:reserv+con w:restau+| w:reword w:salida+en w:schema+|
      w:scheme w:scroll+| w:se+da w:se+va w:search+| w:seeing w:sequen+| w:setup w:she+could w:ship
      w:should+each w:should+mobile w:should+someon w:should+we w:should+| w:sidewa w:simula
      w:sincro+| w:six+digit w:slip w:socio w:some w:someho w:someho+| w:starti w:statu+is
      w:straig+to w:sua+opinia w:subir w:surviv+| w:table+to w:task w:task+| w:ten+second
      w:than+once w:that+do w:that+only w:theme w:therap w:these+day w:thi+app w:thirty+day
      w:three+week w:throwi w:to+anybod w:toggle+| w:too+small w:trap w:two+factor w:two+worker
      w:unzip w:upload+| w:user w:vault w:ver+pedido w:vet w:visual w:vivir w:vivir+logica
      w:want+someth w:we+trust w:well+enough w:went+out w:world w:world+| w:would+| w:write+test
      w:yaml+| w:you+find w:you+trust w:|+adapta w:|+adicio w:|+admin w:|+busca w:|+donde w:|+hold
      w:|+lo w:|+merge w:|+pesqui w:|+price w:|+procur w:|+publis w:|+reword w:|+select w:|+sem
      w:|+sendin w:|+since w:|+they
  - weight: 0.04
    features: >
      w:1+4 w:16 w:abando w:acces+| w:accoun+open w:achiev w:act w:agreed+| w:ajusta+| w:al+cambia
      w:alguie+del w:all+twelve w:almace+| w:api+return w:aplica+en w:apostr w:approv+| w:as+tabela
      w:auth w:autome w:basket w:be+made w:be+worth w:becaus w:before w:behind w:belong w:botao
      w:botao+de w:both+use w:bought w:bus+| w:by+changi w:camara w:can+cancel w:can+read
      w:caso+limite w:certai w:chave w:ci+| w:classe+| w:cloud w:codeba+from w:collab w:comerc
      w:commun w:con+sus w:conver+codeba w:cope+| w:could+it w:crafte w:crate w:curren+throug
      w:custom+write w:dale w:de+usar w:deberi+probar w:defaul+to w:define+que w:del+equipo
      w:depend+on w:deploy+| w:depth w:diario+de w:diary w:disagr+about w:displa+| w:diz+que
      w:do+when w:dos+person w:during w:eleven w:en+calcul w:entran w:envio+de w:equipo+|
      w:escrev+teste w:esta+abando w:exclui w:expiry w:expiry+date w:feel w:few w:fila+|
      w:fix+whatev w:flujo w:for+four w:for+ten w:forma+de w:format+de w:fortun w:foto w:free
      w:funcio+sin w:gasto+| w:give+up w:goe+straig w:graphq w:group w:hacemo w:handov w:hard
      w:help+page w:his w:hopele w:hopele+| w:hosted+instan w:how+far w:hurt w:i+do w:i+open
      w:i+touch w:imagin w:implic w:in+reques w:in+ten w:inicia+| w:input+| w:intern+networ w:ipad
      w:is+out w:is+so w:it+all w:it+under w:json+column w:justif w:keep+going w:last+month
      w:layout+for w:left+on w:legacy w:lettin w:limite+| w:link+previe w:lo+que w:loan w:logic+|
      w:m+tempte w:mail+| w:making w:may+ever w:memori+| w:menu+latera w:mi+cuenta w:mistur
      w:my+downlo w:my+hand w:my+kid w:my+own w:my+pi w:my+wall w:myself w:necesi+que w:new w:no+one
      w:nobody w:nombre+| w:not+read w:nuestr+modelo w:nurse+s w:of w:of+it w:on+how w:one+big
      w:one+instal w:online+| w:only+allow w:only+for w:operat w:other+is w:out+why w:over+three
      w:owner+can w:oye w:padre w:page+where w:para+genera w:para+isso w:para+ler w:para+tre
      w:parser+de w:parte+| w:pdf+librar w:pela+primei w:pena+dividi w:phone+number w:php w:pick+up
      w:pipeli+| w:plu+help w:portat+| w:postgr+syntax w:prefer+| w:previe+fetche w:primei+vez
      w:printe+| w:profil+page w:promis+| w:que+implic w:que+isso w:que+pasar w:rara w:rearra
      w:receta+| w:recipe+| w:reconn w:referr w:reset+email w:roundi w:run+tour w:run+whatev
      w:s+addres w:s+going w:sair+do w:salary w:se+perdem w:search+box w:sectio+in w:seed
      w:sem+querer w:server+can w:servid+de w:settle w:shard w:shippi w:shop+s w:should+i w:silent
      w:since+upgrad w:someon+has w:someth+i w:split+it w:still+mainta w:store+| w:strate w:street
      w:table+of w:tablet w:take+| w:teache+| w:team+| w:tempte w:tempte+to w:ten+| w:teste+de
      w:these+test w:they+be w:they+do w:thi+on w:thread w:threat w:threat+model w:three+copie
      w:to+break w:to+people w:to+releas w:to+run w:to+them w:tour w:tour+for w:tracki+page
      w:twelve+packag w:uns w:untang w:upgrad+| w:valida+| w:verdic+| w:versao+| w:video+call
      w:video+with w:waitli w:walk+throug w:want w:want+my w:who+is w:wire w:with+apostr
      w:wrong+thing w:yjs w:you+go w:you+like w:your+email w:yourse w:|+any w:|+carry w:|+collec
      w:|+dale w:|+descob w:|+drop w:|+editar w:|+grafic w:|+health w:|+imagin w:|+justif w:|+librer
      w:|+look w:|+memori w:|+parser w:|+plan w:|+pupil w:|+servic w:|+shard w:|+survey w:|+team
      w:|+threat w:|+webhoo w:|+weekly w:|+worker
  - weight: -0.04
    features: >
      act:mend w:5 w:acepta w:anythi+in w:aparec+inteir w:aparec+no w:aponta+proble w:at+end w:bate
      w:block w:calend+| w:clase w:d+like w:da w:deja w:deve w:divisi w:draft+| w:existe+| w:get
      w:i+be w:in+our w:in+search w:iphone w:key+| w:lib w:licenc w:loop w:lot w:lot+of w:low
      w:manage w:mark w:mis+| w:no+hay w:numero+de w:offset w:ordina w:pagina+de w:proble+| w:redire
      w:reload w:shoppi w:stop+one w:tela+| w:that+| w:to w:to+ordina w:token+never w:transa+|
      w:true+| w:vacia w:vamo w:visibl w:vue w:warn w:|+app w:|+defaul w:|+sign w:|+turn
  - weight: -0.05
    features: >
      act:ask>documents w:200 w:40 w:away+| w:be+listed w:buscar w:card+| w:change+when w:comple+|
      w:config w:counte+as w:cpf w:detail w:dia+en w:did w:divide w:docker w:doe+that w:domain+| w:e
      w:eu w:findin w:for+small w:holida w:hour+| w:in+json w:is+cancel w:its+name w:ligado+|
      w:listed w:ll w:long+line w:mai w:on+first w:onde w:our+instal w:our+servic w:pelo w:pharma
      w:pnpm+| w:puede+hacer w:put+it w:queue w:raro w:review w:s+name w:securi w:seen w:seven
      w:short w:still+be w:string+| w:tiene w:to+consol w:token+| w:total+| w:unidad w:unidad+|
      w:walk w:we+pas w:well w:yarn w:|+card w:|+delete w:|+ha w:|+librar w:|+load w:|+pode w:|+save
  - weight: -0.06
    features: >
      w:acces w:admin+page w:agains w:any+more w:append w:argume+| w:beside w:checki w:clicki
      w:comman w:cuatro w:da+api w:device+| w:en+json w:en+mi w:end+of w:enlace+del w:expire w:falla
      w:file+when w:for+now w:formul+| w:forty w:friday+| w:front+end w:give+me w:glob w:hambur
      w:help+articl w:import+from w:is+empty w:it+doe w:it+from w:it+| w:let+me w:listen w:load
      w:logger w:mail w:markdo+| w:matric w:me w:more+| w:of+commen w:one+column w:only+want
      w:other+| w:pasar w:rating w:read+it w:right+in w:schema w:sin w:smalle w:star w:string+in
      w:tapala w:tapala+| w:tf w:thirty w:vue+| w:warnin w:went w:whole w:|+lot w:|+one w:|+quick
      w:|+saca w:|+tapala
  - weight: -0.07
    features: >
      field:system_structure? w:acepta+| w:being w:boolea w:cancel w:caso w:claim+to w:das
      w:de+acepta w:doing+that w:entry+| w:exampl+in w:exempl w:expres w:form w:four w:good+|
      w:helper+| w:histor+| w:id+is w:imagem w:in+guide w:in+test w:inject w:instal w:inteir
      w:invite+link w:is+off w:kb w:line+functi w:link+is w:me+what w:meno+| w:mezcla w:mornin
      w:negati w:no+se w:num w:own+| w:pager w:pago w:pdf+| w:pide w:plain w:play w:prove+who
      w:python w:releas+note w:respec w:so w:storie w:subscr w:tablet+| w:tempor w:that+prove
      w:there+s w:to+get w:two+people w:where+would w:widget w:yet+| w:|+back w:|+forgot w:|+me
      w:|+respec w:|+split w:|+star w:|+transl
  - weight: -0.08
    features: >
      manner:later manner:later? w:accept+criter w:after+failed w:again+| w:ajuste w:alguma
      w:blueto+scale w:calcul+| w:claim+| w:conver+| w:cpu w:cuando w:cursor w:de+acesso w:de+produc
      w:descar w:deveri+ser w:do+what w:en+histor w:especi w:eye+| w:file+as w:for+error
      w:four+digit w:fresh w:frete w:give+out w:icone w:id w:id+| w:in+javasc w:in+plain w:item+in
      w:listo w:mandar w:many w:me+to w:otra w:passwo+on w:port+8080 w:price+| w:quem+tem w:scale
      w:sem w:semana+| w:start+on w:tela w:test w:they+re w:think+of w:three w:today+| w:token+for
      w:too+much w:unknow w:url w:usado+| w:when+there w:which+one w:your w:|+botao w:|+count
      w:|+invita w:|+invite w:|+re w:|+show w:|+tem
  - weight: -0.09
    features: >
      field:credentials+ field:system_structure w:accoun w:after+i w:api w:bate+com w:best w:coloca
      w:cpf+dos w:cron+expres w:debug w:depend w:elegir w:estamo w:folder+| w:friend w:go+| w:has+no
      w:headin w:is+missin w:is+two w:locale w:manual+| w:my+note w:now w:only+one w:opcion
      w:opinio+| w:parse w:parser+choke w:popup w:postco w:precis+de w:privat w:punto w:rather
      w:rather+than w:releas+| w:show+it w:some+people w:spend w:src w:stagin w:still+downlo
      w:subjec w:subjec+| w:switch+to w:syntax w:tabla w:tag w:there+anythi w:treat w:verdic
      w:vierne w:visibl+in w:walk+me w:widget+| w:wishli w:with+cost w:with+that w:would w:|+anythi
      w:|+ctrl w:|+doc w:|+everyw w:|+explai w:|+filter
  - weight: -0.1
    features: >
      w:agains+its w:agent w:alphab w:appear w:batch w:card+number w:cargar w:centre w:charge+custom
      w:chart+on w:clinic w:compon+| w:compru w:compru+algo w:corrup w:criter+| w:daily w:daily+|
      w:do+you w:doc w:estour w:failur w:foto+de w:get+them w:i+ll w:in+change w:infini w:is+misspe
      w:know+| w:load+for w:main w:mas w:meal w:misspe w:novo+| w:number+| w:on+one w:packag w:panel
      w:pasar+| w:passo w:pdf w:port w:proble w:put w:que+es w:relato w:render+| w:repo w:row w:s
      w:saved+search w:saving w:segund+| w:sei w:shorte w:slice w:someth+that w:spin w:stoppe
      w:tab+title w:tabla+| w:though w:timest w:to+old w:to+read w:traili w:user+get w:value+yaml
      w:view+| w:way+of w:workfl+| w:|+anyone w:|+colour w:|+fecha w:|+priori w:|+return w:|+second
  - weight: -0.11
    features: >
      act:mend>requirements field:interfaces_between_programs+ w:antigu w:articl w:bottom w:bug+in
      w:check+in w:clave+| w:clean+it w:client+aparec w:comman+line w:critiq w:critiq+thi w:de+al
      w:de+cuenta w:docker+compos w:dos+client w:dot w:en w:en+dos w:englis+| w:envia w:exempl+de
      w:for+hour w:foto+| w:grey+text w:header+| w:here w:here+s w:http w:in+footer w:indice
      w:inteir+nos w:it+at w:it+say w:keep+workin w:linha+| w:mapa w:nos+log w:note+on w:ok
      w:open+in w:paquet w:para+calcul w:planil w:produc+| w:querer w:read+| w:restri w:router
      w:se+puede w:sessio w:sign+| w:svg w:that+page w:them+as w:time+| w:twice+| w:unread w:valor
      w:ve w:vuelva w:way+we w:we+do w:we+email w:when+list w:with+| w:|+accoun w:|+clean w:|+cpf
      w:|+critiq w:|+cuando w:|+falta w:|+for w:|+pharma w:|+releas w:|+restri w:|+tag w:|+we
  - weight: -0.12
    features: >
      act:make>requirements field:observability? w:acresc w:apaga w:archit w:cluste w:corrid+|
      w:create w:csv+export w:data w:day+| w:de+pagina w:dentro+da w:descon w:docume+| w:email+to
      w:end w:essa w:falta w:force w:forgot w:go+throug w:got w:hacer+que w:i+get w:in+browse
      w:in+cart w:is+set w:is+shown w:it+bad w:it+s w:job w:list+them w:logic w:lote w:md w:md+|
      w:minu w:no+accoun w:no+meu w:ordena w:order+is w:origin w:pod w:pointe w:readab+by w:readin
      w:refuse w:reset+link w:save w:screen+for w:send+it w:servic+return w:signin w:star+rating
      w:that+app w:told+me w:two+| w:under w:with+what w:wrong+way w:|+get w:|+in w:|+mail
      w:|+resear
  - weight: -0.13
    features: >
      w:aceite w:amount w:anyone w:argume w:as+its w:away w:back+in w:back+to w:bundle+| w:c
      w:calend w:check w:claro w:closed w:cpu+use w:dead w:delete w:delete+| w:doorbe w:end+in
      w:error+de w:first+one w:high w:in+new w:in+their w:is+still w:it+on w:la w:la+| w:listen+on
      w:meu+app w:missin+| w:music w:nessa w:new+tab w:on+shared w:only+find w:option+| w:our+user
      w:pagina+para w:pago+| w:pin w:poster w:pull+reques w:que+devuel w:que+lo w:quote w:reconc
      w:refere+page w:sacar w:salir w:script w:senha+do w:sessao w:sign+in w:sugges w:that+we
      w:tiempo w:timeta w:to+start w:trocar+senha w:what+was w:when+file w:yml w:you+think w:|+html
      w:|+progra w:|+reconc w:|+snapsh w:|+take w:|+usa
  - weight: -0.14
    features: >
      field:search_engines field:search_engines? manner:no_code manner:no_code? w:0+| w:100 w:8080
      w:8080+| w:a w:aftern+| w:antigu+| w:ask w:caduqu+| w:can+i w:can+not w:config+in w:count+on
      w:counte w:delete+for w:deleti w:do+banco w:dot+| w:e+melhor w:estar w:fall w:file+| w:form+|
      w:functi+in w:hold w:hotel w:in+two w:just+your w:muda w:no+vuelva w:nobody+can w:now+|
      w:number+of w:pagina w:que+foi w:real+| w:really w:redact w:revisa w:scan w:sortin w:string
      w:subscr+| w:system w:tempor+| w:that+it w:them+green w:ticket w:to+render w:visita
      w:vuelva+pasar w:workfl w:|+archiv w:|+pantal w:|+passa w:|+redact w:|+revisa
  - weight: -0.15
    features: >
      field:databases? field:games? last:make last:mend w:cem w:conta w:descon+| w:dime+si w:endpoi
      w:family w:forgot+passwo w:funcao w:go w:goal w:goe+in w:inteir+| w:left+in w:ligado w:list+in
      w:matrix w:nossa w:null w:on+last w:peso w:podemo w:primar w:puede w:qr w:que+ningue w:risky
      w:siempr w:siempr+| w:slice+| w:teste+para w:that+s w:there+someth w:time+in w:to+know
      w:traceb w:value w:we+put w:we+run w:who+has w:z w:|+licenc w:|+thing w:|+ya
  - weight: -0.16
    features: >
      act:ask>designs act:describe>other w:00 w:all+in w:atende w:cache w:conexi w:consol+|
      w:conta+de w:creati w:date+| w:de+otra w:demo w:enlace w:fichei w:fine w:for+anybod w:functi
      w:image+| w:inform+| w:ingres w:it+should w:modo+oscuro w:on+here w:one+per w:or+on
      w:or+should w:order+in w:order+number w:oscuro w:parar+no w:per w:rama w:ring w:salon w:same
      w:sign w:stock w:ticket+| w:to+stop w:transl w:type w:usan w:web+server w:which+of w:|+includ
      w:|+qual w:|+upload
  - weight: -0.17
    features: >
      manner:hands_off manner:hands_off? w:25 w:all+other w:claim w:come+from w:compil w:compro+de
      w:con+codigo w:condit w:dato+de w:de+aceite w:ele w:enviro+| w:error+| w:escrit w:file+name
      w:five+condit w:for+good w:forget w:jogo w:key+is w:maquin w:module w:nos w:off+by w:pedido+|
      w:person+| w:qual w:remove+them w:rename w:server+| w:should+go w:somebo w:sort w:surnam
      w:text+on w:them+from w:throw w:to+each w:what+happen w:|+handle w:|+last w:|+quebra
      w:|+settin w:|+si w:|+so w:|+token w:|+walk
  - weight: -0.18
    features: >
      w:1+| w:adivin w:bash w:builde w:by+one w:casa w:clave+de w:deixar w:del+client w:dictio
      w:differ+| w:domain w:emoji w:empty+list w:es w:especi+| w:eye w:got+one w:health+endpoi
      w:icon+is w:id+in w:instea+| w:it+sound w:langua+| w:lista w:live+| w:manten w:matter
      w:matter+| w:me+throug w:mis w:much w:one+free w:pas w:pickin w:player+has w:playin w:por+|
      w:quando w:quital w:search+result w:seguro w:sorted w:to+3 w:undo w:usar w:user+storie w:valid
      w:what+| w:workin+| w:worrie w:|+all w:|+cambia w:|+emoji w:|+from w:|+ordena w:|+pin
      w:|+please w:|+quital w:|+reset w:|+room w:|+timest
  - weight: -0.19
    features: >
      w:8 w:are+just w:as+it w:be+set w:botone w:corrid w:criter+de w:defaul+port w:delete+unused
      w:do+frete w:dump+| w:en+cada w:endpoi+that w:entrar+| w:find+out w:finish w:haz+que w:in+dump
      w:includ+it w:intro w:keep+it w:leap w:legend w:les w:look+at w:mete w:muestr w:my w:newlin+|
      w:padrao+do w:port+to w:rotati w:rs w:show+nan w:sobe w:sound+| w:spec+| w:stick w:swap
      w:take+it w:thing+to w:to+50 w:valor+padrao w:was w:|+copyri w:|+mete
  - weight: -0.2
    features: >
      act:make>decisions w:00+| w:1+item w:abrir+arquiv w:add+test w:backgr+| w:contin+dentro
      w:contri w:copy+of w:criter+for w:da+conta w:debe w:deslig w:dialog w:do w:englis w:fail
      w:fica w:img w:inicia w:it+to w:janela w:know+it w:length+from w:login+in w:mal w:on+calend
      w:our+depend w:overfl w:page+for w:pause w:paymen w:people+| w:pesqui w:repo+| w:run+as
      w:skippe w:slider w:spec w:submit w:that+sign w:to+check w:troca w:ultimo w:used+to
      w:zero+when w:|+compar w:|+if w:|+only w:|+passwo w:|+word
  - weight: -0.21
    features: >
      act:alter>documents act:alter>requirements act:ask>other w:after+five w:algo w:both w:bug+|
      w:button+is w:club w:como+funcio w:correc+it w:de+relato w:difere w:entien w:even+though
      w:hace w:has+finish w:in+header w:into+one w:ir w:leave w:mensag w:method w:nao w:no+compro
      w:not+find w:ought w:para+elegir w:parar w:people+to w:pode+ir w:que+pide w:random+|
      w:readme+| w:redond w:secret w:sectio w:sign+our w:solo+quiero w:sound w:tem w:thing+we
      w:to+me w:wordin+| w:|+percen w:|+script w:|+summar w:|+thumbn w:|+unread
  - weight: -0.22
    features: >
      w:about w:ambien w:ano w:block+it w:check+to w:com+as w:contai w:de+digita w:de+segura
      w:descri+old w:embuti w:en+titulo w:enough+to w:erro+de w:estava w:estava+logado w:file
      w:friday w:from+enviro w:get+rid w:ja+estava w:logado+contin w:login+endpoi w:newest w:newsle
      w:next w:non w:of+list w:pick+| w:pull w:punto+| w:quem+ja w:receip w:rid w:rid+of w:sh w:sh+|
      w:sleep+timer w:text+is w:thursd w:thursd+s w:titulo+de w:wrote w:year w:|+bad w:|+block
      w:|+got w:|+would
  - weight: -0.23
    features: >
      w:0+even w:2022 w:2022+| w:ahora w:anythi+about w:bar w:conver+fail w:databa+| w:de+conexi
      w:demo+| w:doe+pdf w:email+in w:enough w:entien+| w:every+time w:exist+| w:fixtur w:i+forget
      w:ignora w:leap+year w:me+| w:mese w:of+every w:off+| w:or+plain w:point+out w:promet w:run+|
      w:s+email w:sai w:settin+screen w:should+that w:since+option w:test+for w:we+use w:web
      w:when+conver w:when+my w:|+cookie w:|+have w:|+module w:|+warnin w:|+will
  - weight: -0.24
    features: >
      act:alter w:accept w:as+one w:bad+is w:bug+it w:by+how w:change+on w:code+is w:cost
      w:could+read w:exit w:for+search w:guest w:has+its w:how+bad w:it+goe w:limita w:matriz
      w:member+| w:moving w:of+one w:ought+to w:passe w:people+think w:plural w:safari w:salida
      w:second+| w:ser w:show w:sync w:trata w:use+someth w:work+| w:|+limita w:|+public w:|+right
      w:|+trata
  - weight: -0.25
    features: >
      field:cloud_costs? w:api+with w:are+these w:aws w:baixa w:be w:cada+vez w:cambio w:can+charge
      w:checke w:coorde w:copy w:corner w:do+arquiv w:do+client w:happen w:is+on w:item+| w:kotlin
      w:letter w:letter+| w:matchi w:modo w:musica w:our+front w:people w:retry+logic w:s+api
      w:s+there w:split w:tab+| w:tester w:that+return w:up+in w:user+id w:|+cli w:|+empty w:|+fail
      w:|+five w:|+print w:|+rodape w:|+traili
  - weight: -0.26
    features: >
      object:requirements w:accent w:accent+| w:anyone+with w:atribu w:bad+| w:confir w:crash+report
      w:descue w:ele+| w:fine+| w:foi+descon w:go+to w:hardco+in w:heic w:heic+| w:helper
      w:home+page w:in+half w:invest w:java w:keep+playin w:log+| w:photo+are w:quebra w:second
      w:sell w:signat w:suma w:summar w:syntax+| w:themse w:turn+it w:waitin w:write+short
      w:you+expect w:|+gift w:|+logo w:|+sort w:|+sugges
  - weight: -0.27
    features: >
      w:45 w:99 w:add+it w:archiv+or w:articl+on w:at+99 w:broken+link w:call+in w:consol w:databa
      w:font w:font+| w:input w:it+ok w:line+| w:minuto+| w:not+exist w:of+date w:ok+that w:on+for
      w:or+hide w:patche w:to+talk w:to+visito w:trocad w:ultima+actual w:work+out w:|+inclui
      w:|+never
  - weight: -0.28
    features: >
      w:acerta w:aponta w:arquiv+| w:aument w:box w:can+you w:compla w:crash w:del w:entien+mejor
      w:if+they w:in+file w:in+screen w:jest w:json w:misse w:next+to w:node w:old+| w:recarg
      w:return w:settin+| w:since w:thumbn w:tiene+que w:tudo+| w:vez+que w:when+order w:|+acerta
      w:|+are w:|+aument w:|+login w:|+queue w:|+start
  - weight: -0.29
    features: >
      longer:6 w:apunta w:at+3 w:column w:contri+al w:draft w:exampl w:failed+| w:file+is w:flip
      w:gerar w:in+api w:instal+step w:isso w:line w:lint w:out w:part+| w:protec w:saved w:sitema
      w:sugere w:that+part w:volume w:we+need w:|+flip w:|+instal w:|+update
  - weight: -0.3
    features: >
      manner:tiny+ w:archiv+| w:ask+first w:bug w:casa+| w:for+real w:game+is w:get+it w:green+|
      w:have+look w:how+much w:icon w:ios w:left+| w:na+pasta w:neste w:old w:output w:roda w:seguin
      w:sure w:token+in w:would+you w:|+meu w:|+quote
  - weight: -0.31
    features: >
      manner:fault manner:fault? w:12+| w:7 w:accide w:along+| w:by+accide w:cambia+nombre w:cmd
      w:da+lista w:dejalo w:errata w:foi+entreg w:it+claim w:link+in w:lista+vazia w:meu w:nao+tem
      w:people+see w:piped w:que+no w:rank w:rank+them w:read+everyt w:readab w:readme+exempl
      w:readme+still w:resear w:s+member w:someth+we w:tamanh w:thi+commit w:with+its w:|+baixa
      w:|+cron w:|+dejalo w:|+rank w:|+review
  - weight: -0.32
    features: >
      w:conclu w:docume+it w:en+client w:falla+| w:for+next w:game w:if+someon w:ingred w:long
      w:stale w:time+zone w:|+is
  - weight: -0.33
    features: >
      mood:question w:allowe+to w:answer+| w:br w:cree w:cree+| w:date w:de+portad w:expect w:failed
      w:gain w:gauge w:hide w:host w:next+year w:obliga w:pasa w:pasta w:puede+entrar w:refres
      w:saldo w:slug w:sprite w:tira w:token+is w:turn w:turned w:typed w:|+slug w:|+tira
  - weight: -0.34
    features: >
      field:localisation? w:1+8 w:5+| w:can+they w:criter w:cuando+hay w:deslig+| w:help w:in+addres
      w:in+backgr w:na w:nan w:pull+in w:reques w:rodape w:ruff w:secure w:secure+| w:what+change
      w:with+empty w:|+acresc w:|+deslig
  - weight: -0.35
    features: >
      w:along w:code+come w:corrig w:end+up w:from+math w:impres w:it+out w:label w:longer+exist
      w:math w:math+random w:no+readme w:on+that w:one+still w:regist w:reposi w:send w:ship+these
      w:stdin w:that+no w:they+get w:thi+change w:update+readme w:write+that w:yml+| w:|+boton
      w:|+corrig w:|+treat
  - weight: -0.36
    features: >
      w:1+2 w:analyt w:app+keep w:clean w:count+is w:ctrl w:detail+| w:dice w:explai+how w:lado
      w:lado+| w:mai+claro w:please w:python+3 w:result w:stderr w:stderr+| w:that+matter w:tsx
      w:|+mark w:|+muda w:|+tab
  - weight: -0.37
    features: >
      w:cambio+| w:change+defaul w:could+go w:count w:criter+on w:dentro w:exist w:got+| w:http+|
      w:privat+| w:salta w:tell+me w:to+readme w:we+call w:|+data
  - weight: -0.38
    features: >
      w:10+| w:acceso w:accide+| w:as+well w:bad w:behavi+| w:clave w:code w:code+in w:en+boton
      w:erro w:inclui w:is+hardco w:join w:none w:opcao w:or+not w:use w:|+sale
  - weight: -0.39
    features: >
      w:404+| w:call w:do+we w:doming w:doming+| w:es+peligr w:escolh w:header w:heartb
      w:ignore+case w:inclui+| w:its w:json+| w:lune+| w:peligr w:poe w:really+need w:typo
      w:versio+3 w:|+ignore w:|+long w:|+poe
  - weight: -0.4
    features: >
      w:annoyi w:are w:clear w:come w:copyri w:copyri+year w:health w:left w:mejor w:nome w:nome+do
      w:progre w:sube w:thi w:trim w:trim+it w:|+leave w:|+sube w:|+trim
  - weight: -0.41
    features: >
      w:2 w:500 w:add+them w:be+used w:footer w:ids w:oculta w:oculta+| w:our+packag w:to+api w:true
      w:type+in w:update w:well+| w:|+error
  - weight: -0.42
    features: >
      w:above w:aware w:aware+call w:camera w:in+1 w:invite w:it w:iten w:on+thi w:passwo+link
      w:timezo w:timezo+aware w:token+de w:utcnow w:|+skip
  - weight: -0.43
    features: >
      w:config+| w:decima w:decima+| w:dia w:everyt+| w:has w:no+color w:public+holida w:retry
      w:wordin w:writte+to w:|+calend w:|+no w:|+swap
  - weight: -0.44
    features: >
      field:credentials? field:user_interfaces? w:attach w:black w:blueto w:carpet w:correc w:delay
      w:empiez w:i+ve w:monday w:q w:them+so w:to+change w:what+doe w:|+essa w:|+should
  - weight: -0.45
    features: >
      last:alter w:cookie+is w:descue+| w:en+regist w:firefo w:firefo+| w:imprim w:includ w:invali+|
      w:limit w:nothin+to w:part w:quando+nao w:safe+to w:title w:unit w:yaml w:|+pressi w:|+ticket
  - weight: -0.46
    features: >
      w:cron w:de+reserv w:env w:grey w:ja w:last w:never+expire w:of+old w:please+| w:renomb
      w:should w:typo+in w:what+did w:|+comand w:|+mostra w:|+renomb w:|+tell
  - weight: -0.47
    features: >
      w:badge+| w:caduqu w:cargo w:else+| w:failin w:github w:mas+| w:met w:met+or w:passin w:remove
      w:s+clear w:|+passin w:|+point
  - weight: -0.48
    features: >
      w:accoun+is w:are+stale w:cadena w:cadena+de w:call+it w:comple+en w:link+to w:pone w:result+|
      w:safari+| w:sale w:ta w:todavi w:|+lower w:|+saldo w:|+troca
  - weight: -0.49
    features: >
      w:case+| w:parame w:shown w:stale+| w:zone
  - weight: -0.5
    features: >
      field:observability w:backgr w:be+one w:blurry w:egg w:in+thi w:interv w:langua w:look+blurry
      w:name w:still w:twilio
  - weight: -0.51
    features: >
      act:mend>documents w:actual+docume w:codigo+| w:creden w:decemb w:fixa w:flag+| w:grafan
      w:is+that w:para+as w:random w:scrape w:told w:|+exampl
  - weight: -0.52
    features: >
      w:come+out w:de+ambien w:entry w:first+| w:in w:it+ought w:on w:one+| w:pon w:say w:sigue
      w:typed+| w:variav+de w:window w:|+code w:|+not w:|+pon w:|+when
  - weight: -0.53
    features: >
      w:1 w:fall+back w:five w:foi w:full+| w:health+check w:in+full w:is+left w:pixel w:pixel+|
      w:usamo w:we+ask w:|+se
  - weight: -0.54
    features: >
      w:ctrl+c w:everyw w:in+second w:invali w:on+receip
  - weight: -0.55
    features: >
      w:60 w:card w:danger w:de+iten w:forty+line w:name+is w:none+| w:use+to w:|+doe
  - weight: -0.56
    features: >
      w:aba w:are+writte w:case+sensit w:diff w:keyboa w:line+in w:no w:say+1 w:sensit+| w:size
      w:titulo w:token+do w:versio+of w:we+print
  - weight: -0.57
    features: >
      w:comma w:in+import w:login w:saida w:saida+| w:test+button w:|+readme
  - weight: -0.58
    features: >
      field:documentation field:law field:law? w:0 w:arm64 w:codigo w:favor w:flag w:item w:say+|
      w:tmp
  - weight: -0.59
    features: >
      w:4 w:compla+about w:file+with w:fix+typo w:import+que w:perigo w:skip w:tilde+| w:vazia
  - weight: -0.6
    features: >
      w:1+5 w:bump w:do+| w:i+only w:minuto w:monday+| w:up+to w:|+bump w:|+e w:|+pagina
  - weight: -0.61
    features: >
      w:2+| w:al+lado w:button+next w:doe w:dropdo+| w:export+| w:list w:meno w:respon w:unused
  - weight: -0.62
    features: >
      w:arquit w:folder w:is w:|+log
  - weight: -0.63
    features: >
      w:allowe w:input+are w:key+in w:move+it w:of+our w:shortc
  - weight: -0.64
    features: >
      w:behind+| w:dropdo w:hardco w:point w:versio
  - weight: -0.65
    features: >
      w:esta+rama w:in+code w:out+as w:pool
  - weight: -0.66
    features: >
      w:error w:friend+wordin w:import+| w:quital+| w:safe w:skippe+| w:sugges+friend w:tab
      w:that+can w:window+path w:|+remove w:|+use
  - weight: -0.67
    features: >
      w:arquiv w:color w:enter w:por+de w:salen w:stdin+| w:user+s w:|+archit
  - weight: -0.68
    features: >
      w:de+acceso w:on+badge w:satisf w:sensit w:|+correc
  - weight: -0.69
    features: >
      w:archiv w:fecha w:|+actual
  - weight: -0.7
    features: >
      w:called w:length w:lower w:tecla w:zone+| w:|+tecla
  - weight: -0.71
    features: >
      w:badge w:word
  - weight: -0.72
    features: >
      w:change w:git w:|+it
  - weight: -0.73
    features: >
      manner:tiny manner:tiny? w:certif w:false w:securi+camera
  - weight: -0.74
    features: >
      w:commit w:mentio+in w:percen w:|+mentio
  - weight: -0.75
    features: >
      w:contad w:favico w:lune
  - weight: -0.76
    features: >
      w:mostra w:|+es
  - weight: -0.77
    features: >
      w:quiet w:se+entien w:that+two w:throug+what w:|+env
  - weight: -0.78
    features: >
      w:10 w:reposi+| w:|+file
  - weight: -0.79
    features: >
      w:has+wrong w:missin w:review+my w:should+be w:vazia+|
  - weight: -0.8
    features: >
      w:case w:empty w:pad w:slugif
  - weight: -0.81
    features: >
      w:enviro w:ignore w:number
  - weight: -0.82
    features: >
      w:limit+on
  - weight: -0.83
    features: >
      w:favor+| w:salen+en
  - weight: -0.84
    features: >
      w:aparec+como w:banner w:thi+spec
  - weight: -0.85
    features: >
      w:diff+| w:newest+first w:respon+| w:tilde
  - weight: -0.86
    features: >
      w:below w:column+in w:fail+| w:shippe
  - weight: -0.87
    features: >
      w:quedo w:|+en
  - weight: -0.88
    features: >
      w:17 w:path w:spinne w:|+spinne
  - weight: -0.89
    features: >
      w:boton w:care w:portad w:secret+|
  - weight: -0.9
    features: >
      w:cor w:|+can
  - weight: -0.92
    features: >
      w:pressi w:thi+releas
  - weight: -0.93
    features: >
      w:ainda w:consta w:variav
  - weight: -0.94
    features: >
      w:readme w:round w:zero
  - weight: -0.95
    features: >
      w:for+archiv
  - weight: -0.96
    features: >
      w:key
  - weight: -0.97
    features: >
      w:|+rename
  - weight: -0.99
    features: >
      w:404 w:cookie w:py+|
  - weight: -1.0
    features: >
      w:missin+from
  - weight: -1.01
    features: >
      w:contad+de
  - weight: -1.03
    features: >
      w:reques+| w:what+people
  - weight: -1.05
    features: >
      w:esta
  - weight: -1.07
    features: >
      w:token
  - weight: -1.08
    features: >
      w:add+health w:bundle
  - weight: -1.14
    features: >
      w:print
  - weight: -1.17
    features: >
      w:3
  - weight: -1.18
    features: >
      w:tile
  - weight: -1.19
    features: >
      w:logo
  - weight: -1.21
    features: >
      w:aparec
  - weight: -1.22
    features: >
      w:elemen
  - weight: -1.23
    features: >
      act:examine>requirements
  - weight: -1.24
    features: >
      w:button
  - weight: -1.25
    features: >
      w:texto w:when+i
  - weight: -1.27
    features: >
      w:gitign
  - weight: -1.31
    features: >
      w:mentio
  - weight: -1.34
    features: >
      w:py
  - weight: -1.36
    features: >
      w:pie
