<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>labyrinthe</name>
    <message>
      <source> rings</source>
      <translation> anneaux</translation>
    </message>
    <message>
      <source>&amp;Add Scene…</source>
      <translation>&amp;Ajouter une scène…</translation>
    </message>
    <message>
      <source>&amp;Analysis</source>
      <translation>&amp;Analyse</translation>
    </message>
    <message>
      <source>&amp;Animation…</source>
      <translation>&amp;Animation…</translation>
    </message>
    <message>
      <source>&amp;Block Walls</source>
      <translation>Murs en &amp;blocs</translation>
    </message>
    <message>
      <source>&amp;Check the Program</source>
      <translation>&amp;Vérifier le programme</translation>
    </message>
    <message>
      <source>&amp;Close Lesson</source>
      <translation>&amp;Fermer la leçon</translation>
    </message>
    <message>
      <source>&amp;Comment Out or Back In</source>
      <translation>&amp;Commenter ou décommenter</translation>
    </message>
    <message>
      <source>&amp;Copy Picture</source>
      <translation>&amp;Copier l’image</translation>
    </message>
    <message>
      <source>&amp;Costs</source>
      <translation>&amp;Coûts</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Édition</translation>
    </message>
    <message>
      <source>&amp;Edit Scenes…</source>
      <translation>&amp;Modifier les scènes…</translation>
    </message>
    <message>
      <source>&amp;Faster</source>
      <translation>Plus &amp;vite</translation>
    </message>
    <message>
      <source>&amp;Field with Obstacles</source>
      <translation>&amp;Terrain avec obstacles</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <source>&amp;Find a Maze That Defeats the Solver</source>
      <translation>Trouver un labyrinthe qui met le solveur en éc&amp;hec</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>&amp;Rechercher…</translation>
    </message>
    <message>
      <source>&amp;Fit</source>
      <translation>A&amp;juster</translation>
    </message>
    <message>
      <source>&amp;Generate</source>
      <translation>&amp;Générer</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>&amp;Larger Text	Ctrl++</source>
      <translation>Texte plus &amp;grand	Ctrl++</translation>
    </message>
    <message>
      <source>&amp;Lesson</source>
      <translation>Le&amp;çon</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Manuel</translation>
    </message>
    <message>
      <source>&amp;Mark Hand-ins…</source>
      <translation>&amp;Corriger des rendus…</translation>
    </message>
    <message>
      <source>&amp;Maze…</source>
      <translation>&amp;Labyrinthe…</translation>
    </message>
    <message>
      <source>&amp;Moves</source>
      <translation>&amp;Déplacements</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Nouveau</translation>
    </message>
    <message>
      <source>&amp;Next Scene</source>
      <translation>Scène &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Open Program…</source>
      <translation>&amp;Ouvrir un programme…</translation>
    </message>
    <message>
      <source>&amp;Open an Assignment…</source>
      <translation>&amp;Ouvrir un devoir…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <source>&amp;Parents</source>
      <translation>&amp;Parents</translation>
    </message>
    <message>
      <source>&amp;Paste Maze</source>
      <translation>C&amp;oller un labyrinthe</translation>
    </message>
    <message>
      <source>&amp;Picture…</source>
      <translation>&amp;Image…</translation>
    </message>
    <message>
      <source>&amp;Play or Pause</source>
      <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
      <source>&amp;Presentation</source>
      <translation>&amp;Présentation</translation>
    </message>
    <message>
      <source>&amp;Previous Scene</source>
      <translation>Scène &amp;précédente</translation>
    </message>
    <message>
      <source>&amp;Print or Make a Worksheet…</source>
      <translation>Im&amp;primer ou créer une fiche…</translation>
    </message>
    <message>
      <source>&amp;Program</source>
      <translation>&amp;Programme</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Recent</source>
      <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir la modification</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>E&amp;xécution</translation>
    </message>
    <message>
      <source>&amp;Run a Command…</source>
      <translation>&amp;Lancer une commande…</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Enregistrer</translation>
    </message>
    <message>
      <source>&amp;Save Lesson</source>
      <translation>&amp;Enregistrer la leçon</translation>
    </message>
    <message>
      <source>&amp;Show</source>
      <translation>&amp;Montrer</translation>
    </message>
    <message>
      <source>&amp;Smaller Text	Ctrl+-</source>
      <translation>Texte plus p&amp;etit	Ctrl+-</translation>
    </message>
    <message>
      <source>&amp;Solve</source>
      <translation>&amp;Résoudre</translation>
    </message>
    <message>
      <source>&amp;Take a Lesson</source>
      <translation>Suivre &amp;une leçon</translation>
    </message>
    <message>
      <source>&amp;Terrain</source>
      <translation>&amp;Terrain</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Thème</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler la modification</translation>
    </message>
    <message>
      <source>&amp;Usual Text Size	Ctrl+0</source>
      <translation>&amp;Taille habituelle	Ctrl+0</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>Affi&amp;chage</translation>
    </message>
    <message>
      <source>&amp;Zoom</source>
      <translation>&amp;Zoom</translation>
    </message>
    <message>
      <source>'{given}' is not a colour such as navy or #1f6f43.</source>
      <translation>« {given} » n’est pas une couleur telle que navy ou #1f6f43.</translation>
    </message>
    <message>
      <source>'{given}' is not a value for {name}. Valid values: {valid}.</source>
      <translation>« {given} » n’est pas une valeur de {name}. Valeurs possibles : {valid}.</translation>
    </message>
    <message>
      <source>'{text}' is not a size such as 30x20.</source>
      <translation>« {text} » n’est pas une taille comme 30x20.</translation>
    </message>
    <message>
      <source>(column {column}, row {row})</source>
      <translation>(colonne {column}, ligne {row})</translation>
    </message>
    <message>
      <source>(column, row)</source>
      <translation>(colonne, ligne)</translation>
    </message>
    <message>
      <source>(row {row}, column {column})</source>
      <translation>(ligne {row}, colonne {column})</translation>
    </message>
    <message>
      <source>(row, column)</source>
      <translation>(ligne, colonne)</translation>
    </message>
    <message>
      <source>({x}, {y}) cannot be both the start and an exit.</source>
      <translation>({x}, {y}) ne peut pas être à la fois le départ et une sortie.</translation>
    </message>
    <message>
      <source>({x}, {y}) is a wall.</source>
      <translation>({x}, {y}) est un mur.</translation>
    </message>
    <message>
      <source>({x}, {y}) is outside the maze.</source>
      <translation>({x}, {y}) est hors du labyrinthe.</translation>
    </message>
    <message>
      <source>0 for floor and 1 for a wall, top row first</source>
      <translation>0 pour le sol et 1 pour un mur, ligne du haut en premier</translation>
    </message>
    <message>
      <source>0 to {moves} moves from the start</source>
      <translation>de 0 à {moves} déplacements du départ</translation>
    </message>
    <message>
      <source>1</source>
      <translation>1</translation>
    </message>
    <message>
      <source>1 move</source>
      <translation>1 déplacement</translation>
    </message>
    <message>
      <source>1 ring, {cells} cells</source>
      <translation>1 anneau, {cells} cellules</translation>
    </message>
    <message>
      <source>2</source>
      <translation>2</translation>
    </message>
    <message>
      <source>4</source>
      <translation>4</translation>
    </message>
    <message>
      <source>4 or fewer: its centre becomes floor</source>
      <translation>4 ou moins : son centre devient du sol</translation>
    </message>
    <message>
      <source>4, no diagonals</source>
      <translation>4 directions</translation>
    </message>
    <message>
      <source>5 or more: its centre becomes a wall</source>
      <translation>5 ou plus : son centre devient un mur</translation>
    </message>
    <message>
      <source>6</source>
      <translation>6</translation>
    </message>
    <message>
      <source>8, cutting corners</source>
      <translation>8, coins coupés</translation>
    </message>
    <message>
      <source>8, with diagonals</source>
      <translation>8 directions</translation>
    </message>
    <message>
      <source>A &amp;Place…</source>
      <translation>À une &amp;case…</translation>
    </message>
    <message>
      <source>A Folder…</source>
      <translation>Un dossier…</translation>
    </message>
    <message>
      <source>A PDF cannot be opened. Save its maze as a PNG image first.</source>
      <translation>Un PDF ne peut pas être ouvert. Enregistrez d’abord son labyrinthe en image PNG.</translation>
    </message>
    <message>
      <source>A Zip or Files…</source>
      <translation>Un zip ou des fichiers…</translation>
    </message>
    <message>
      <source>A bracket is opened, and never closed.</source>
      <translation>Une parenthèse, un crochet ou une accolade s’ouvre et ne se referme jamais.</translation>
    </message>
    <message>
      <source>A cell must be “(row, column),E,W,N,S”, with 0 or 1 for each side.</source>
      <translation>Une cellule s’écrit « (ligne, colonne),E,W,N,S », avec 0 ou 1 pour chaque côté.</translation>
    </message>
    <message>
      <source>A cell must be “X Y N E S W”, with 0 or 1 for each side.</source>
      <translation>Une cellule s’écrit « X Y N E S W », avec 0 ou 1 pour chaque côté.</translation>
    </message>
    <message>
      <source>A cell takes one symbol with a cost.</source>
      <translation>Une cellule ne peut porter qu’un seul symbole de coût.</translation>
    </message>
    <message>
      <source>A click places</source>
      <translation>Un clic place</translation>
    </message>
    <message>
      <source>A closing bracket does not match: one is missing, extra, or of the wrong kind.</source>
      <translation>Les parenthèses, crochets ou accolades ne vont pas par paires : il en manque, il y en a trop, ou ils sont mélangés.</translation>
    </message>
    <message>
      <source>A command can solve a maze, but cannot generate one.</source>
      <translation>Une commande peut résoudre un labyrinthe, mais ne peut en générer.</translation>
    </message>
    <message>
      <source>A cost is a whole number from 0 to {most}.</source>
      <translation>Un coût est un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
      <source>A dead end: turned back to {tile}.</source>
      <translation>Une impasse : demi-tour vers {tile}.</translation>
    </message>
    <message>
      <source>A first maze</source>
      <translation>Un premier labyrinthe</translation>
    </message>
    <message>
      <source>A full answer</source>
      <translation>Une solution complète</translation>
    </message>
    <message>
      <source>A function on a grid of 0 and 1</source>
      <translation>Une fonction sur une grille de 0 et de 1</translation>
    </message>
    <message>
      <source>A generator makes its own mazes, so it cannot be tried on one.</source>
      <translation>Un générateur crée ses propres labyrinthes : on ne peut pas lui en imposer un.</translation>
    </message>
    <message>
      <source>A generator: generate</source>
      <translation>Un générateur : generate</translation>
    </message>
    <message>
      <source>A graph is limited to {limit} places.</source>
      <translation>Un graphe est limité à {limit} sommets.</translation>
    </message>
    <message>
      <source>A grid and light walls are for a picture, and this is text.</source>
      <translation>Une grille et des murs clairs concernent une image, et ceci est du texte.</translation>
    </message>
    <message>
      <source>A grid has 1 to {limit} tiles a side, and a pixel at least for each.</source>
      <translation>Une grille a de 1 à {limit} cases de côté, et au moins un pixel pour chacune.</translation>
    </message>
    <message>
      <source>A heading for the pages</source>
      <translation>Un titre pour les pages</translation>
    </message>
    <message>
      <source>A heap is limited to {count} numbers, from 0 to {limit}.</source>
      <translation>Un tas est limité à {count} nombres, de 0 à {limit}.</translation>
    </message>
    <message>
      <source>A large maze with costs</source>
      <translation>Un grand labyrinthe avec des coûts</translation>
    </message>
    <message>
      <source>A large maze with loops</source>
      <translation>Un grand labyrinthe à boucles</translation>
    </message>
    <message>
      <source>A lesson is limited to {limit} MB.</source>
      <translation>Une leçon est limitée à {limit} Mo.</translation>
    </message>
    <message>
      <source>A lesson is limited to {limit} scenes.</source>
      <translation>Une leçon est limitée à {limit} scènes.</translation>
    </message>
    <message>
      <source>A lesson must begin with the line “{line}”.</source>
      <translation>Une leçon doit commencer par la ligne « {line} ».</translation>
    </message>
    <message>
      <source>A line is past the size limit of {limit} characters.</source>
      <translation>Une ligne dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
      <source>A longer way round</source>
      <translation>De longs détours</translation>
    </message>
    <message>
      <source>A loop is a way back to where one began.</source>
      <translation>Une boucle est un trajet qui ramène à son point de départ.</translation>
    </message>
    <message>
      <source>A maze cannot be {width} x {height}.</source>
      <translation>Un labyrinthe ne peut pas mesurer {width} x {height}.</translation>
    </message>
    <message>
      <source>A maze for {name}</source>
      <translation>Un labyrinthe pour {name}</translation>
    </message>
    <message>
      <source>A maze needs two cells at least, so it cannot be {columns} x {rows}.</source>
      <translation>Il faut au moins deux cellules : un labyrinthe ne peut pas mesurer {columns} x {rows}.</translation>
    </message>
    <message>
      <source>A maze that defeats {name}</source>
      <translation>Un labyrinthe qui met en échec : {name}</translation>
    </message>
    <message>
      <source>A micromouse: mms</source>
      <translation>Une micro-souris : mms</translation>
    </message>
    <message>
      <source>A mistake in another exercise escaped its tests, and shows in exercise {name}.
{why}</source>
      <translation>Une erreur d’un autre exercice a échappé à ses tests, et se voit dans l’exercice {name}.
{why}</translation>
    </message>
    <message>
      <source>A name or a word to carve</source>
      <translation>Un prénom ou un mot à creuser</translation>
    </message>
    <message>
      <source>A new passage has led to a known place, so it turns back.</source>
      <translation>Un nouveau passage a mené à un endroit connu : il fait demi-tour.</translation>
    </message>
    <message>
      <source>A new search begins, from the exits to the robot at {tile}. No cost is known.</source>
      <translation>Une nouvelle recherche commence, des sorties vers le robot en {tile}. Aucun coût n’est connu.</translation>
    </message>
    <message>
      <source>A note is limited to {limit} characters.</source>
      <translation>Une note est limitée à {limit} caractères.</translation>
    </message>
    <message>
      <source>A path is a list of places, such as (2, 0) (1, 0).</source>
      <translation>Un chemin est une liste de positions, par exemple (2, 0) (1, 0).</translation>
    </message>
    <message>
      <source>A path joins the start to the exit.</source>
      <translation>Un chemin relie le départ à la sortie.</translation>
    </message>
    <message>
      <source>A picture is either traced or read as a grid, not both.</source>
      <translation>Une image est soit décalquée, soit lue comme une grille, pas les deux.</translation>
    </message>
    <message>
      <source>A picture…</source>
      <translation>Une image…</translation>
    </message>
    <message>
      <source>A place is (x, y), counted from (0, 0) at the bottom left.</source>
      <translation>Une position s’écrit (x, y), en comptant depuis (0, 0) en bas à gauche.</translation>
    </message>
    <message>
      <source>A place is marked in visite as soon as it is pushed. A cheaper way to it that turns up later is ignored, so the path may not be the cheapest.</source>
      <translation>Une position est marquée dans visite dès son ajout. Un accès moins cher trouvé plus tard est ignoré : le chemin n’est peut-être pas le moins cher.</translation>
    </message>
    <message>
      <source>A preview was asked for.</source>
      <translation>Un aperçu a été demandé.</translation>
    </message>
    <message>
      <source>A problem is a bucket, a map, its size, a start, a goal and a cost.</source>
      <translation>Un problème comprend un groupe, une carte, sa taille, un départ, un but et un coût.</translation>
    </message>
    <message>
      <source>A process of the study was stopped, perhaps for lack of memory.</source>
      <translation>Un processus de l’étude a été arrêté, peut-être faute de mémoire.</translation>
    </message>
    <message>
      <source>A program must be named on one line, in {limit} characters at most.</source>
      <translation>Un programme doit être nommé sur une seule ligne, en {limit} caractères au plus.</translation>
    </message>
    <message>
      <source>A program takes a maze of {limit} tiles at most.</source>
      <translation>Un programme accepte un labyrinthe de {limit} cases au plus.</translation>
    </message>
    <message>
      <source>A program that is not in Python is named by its command, after “run:” or “mms:”.</source>
      <translation>Un programme qui n’est pas en Python se désigne par sa commande, après « run: » ou « mms: ».</translation>
    </message>
    <message>
      <source>A promise about paths, or an assignment's exercises</source>
      <translation>Une promesse sur les chemins, ou les exercices d’un devoir</translation>
    </message>
    <message>
      <source>A right heap</source>
      <translation>Un tas correct</translation>
    </message>
    <message>
      <source>A right path</source>
      <translation>Un chemin correct</translation>
    </message>
    <message>
      <source>A robot inside the maze: walk</source>
      <translation>Un robot dans le labyrinthe : walk</translation>
    </message>
    <message>
      <source>A robot that sees only what is next to it, and believes that there is no wall anywhere else. It searches from the exits to itself, and follows that plan. When a wall surprises it, it corrects only the costs that the wall has made wrong.</source>
      <translation>Un robot qui ne voit que ce qui le touche, et croit qu’il n’y a aucun mur ailleurs. Il cherche depuis les sorties jusqu’à lui, et suit ce plan. Quand un mur le surprend, il ne corrige que les coûts que ce mur a rendus faux.</translation>
    </message>
    <message>
      <source>A round maze has 1 to {most} rings, not {rings}: the size limit is {limit} cells.</source>
      <translation>Un labyrinthe circulaire a de 1 à {most} anneaux, et non {rings} : la limite est de {limit} cellules.</translation>
    </message>
    <message>
      <source>A row of cells is missing above this row of walls.</source>
      <translation>Il manque une rangée de cellules au-dessus de cette rangée de murs.</translation>
    </message>
    <message>
      <source>A row of walls is missing above this row of cells.</source>
      <translation>Il manque une rangée de murs au-dessus de cette rangée de cellules.</translation>
    </message>
    <message>
      <source>A row of walls is missing below this row of cells.</source>
      <translation>Il manque une rangée de murs sous cette rangée de cellules.</translation>
    </message>
    <message>
      <source>A scene is limited to {limit} algorithms.</source>
      <translation>Une scène est limitée à {limit} algorithmes.</translation>
    </message>
    <message>
      <source>A scene needs one of “maze”, “recipe” and “heap”, and no more.</source>
      <translation>Une scène demande « maze », « recipe » ou « heap », et un seul des trois.</translation>
    </message>
    <message>
      <source>A search begins at {tile}.</source>
      <translation>Une recherche part de {tile}.</translation>
    </message>
    <message>
      <source>A second maze starts on line {at}.</source>
      <translation>Un second labyrinthe commence à la ligne {at}.</translation>
    </message>
    <message>
      <source>A single = stores a value, which cannot be done here: to compare, write ==.</source>
      <translation>Un seul = affecte une valeur, ce qui est impossible ici : pour comparer, écrivez ==.</translation>
    </message>
    <message>
      <source>A single value cannot be shared out among names: “x, y = …” needs a pair.</source>
      <translation>Une valeur seule ne se répartit pas entre des noms : « x, y = … » demande un couple.</translation>
    </message>
    <message>
      <source>A skeleton is limited to {limit} characters.</source>
      <translation>Un squelette est limité à {limit} caractères.</translation>
    </message>
    <message>
      <source>A solver is solve(maze), walk(robot), resoud(L), or a function of any name that takes a grid of 0 and 1, a start and a goal. A generator is generate(grid).</source>
      <translation>Un solveur est solve(maze), walk(robot), resoud(L), ou une fonction de n’importe quel nom qui prend une grille de 0 et de 1, un départ et un but. Un générateur est generate(grid).</translation>
    </message>
    <message>
      <source>A solver or a generator, held to a promise</source>
      <translation>Un solveur ou un générateur, tenu à une promesse</translation>
    </message>
    <message>
      <source>A solver that sees the map: solve</source>
      <translation>Un solveur qui voit le plan : solve</translation>
    </message>
    <message>
      <source>A square grid</source>
      <translation>Une grille carrée</translation>
    </message>
    <message>
      <source>A step {event} {where}, which its script does not explain.</source>
      <translation>Une étape {event} {where}, que son pseudo-code n’explique pas.</translation>
    </message>
    <message>
      <source>A study is still running. Stop it, and lose what it has measured?</source>
      <translation>Une étude est en cours. L’arrêter, et perdre ses mesures ?</translation>
    </message>
    <message>
      <source>A study needs a generator, a size and a seed at least.</source>
      <translation>Une étude demande au moins un générateur, une taille et une graine.</translation>
    </message>
    <message>
      <source>A test is a function with no parameter, such as test_2().</source>
      <translation>Un test est une fonction sans paramètre, comme test_2().</translation>
    </message>
    <message>
      <source>A tile must be a number, true, false or one character.</source>
      <translation>Une case doit être un nombre, true, false ou un seul caractère.</translation>
    </message>
    <message>
      <source>A title is limited to {title} characters, and a note to {note}.</source>
      <translation>Un titre est limité à {title} caractères, et une note à {note}.</translation>
    </message>
    <message>
      <source>A value here is None, which is what a function gives when it has no return.</source>
      <translation>Une valeur vaut ici None : c’est ce que renvoie une fonction sans return.</translation>
    </message>
    <message>
      <source>A wall is ahead, so it turns away from its hand.</source>
      <translation>Un mur est devant : il tourne du côté opposé à sa main.</translation>
    </message>
    <message>
      <source>A wall is ahead: turned {other_hand}, to face {heading}.</source>
      <translation>Un mur devant : virage à {other_hand}, cap {heading}.</translation>
    </message>
    <message>
      <source>A wall is ahead: turned {other_hand}. Counter {counter}.</source>
      <translation>Un mur devant : virage à {other_hand}. Compteur {counter}.</translation>
    </message>
    <message>
      <source>A whole number is needed here: 6 / 2 gives the float 3.0, while 6 // 2 gives 3.</source>
      <translation>Il faut ici un entier : 6 / 2 donne le flottant 3.0, alors que 6 // 2 donne 3.</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>Un mot</translation>
    </message>
    <message>
      <source>A worksheet of new mazes</source>
      <translation>Une fiche de labyrinthes</translation>
    </message>
    <message>
      <source>A worksheet's mazes are limited to {limit} cells a side.</source>
      <translation>Les labyrinthes d’une fiche sont limités à {limit} cellules de côté.</translation>
    </message>
    <message>
      <source>A zip of the whole class, or some programs and solutions</source>
      <translation>Le zip de toute la classe, ou quelques programmes et solutions</translation>
    </message>
    <message>
      <source>A&amp;bout Labyrinthe</source>
      <translation>À &amp;propos de Labyrinthe</translation>
    </message>
    <message>
      <source>A*</source>
      <translation>A*</translation>
    </message>
    <message>
      <source>A* as the course sets it. Its heap is a Tableau of values of φ, each of which holds x, y, c and h. A second Tableau, visite, holds the φ that each visited place came from.</source>
      <translation>A* tel que le cours le pose. Son tas est un Tableau de valeurs de φ, dont chacune contient x, y, c et h. Un second Tableau, visite, contient le φ d’où chaque position visitée a été atteinte.</translation>
    </message>
    <message>
      <source>A* finds a path whenever there is one</source>
      <translation>A* trouve un chemin dès qu’il en existe un</translation>
    </message>
    <message>
      <source>A* for open ground. It scans along straight lines and diagonals, and puts in its heap only the jump points: the few tiles where a cheapest path may have to turn.</source>
      <translation>A* pour terrain dégagé (jump point search). Il balaie en ligne droite et en diagonale, et ne met dans son tas que les points de saut : les rares cases où un chemin le moins cher peut devoir tourner.</translation>
    </message>
    <message>
      <source>A* for paths at any angle. A tile takes its parent's parent as its own if it sees it, so the path bends only at walls. It is never longer than the path of A* with 8 moves, though a shorter line may exist.</source>
      <translation>A* pour des chemins d’angle quelconque. Une case prend pour parent le parent de son parent si elle le voit : le chemin ne tourne donc qu’aux murs. Il n’est jamais plus long que celui d’A* à 8 déplacements, mais une ligne plus courte peut exister.</translation>
    </message>
    <message>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>Add a pane</source>
      <translation>Ajouter un volet</translation>
    </message>
    <message>
      <source>Add a scene</source>
      <translation>Ajouter une scène</translation>
    </message>
    <message>
      <source>Add an algorithm</source>
      <translation>Ajouter un algorithme</translation>
    </message>
    <message>
      <source>Add an algorithm with other options</source>
      <translation>Ajouter un algorithme avec d’autres options</translation>
    </message>
    <message>
      <source>Add loops</source>
      <translation>Ajout de boucles</translation>
    </message>
    <message>
      <source>Add the best paths at the end</source>
      <translation>Ajouter les meilleurs chemins à la fin</translation>
    </message>
    <message>
      <source>Add the number at the end, and let it rise</source>
      <translation>Ajouter le nombre à la fin, et le laisser monter</translation>
    </message>
    <message>
      <source>Added {tile} to the frontier: it touches the maze.</source>
      <translation>{tile} entre dans la frontière : elle touche le labyrinthe.</translation>
    </message>
    <message>
      <source>Added {tile} to the history. Its unvisited neighbours: {value}.</source>
      <translation>{tile} entre dans l’historique. Ses voisines non visitées : {value}.</translation>
    </message>
    <message>
      <source>After a line that ends with a colon, at least one line must start further to the right.</source>
      <translation>Après une ligne qui finit par deux-points, il faut au moins une ligne décalée vers la droite.</translation>
    </message>
    <message>
      <source>After its arrival: on {tile}, facing {heading}.</source>
      <translation>Après son arrivée : en {tile}, cap {heading}.</translation>
    </message>
    <message>
      <source>After its arrival: {reason}</source>
      <translation>Après son arrivée : {reason}</translation>
    </message>
    <message>
      <source>After {here}, the path enters {there}, which is a wall.</source>
      <translation>Après {here}, le chemin entre en {there}, qui est un mur.</translation>
    </message>
    <message>
      <source>After {tile}, the path leaves the maze.</source>
      <translation>Après {tile}, le chemin sort du labyrinthe.</translation>
    </message>
    <message>
      <source>Aldous-Broder</source>
      <translation>Aldous-Broder</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <translation>Algorithme</translation>
    </message>
    <message>
      <source>Algorithms side by side</source>
      <translation>Des algorithmes côte à côte</translation>
    </message>
    <message>
      <source>All panes advance together. A step is a place expanded, a move made or a wall changed.</source>
      <translation>Les volets avancent ensemble. Une étape est une position développée, un déplacement ou un mur modifié.</translation>
    </message>
    <message>
      <source>Always expands the place that is cheapest to reach, so it spreads evenly in every direction. It is A* without an estimate: as right, but it explores more.</source>
      <translation>Développe toujours la position la moins chère à atteindre, et s’étend donc dans toutes les directions. C’est A* sans estimation : aussi juste, mais il explore davantage.</translation>
    </message>
    <message>
      <source>Always expands the place that looks nearest to an exit, whatever it cost to get there. It is often quick, and easily lured into detours and traps.</source>
      <translation>Développe toujours la position qui semble la plus proche d’une sortie, quoi qu’il en ait coûté pour y arriver. Il est souvent rapide, mais se laisse attirer dans les détours et les pièges.</translation>
    </message>
    <message>
      <source>Always expands the place with the lowest c + h: c is the cost so far, which many books call g, and h is an estimate of the rest. The estimate is never too high, so the first path to reach an exit is the cheapest. A weight above 1 gives that up for speed.</source>
      <translation>Développe toujours la position de plus petit c + h : c est le coût déjà payé, souvent noté g, et h une estimation du reste. L’estimation n’est jamais trop haute, donc le premier chemin qui atteint une sortie est le moins cher. Un poids supérieur à 1 y renonce pour aller plus vite.</translation>
    </message>
    <message>
      <source>Always finds a path if there is one, though not always the shortest.</source>
      <translation>Trouve toujours un chemin s’il en existe un, mais pas toujours le plus court.</translation>
    </message>
    <message>
      <source>Always finds a reachable exit that is in or beside the outer wall.</source>
      <translation>Trouve toujours une sortie accessible située dans le mur extérieur ou contre lui.</translation>
    </message>
    <message>
      <source>Always finds the cheapest path.</source>
      <translation>Trouve toujours le chemin le moins cher.</translation>
    </message>
    <message>
      <source>Always finds the path with the fewest moves, whatever it costs.</source>
      <translation>Trouve toujours le chemin qui compte le moins de déplacements, quel que soit son coût.</translation>
    </message>
    <message>
      <source>An assignment in a folder…</source>
      <translation>Un devoir dans un dossier…</translation>
    </message>
    <message>
      <source>An assignment is a folder. Which one do you want a copy of, to start from?</source>
      <translation>Un devoir est un dossier. Lequel voulez-vous copier pour commencer le vôtre ?</translation>
    </message>
    <message>
      <source>An open field has {count} tiles a side at least.</source>
      <translation>Un terrain ouvert a au moins {count} cases de côté.</translation>
    </message>
    <message>
      <source>An outline must be a still PNG, JPEG, GIF, BMP or WebP picture.</source>
      <translation>Une silhouette doit être une image fixe PNG, JPEG, GIF, BMP ou WebP.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analyser</translation>
    </message>
    <message>
      <source>Analyse this maze now</source>
      <translation>Analyser ce labyrinthe maintenant</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analyse en cours…</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Another Folder…</source>
      <translation>Un autre dossier…</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Corrigé</translation>
    </message>
    <message>
      <source>Any file (*)</source>
      <translation>Tout fichier (*)</translation>
    </message>
    <message>
      <source>Any file, and let me say how to read it (*)</source>
      <translation>Tout fichier, en précisant comment le lire (*)</translation>
    </message>
    <message>
      <source>Any language, by its input and output: run</source>
      <translation>Tout langage, par son entrée et sa sortie : run</translation>
    </message>
    <message>
      <source>Any passage without a mark will do.</source>
      <translation>Tout passage sans marque convient.</translation>
    </message>
    <message>
      <source>Any shape, traced</source>
      <translation>Une forme libre, décalquée</translation>
    </message>
    <message>
      <source>Arrived at the exit {tile}.</source>
      <translation>Arrivée à la sortie {tile}.</translation>
    </message>
    <message>
      <source>As a grid of {width} x {height} tiles, the picture has {count} that are neither clearly wall nor clearly floor. Count its tiles again, with the outer wall, and remove any pointer or spot.</source>
      <translation>Lue comme une grille de {width} x {height} cases, l’image en a {count} qui ne sont nettement ni mur ni sol. Recomptez ses cases, avec le mur extérieur, et effacez tout pointeur ou toute tache.</translation>
    </message>
    <message>
      <source>As in a micromouse contest, the start is at the bottom left and the exits are the four centre cells.</source>
      <translation>Comme dans un concours de micromouse, le départ est en bas à gauche et les sorties sont les quatre cellules centrales.</translation>
    </message>
    <message>
      <source>As in pyamaze, the start is the bottom-right cell and the exit the top-left one.</source>
      <translation>Comme dans pyamaze, le départ est la cellule en bas à droite, et la sortie celle en haut à gauche.</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <source>As typed in a terminal</source>
      <translation>Comme dans un terminal</translation>
    </message>
    <message>
      <source>Asked: a path of the lowest cost from the start to an exit.</source>
      <translation>Consigne : un chemin de coût minimal, du départ à une sortie.</translation>
    </message>
    <message>
      <source>Asked: a path through any perfect maze.</source>
      <translation>Consigne : un chemin dans tout labyrinthe parfait.</translation>
    </message>
    <message>
      <source>Asked: a path to an exit beside the outer wall.</source>
      <translation>Consigne : un chemin vers une sortie située le long du mur extérieur.</translation>
    </message>
    <message>
      <source>Asked: a path with the fewest moves from the start to an exit.</source>
      <translation>Consigne : un chemin du départ à une sortie, avec le moins de déplacements possible.</translation>
    </message>
    <message>
      <source>Asked: any path from the start to an exit.</source>
      <translation>Consigne : un chemin quelconque, du départ à une sortie.</translation>
    </message>
    <message>
      <source>At 0 it follows no wall: it goes straight on for as long as it can.</source>
      <translation>À 0, il ne suit aucun mur : il va tout droit tant qu’il le peut.</translation>
    </message>
    <message>
      <source>At most {limit} files are checked at once.</source>
      <translation>On ne peut vérifier que {limit} fichiers à la fois.</translation>
    </message>
    <message>
      <source>Back on {tile}, facing {heading} again: this would go on for ever.</source>
      <translation>De retour en {tile}, de nouveau cap {heading} : cela durerait sans fin.</translation>
    </message>
    <message>
      <source>Back on {tile}, facing {heading}. Counter {counter}: no nearer to 0.</source>
      <translation>De retour en {tile}, cap {heading}. Compteur {counter} : il ne s’est pas rapproché de 0.</translation>
    </message>
    <message>
      <source>Back to the lesson</source>
      <translation>Revenir à la leçon</translation>
    </message>
    <message>
      <source>Backed out of {tile}: it has no unvisited neighbour left.</source>
      <translation>On quitte {tile} en reculant : toutes ses voisines sont visitées.</translation>
    </message>
    <message>
      <source>Began at {tile}, a random cell.</source>
      <translation>Début en {tile}, une cellule au hasard.</translation>
    </message>
    <message>
      <source>Began at {tile}, the middle cell.</source>
      <translation>Début en {tile}, la cellule du milieu.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Meilleur</translation>
    </message>
    <message>
      <source>Bidirectional</source>
      <translation>Bidirectionnel</translation>
    </message>
    <message>
      <source>Binary tree</source>
      <translation>Arbre binaire</translation>
    </message>
    <message>
      <source>Breadth-first</source>
      <translation>En largeur</translation>
    </message>
    <message>
      <source>Broke the wall {wall}, so that this set goes on in the next row.</source>
      <translation>On casse le mur {wall} : cet ensemble continue plus bas.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}, to join the new cell to the maze.</source>
      <translation>On casse le mur {wall}, pour relier la nouvelle cellule au labyrinthe.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}, towards a random unvisited neighbour.</source>
      <translation>On casse le mur {wall}, vers une voisine non visitée tirée au hasard.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}.</source>
      <translation>On casse le mur {wall}.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}: a dead end became a loop.</source>
      <translation>On casse le mur {wall} : une impasse devient une boucle.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}: its two cells were in different sets.</source>
      <translation>On casse le mur {wall} : il séparait deux ensembles différents.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}: north from a random cell, in a run of {value}.</source>
      <translation>On casse le mur {wall}, au hasard dans une série de {value}.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}: north or west, on a coin toss.</source>
      <translation>On casse le mur {wall} : nord ou ouest, à pile ou face.</translation>
    </message>
    <message>
      <source>Broke the wall {wall}: the run that began at {other} goes on eastwards.</source>
      <translation>On casse le mur {wall} : la série de {other} s’allonge.</translation>
    </message>
    <message>
      <source>Builds the maze row by row, knowing only which cells of the current row are already joined: those share a colour. It could go on downwards for ever.</source>
      <translation>Construit rangée par rangée, en sachant seulement quelles cellules de la rangée sont déjà reliées : elles ont la même couleur. Il pourrait descendre ainsi sans fin.</translation>
    </message>
    <message>
      <source>Builds walls instead of breaking them: it cuts an open field in two, leaves one door, and does the same to each half. Long straight walls give it away.</source>
      <translation>Bâtit des murs au lieu d’en casser : il coupe un terrain nu en deux, laisse une porte, et recommence dans chaque moitié. Ses longs murs droits le trahissent.</translation>
    </message>
    <message>
      <source>Built the wall {wall}. The door is {other_wall}.</source>
      <translation>On bâtit le mur {wall}. La porte est {other_wall}.</translation>
    </message>
    <message>
      <source>By chance, {tile} became a wall.</source>
      <translation>Le tirage au sort fait de {tile} un mur.</translation>
    </message>
    <message>
      <source>Call: {call}</source>
      <translation>Appel : {call}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cannot open a window, for want of a library that Qt needs: {cause}.</source>
      <translation>Impossible d’ouvrir une fenêtre, faute d’une bibliothèque dont Qt a besoin : {cause}.</translation>
    </message>
    <message>
      <source>Cannot open a window: there is no display. The commands in `labyrinthe --help` work without one.</source>
      <translation>Impossible d’ouvrir une fenêtre : il n’y a pas d’écran. Les commandes de `labyrinthe --help` s’en passent.</translation>
    </message>
    <message>
      <source>Cannot read {name}: it is not an ordinary file.</source>
      <translation>Impossible de lire {name} : ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
      <source>Cannot read {name}: {cause}.</source>
      <translation>Impossible de lire {name} : {cause}.</translation>
    </message>
    <message>
      <source>Cannot start {command}. {words}</source>
      <translation>Impossible de lancer {command}. {words}</translation>
    </message>
    <message>
      <source>Cannot write {name}: it is not an ordinary file.</source>
      <translation>Impossible d’écrire {name} : ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
      <source>Cannot write {name}: {cause}.</source>
      <translation>Impossible d’écrire {name} : {cause}.</translation>
    </message>
    <message>
      <source>Carried the wall on, to its next piece. The door is {other_wall}.</source>
      <translation>On prolonge le mur jusqu’au pan suivant. La porte est {other_wall}.</translation>
    </message>
    <message>
      <source>Carve a new maze</source>
      <translation>Creuser un nouveau labyrinthe</translation>
    </message>
    <message>
      <source>Cases passed: {passed} of {count}.</source>
      <translation>Cas réussis : {passed} sur {count}.</translation>
    </message>
    <message>
      <source>Caves</source>
      <translation>Grottes</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Cellules</translation>
    </message>
    <message>
      <source>Cells explored</source>
      <translation>Cellules explorées</translation>
    </message>
    <message>
      <source>Challenge: defeat the wall follower</source>
      <translation>Défi : mettre en échec le suiveur de mur</translation>
    </message>
    <message>
      <source>Challenge: make greedy pay double</source>
      <translation>Défi : faire payer double au glouton</translation>
    </message>
    <message>
      <source>Challenge: make it perfect with the fewest changes</source>
      <translation>Défi : le rendre parfait avec le moins de changements</translation>
    </message>
    <message>
      <source>Challenge: wind Pledge's counter to 8</source>
      <translation>Défi : pousser le compteur de Pledge jusqu’à 8</translation>
    </message>
    <message>
      <source>Chance may pick any entry that still has an unvisited neighbour.</source>
      <translation>Le hasard peut choisir toute entrée qui a encore une voisine non visitée.</translation>
    </message>
    <message>
      <source>Chance picks among the newest {n} entries, and drops those with no unvisited neighbour.</source>
      <translation>Le hasard choisit parmi les {n} entrées les plus récentes, et retire celles qui n’ont plus de voisine non visitée.</translation>
    </message>
    <message>
      <source>Change the maze. Undo brings it back</source>
      <translation>Modifier le labyrinthe. Annuler le rétablit</translation>
    </message>
    <message>
      <source>Change what was set</source>
      <translation>Changer ce qui était demandé</translation>
    </message>
    <message>
      <source>Cheapest path: {names}, cost {cost}</source>
      <translation>Chemin le moins cher : {names}, coût {cost}</translation>
    </message>
    <message>
      <source>Cheapest so far: {names}, cost {cost}</source>
      <translation>Le moins cher pour l’instant : {names}, coût {cost}</translation>
    </message>
    <message>
      <source>Chebyshev</source>
      <translation>Tchebychev</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Vérifier</translation>
    </message>
    <message>
      <source>Check the walls that were found in the picture.</source>
      <translation>Vérifiez les murs trouvés dans l’image.</translation>
    </message>
    <message>
      <source>Check them all</source>
      <translation>Les vérifier tous</translation>
    </message>
    <message>
      <source>Check tries the program on many more mazes.</source>
      <translation>« Vérifier » essaie le programme sur bien d’autres labyrinthes.</translation>
    </message>
    <message>
      <source>Checked: {done} of {count}. With a fault: {faulty}.</source>
      <translation>Vérifiés : {done} sur {count}. En erreur : {faulty}.</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Vérification</translation>
    </message>
    <message>
      <source>Checking runs the tests in {name}. They can do all that you can on this computer.</source>
      <translation>La vérification lance les tests de {name}. Ils peuvent faire tout ce que vous pouvez faire sur cet ordinateur.</translation>
    </message>
    <message>
      <source>Choose a folder for your work</source>
      <translation>Choisir un dossier pour votre travail</translation>
    </message>
    <message>
      <source>Choose a function</source>
      <translation>Choisir une fonction</translation>
    </message>
    <message>
      <source>Choose a picture for the outline</source>
      <translation>Choisir une image pour la silhouette</translation>
    </message>
    <message>
      <source>Choose a printer</source>
      <translation>Choisir une imprimante</translation>
    </message>
    <message>
      <source>Choose a solver and press Solve, or draw on the maze.</source>
      <translation>Choisissez un algorithme et cliquez sur Résoudre, ou dessinez sur le labyrinthe.</translation>
    </message>
    <message>
      <source>Choose a solver, and guess each of its choices.</source>
      <translation>Choisissez un algorithme de résolution, et devinez chacun de ses choix.</translation>
    </message>
    <message>
      <source>Choose other lines or other meanings, or mend the file.</source>
      <translation>Choisissez d’autres lignes ou d’autres significations, ou corrigez le fichier.</translation>
    </message>
    <message>
      <source>Choose the assignment's folder</source>
      <translation>Choisir le dossier du devoir</translation>
    </message>
    <message>
      <source>Choose the folder</source>
      <translation>Choisir le dossier</translation>
    </message>
    <message>
      <source>Choose the hand-ins</source>
      <translation>Choisir les rendus</translation>
    </message>
    <message>
      <source>Choose where to put the copy</source>
      <translation>Choisir où placer la copie</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Classic races</source>
      <translation>Courses classiques</translation>
    </message>
    <message>
      <source>Cleared {tile}, inside the room.</source>
      <translation>{tile} est dégagée, à l’intérieur de la salle.</translation>
    </message>
    <message>
      <source>Clears rooms that do not touch, joins everything with Kruskal's algorithm, then fills most dead ends back in. What remains is a dungeon of halls and corridors.</source>
      <translation>Dégage des salles séparées, relie le tout avec l’algorithme de Kruskal, puis rebouche la plupart des impasses. Il reste un donjon de salles et de couloirs.</translation>
    </message>
    <message>
      <source>Click a case to see where it fails</source>
      <translation>Cliquez sur un cas pour voir où il échoue</translation>
    </message>
    <message>
      <source>Click a number to run until that line</source>
      <translation>Cliquez sur un numéro pour exécuter jusqu’à cette ligne</translation>
    </message>
    <message>
      <source>Click a row or a case to read its diagnosis.</source>
      <translation>Cliquez sur une ligne ou sur un cas pour lire son diagnostic.</translation>
    </message>
    <message>
      <source>Click the exit.</source>
      <translation>Cliquez sur la sortie.</translation>
    </message>
    <message>
      <source>Click the place, then set the counter.</source>
      <translation>Cliquez sur la position, puis réglez le compteur.</translation>
    </message>
    <message>
      <source>Click the start.</source>
      <translation>Cliquez sur le départ.</translation>
    </message>
    <message>
      <source>Click to add or remove an exit</source>
      <translation>Cliquez pour ajouter ou retirer une sortie</translation>
    </message>
    <message>
      <source>Click to place an end. Drag to crop.</source>
      <translation>Cliquez pour placer le départ ou la sortie. Faites glisser pour rogner.</translation>
    </message>
    <message>
      <source>Click to place the start</source>
      <translation>Cliquez pour placer le départ</translation>
    </message>
    <message>
      <source>Click where it should be, with Terrain ▸ Exit.</source>
      <translation>Cliquez là où elle doit être, avec Terrain ▸ Sortie.</translation>
    </message>
    <message>
      <source>Click where it should be, with Terrain ▸ Start.</source>
      <translation>Cliquez là où il doit être, avec Terrain ▸ Départ.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Close (Esc)</source>
      <translation>Fermer (Échap)</translation>
    </message>
    <message>
      <source>Close the lesson</source>
      <translation>Fermer la leçon</translation>
    </message>
    <message>
      <source>Close without printing</source>
      <translation>Fermer sans imprimer</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Coder</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <source>Colour each place by its distance from the start</source>
      <translation>Colorer chaque position selon sa distance au départ</translation>
    </message>
    <message>
      <source>Colours are walls</source>
      <translation>Les couleurs sont des murs</translation>
    </message>
    <message>
      <source>Colour…</source>
      <translation>Couleur…</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>Commande</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <source>Consult</source>
      <translation>Consulter</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>Contenu</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Cost to an exit: noted g {g}, best way rhs {rhs}</source>
      <translation>Coût jusqu’à une sortie : noté g {g}, meilleur trajet rhs {rhs}</translation>
    </message>
    <message>
      <source>Cost: {cost}.</source>
      <translation>Coût : {cost}.</translation>
    </message>
    <message>
      <source>Costliest path: {names}, cost {cost}.</source>
      <translation>Chemin le plus cher : {names}, coût {cost}.</translation>
    </message>
    <message>
      <source>Costs</source>
      <translation>Coûts</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>Comptée en</translation>
    </message>
    <message>
      <source>Counted in cells</source>
      <translation>Compté en cellules</translation>
    </message>
    <message>
      <source>Counted in cells, the best path costs {cost}.</source>
      <translation>Compté en cellules, le meilleur chemin coûte {cost}.</translation>
    </message>
    <message>
      <source>Counted in cells, this path costs {cost}.</source>
      <translation>Compté en cellules, ce chemin coûte {cost}.</translation>
    </message>
    <message>
      <source>Counted in tiles</source>
      <translation>Compté en cases</translation>
    </message>
    <message>
      <source>Counted in tiles, this path costs {cost}.</source>
      <translation>Compté en cases, ce chemin coûte {cost}.</translation>
    </message>
    <message>
      <source>Counter</source>
      <translation>Compteur</translation>
    </message>
    <message>
      <source>Crashed</source>
      <translation>Erreur</translation>
    </message>
    <message>
      <source>Crop</source>
      <translation>Rognage</translation>
    </message>
    <message>
      <source>Cuts each row into runs, and opens each run to the north once. The top row is one corridor, and the way up to it never turns back south.</source>
      <translation>Découpe chaque rangée en séries, et ouvre chaque série une fois vers le nord. La rangée du haut est un seul couloir, et le chemin qui y monte ne redescend jamais.</translation>
    </message>
    <message>
      <source>D* Lite</source>
      <translation>D* Lite</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Dead ends</source>
      <translation>Impasses</translation>
    </message>
    <message>
      <source>Dead ends %</source>
      <translation>Impasses %</translation>
    </message>
    <message>
      <source>Dead ends: from {low} % to {high} % of the cells</source>
      <translation>Impasses : de {low} % à {high} % des cellules</translation>
    </message>
    <message>
      <source>Dead-end fill</source>
      <translation>Comblement</translation>
    </message>
    <message>
      <source>Deleted {tile}, with the stretch that leaves {other} and returns to it.</source>
      <translation>{tile} est supprimée, avec le tronçon qui part de {other} et y revient.</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Densité</translation>
    </message>
    <message>
      <source>Depth-first</source>
      <translation>En profondeur</translation>
    </message>
    <message>
      <source>Depth-first search goes deep, and backs out of each dead end that it meets.</source>
      <translation>Le parcours en profondeur s’enfonce, et recule à chaque impasse qu’il rencontre.</translation>
    </message>
    <message>
      <source>Diagonal moves are for tiles, and not for cells with thin walls.</source>
      <translation>Les diagonales sont réservées aux cases, et non aux cellules à murs fins.</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Difficulté</translation>
    </message>
    <message>
      <source>Dijkstra</source>
      <translation>Dijkstra</translation>
    </message>
    <message>
      <source>Dijkstra · A*</source>
      <translation>Dijkstra · A*</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Discard All</source>
      <translation>Tout abandonner</translation>
    </message>
    <message>
      <source>Distribution: each dot is a maze, which a click opens. The box is the middle half.</source>
      <translation>Distribution : chaque point est un labyrinthe, qu’un clic ouvre. La boîte va du 1er au 3e quartile.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>Done at step {work}</source>
      <translation>Terminé à l’étape {work}</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <source>Drag over the picture to keep only the maze.</source>
      <translation>Tracez un cadre sur l’image pour ne garder que le labyrinthe.</translation>
    </message>
    <message>
      <source>Drag to draw walls. The right button erases</source>
      <translation>Glissez pour tracer des murs. Le bouton droit efface</translation>
    </message>
    <message>
      <source>Drag to move the view, the start or an exit</source>
      <translation>Faites glisser la vue, le départ ou une sortie</translation>
    </message>
    <message>
      <source>Draw an arrow from each place to the one that the search reached it from</source>
      <translation>Tracer une flèche de chaque position vers celle d’où la recherche l’a atteinte</translation>
    </message>
    <message>
      <source>Draw another seed</source>
      <translation>Tirer une autre graine</translation>
    </message>
    <message>
      <source>Draw on the maze, and the path follows.</source>
      <translation>Dessinez sur le labyrinthe : le chemin s’adapte.</translation>
    </message>
    <message>
      <source>Draw the cheapest path beside this one</source>
      <translation>Tracer le chemin le moins cher à côté de celui-ci</translation>
    </message>
    <message>
      <source>Drawing the path.</source>
      <translation>Tracé du chemin.</translation>
    </message>
    <message>
      <source>Dropped {tile} from the history: it has no unvisited neighbour left.</source>
      <translation>{tile} sort de l’historique : toutes ses voisines sont visitées.</translation>
    </message>
    <message>
      <source>Dropped {tile} from the queue: nothing is reused.</source>
      <translation>{tile} est retirée de la file : rien n’est réutilisé.</translation>
    </message>
    <message>
      <source>Drops walls at random on an open field. A route to the exit is reserved first, so the maze can be solved at any density. It is full of loops and islands.</source>
      <translation>Sème des murs au hasard sur un terrain nu. Un trajet vers la sortie est réservé d’abord, si bien qu’il y a une solution à toute densité. Le résultat est plein de boucles et d’îlots.</translation>
    </message>
    <message>
      <source>Dug {tile}, to join a corner to the cavern.</source>
      <translation>{tile} est creusée, pour relier un coin à la caverne.</translation>
    </message>
    <message>
      <source>E&amp;xplain</source>
      <translation>E&amp;xpliquer</translation>
    </message>
    <message>
      <source>E&amp;xport</source>
      <translation>E&amp;xporter</translation>
    </message>
    <message>
      <source>EOFError: it called input(), but nobody can type to it here.</source>
      <translation>EOFError : il a appelé input(), mais personne ne peut lui répondre ici.</translation>
    </message>
    <message>
      <source>Each box is a place with its priority. Hover over one to find it on the maze.</source>
      <translation>Chaque boîte porte une position et sa priorité. Survolez-la pour la voir dans le labyrinthe.</translation>
    </message>
    <message>
      <source>Each cell opens to the north or to the west, on a coin toss. It is the simplest generator, and the most biased: two sides are straight corridors, and paths run diagonally.</source>
      <translation>Chaque cellule s’ouvre au nord ou à l’ouest, à pile ou face. C’est le générateur le plus simple et le plus biaisé : deux côtés sont des couloirs droits, et les chemins filent en diagonale.</translation>
    </message>
    <message>
      <source>Each file or folder in it is one student's</source>
      <translation>Chacun de ses fichiers ou dossiers est le rendu d’un élève</translation>
    </message>
    <message>
      <source>Each number is floor with that cost</source>
      <translation>Chaque nombre est du sol qui a ce coût</translation>
    </message>
    <message>
      <source>Each statement must list the same exercises, each once.</source>
      <translation>Chaque énoncé doit donner les mêmes exercices, une fois chacun.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eller</source>
      <translation>Eller</translation>
    </message>
    <message>
      <source>Endless</source>
      <translation>Sans fin</translation>
    </message>
    <message>
      <source>English</source>
      <translation>English</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Estimation</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>euclidienne</translation>
    </message>
    <message>
      <source>Every cell starts as a set of its own. Walls are tried in random order, and fall only between different sets, so no loop can ever form. Each set has its colour.</source>
      <translation>Chaque cellule forme d’abord son propre ensemble. Les murs sont essayés au hasard et ne tombent qu’entre deux ensembles différents : aucune boucle ne peut se former. Chaque ensemble a sa couleur.</translation>
    </message>
    <message>
      <source>Every path costs {cost}</source>
      <translation>Tous les chemins coûtent {cost}</translation>
    </message>
    <message>
      <source>Every problem has an end in a wall, or its start on its goal.</source>
      <translation>Chaque problème a une extrémité dans un mur, ou son départ sur son but.</translation>
    </message>
    <message>
      <source>Excess</source>
      <translation>Écart</translation>
    </message>
    <message>
      <source>Excess %</source>
      <translation>Écart %</translation>
    </message>
    <message>
      <source>Exchange Them</source>
      <translation>Les échanger</translation>
    </message>
    <message>
      <source>Exercise {name}: {remark}</source>
      <translation>Exercice {name} : {remark}</translation>
    </message>
    <message>
      <source>Exercise: write a program</source>
      <translation>Exercice : écrire un programme</translation>
    </message>
    <message>
      <source>Exit</source>
      <translation>Sortie</translation>
    </message>
    <message>
      <source>Exits</source>
      <translation>Sorties</translation>
    </message>
    <message>
      <source>Exits by the outer wall</source>
      <translation>Sorties le long de l’enceinte</translation>
    </message>
    <message>
      <source>Expected: {value}</source>
      <translation>Attendu : {value}</translation>
    </message>
    <message>
      <source>Exploration / backtracker</source>
      <translation>Exploration / backtracker</translation>
    </message>
    <message>
      <source>Exploration table</source>
      <translation>Tableau de l’exploration</translation>
    </message>
    <message>
      <source>Explored</source>
      <translation>Explorées</translation>
    </message>
    <message>
      <source>Explored, step by step</source>
      <translation>Explorées, étape par étape</translation>
    </message>
    <message>
      <source>Export a &amp;Handout…</source>
      <translation>Exporter un pol&amp;ycopié…</translation>
    </message>
    <message>
      <source>Export a handout</source>
      <translation>Exporter un polycopié</translation>
    </message>
    <message>
      <source>Export a picture</source>
      <translation>Exporter une image</translation>
    </message>
    <message>
      <source>Export an animation</source>
      <translation>Exporter une animation</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Export en cours…</translation>
    </message>
    <message>
      <source>F5 runs and checks</source>
      <translation>F5 lance et vérifie</translation>
    </message>
    <message>
      <source>Facing {heading}.</source>
      <translation>Cap {heading}.</translation>
    </message>
    <message>
      <source>Facing {heading}. Counter {counter}</source>
      <translation>Cap {heading}. Compteur {counter}</translation>
    </message>
    <message>
      <source>Failing mazes: {count}.</source>
      <translation>Labyrinthes en échec : {count}.</translation>
    </message>
    <message>
      <source>Fewer columns</source>
      <translation>Moins de colonnes</translation>
    </message>
    <message>
      <source>Fewer options</source>
      <translation>Moins d’options</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Le moins de déplacements</translation>
    </message>
    <message>
      <source>Fewest: {fewest}. Most: {most}.</source>
      <translation>Le moins : {fewest}. Le plus : {most}.</translation>
    </message>
    <message>
      <source>Filled {tile}, which led nowhere.</source>
      <translation>{tile} est rebouchée : elle ne menait nulle part.</translation>
    </message>
    <message>
      <source>Filled {tile}: it has only one way out, so no path goes through it.</source>
      <translation>{tile} est comblée : elle n’a qu’une issue, donc aucun chemin n’y passe.</translation>
    </message>
    <message>
      <source>Filled {tile}: it was cut off from the largest cavern.</source>
      <translation>{tile} est comblée : elle était coupée de la plus grande caverne.</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>Find &amp;Next</source>
      <translation>Occurrence &amp;suivante</translation>
    </message>
    <message>
      <source>Find &amp;Previous</source>
      <translation>Occurrence &amp;précédente</translation>
    </message>
    <message>
      <source>Find a maze that defeats it</source>
      <translation>Le mettre en échec</translation>
    </message>
    <message>
      <source>Find the cells, and count moves in them</source>
      <translation>Trouver les cellules, et compter les déplacements de l’une à l’autre</translation>
    </message>
    <message>
      <source>Find the cheapest way. A step costs {floor}, but {trap} onto spikes, {dark} onto a moon and {secret} onto a star.</source>
      <translation>Trouvez le chemin le moins cher. Un déplacement coûte {floor}, mais {trap} sur des pics, {dark} sur une lune et {secret} sur une étoile.</translation>
    </message>
    <message>
      <source>Find the cheapest way. The browner the ground, the more a step onto it costs.</source>
      <translation>Trouvez le chemin le moins cher. Plus le sol est brun, plus un déplacement y coûte cher.</translation>
    </message>
    <message>
      <source>Find the next one (F3)</source>
      <translation>Occurrence suivante (F3)</translation>
    </message>
    <message>
      <source>Find the previous one (Shift+F3)</source>
      <translation>Occurrence précédente (Maj+F3)</translation>
    </message>
    <message>
      <source>Find the way from the start to the exit.</source>
      <translation>Trouvez le chemin du départ à la sortie.</translation>
    </message>
    <message>
      <source>Find the way to the exit. You may go straight under the bridges.</source>
      <translation>Trouvez le chemin de la sortie. On peut passer tout droit sous les ponts.</translation>
    </message>
    <message>
      <source>Find your way to the exit</source>
      <translation>Trouvez la sortie</translation>
    </message>
    <message>
      <source>Finished first: {names}, at step {work}</source>
      <translation>Premier arrivé : {names}, à l’étape {work}</translation>
    </message>
    <message>
      <source>First difference</source>
      <translation>Première différence</translation>
    </message>
    <message>
      <source>Fit the Size</source>
      <translation>Adapter la taille</translation>
    </message>
    <message>
      <source>Fit the maze in the window</source>
      <translation>Ajuster le labyrinthe à la fenêtre</translation>
    </message>
    <message>
      <source>Flood fill</source>
      <translation>Inondation</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Dossier</translation>
    </message>
    <message>
      <source>Follow the walls as they are drawn, and count moves in pixels</source>
      <translation>Suivre les murs tels qu’ils sont dessinés, et compter les déplacements en pixels</translation>
    </message>
    <message>
      <source>Following its path…</source>
      <translation>Lecture de son chemin…</translation>
    </message>
    <message>
      <source>For most of that time, it neither moved nor turned.</source>
      <translation>Pendant presque tout ce temps, il n’a ni avancé ni tourné.</translation>
    </message>
    <message>
      <source>For the reasons and the remarks, add -o FOLDER.</source>
      <translation>Pour les explications et les remarques, ajoutez -o DOSSIER.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Found a cheaper way to {tile}: c is now {value}.</source>
      <translation>Un accès moins cher à {tile} : c vaut maintenant {value}.</translation>
    </message>
    <message>
      <source>Found a path ({length}) after exploring {share} % of the maze. {promise}</source>
      <translation>Chemin trouvé ({length}) après avoir exploré {share} % du labyrinthe. {promise}</translation>
    </message>
    <message>
      <source>Four picks, consulted at every step</source>
      <translation>Les quatre choix, consultés à chaque étape</translation>
    </message>
    <message>
      <source>Four picks, consulted when stuck</source>
      <translation>Les quatre choix, consultés en cas de blocage</translation>
    </message>
    <message>
      <source>Français</source>
      <translation>Français</translation>
    </message>
    <message>
      <source>From small mazes up to this size, the easiest first</source>
      <translation>De petits labyrinthes jusqu’à cette taille, le plus facile d’abord</translation>
    </message>
    <message>
      <source>From which cell of the history does it resume?</source>
      <translation>De quelle cellule de l’historique repart-il ?</translation>
    </message>
    <message>
      <source>From which cell of the history might it resume?</source>
      <translation>De quelle cellule de l’historique peut-il repartir ?</translation>
    </message>
    <message>
      <source>From {tile}, the best way to an exit now costs {value} (rhs). The place stays in the queue.</source>
      <translation>Depuis {tile}, le meilleur trajet vers une sortie coûte maintenant {value} (rhs). Elle reste dans la file.</translation>
    </message>
    <message>
      <source>From {tile}, the best way to an exit now costs {value} (rhs). The robot's note (g) is out of date, so the place joins the queue.</source>
      <translation>Depuis {tile}, le meilleur trajet vers une sortie coûte maintenant {value} (rhs). Le coût noté (g) est périmé : elle entre dans la file.</translation>
    </message>
    <message>
      <source>Functions</source>
      <translation>Fonctions</translation>
    </message>
    <message>
      <source>GENERATE ▸</source>
      <translation>GÉNÉRER ▸</translation>
    </message>
    <message>
      <source>GENERATE ▾</source>
      <translation>GÉNÉRER ▾</translation>
    </message>
    <message>
      <source>GENERATORS</source>
      <translation>GÉNÉRATEURS</translation>
    </message>
    <message>
      <source>Generate</source>
      <translation>Générer</translation>
    </message>
    <message>
      <source>Generate or solve a maze, and each step is explained here.</source>
      <translation>Générez ou résolvez un labyrinthe : chaque étape sera expliquée ici.</translation>
    </message>
    <message>
      <source>Generating…</source>
      <translation>Génération…</translation>
    </message>
    <message>
      <source>Generation ms</source>
      <translation>Génération ms</translation>
    </message>
    <message>
      <source>Generators</source>
      <translation>Générateurs</translation>
    </message>
    <message>
      <source>Give a command after “{prefix}:”.</source>
      <translation>Indiquez une commande après « {prefix}: ».</translation>
    </message>
    <message>
      <source>Give this answer</source>
      <translation>Donner cette réponse</translation>
    </message>
    <message>
      <source>Give this scene the maze, the algorithms, the step and the view now shown</source>
      <translation>Donner à cette scène le labyrinthe, les algorithmes, l’étape et la vue affichés</translation>
    </message>
    <message>
      <source>Go &amp;To</source>
      <translation>A&amp;ller</translation>
    </message>
    <message>
      <source>Go On</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Go back one line (F7)</source>
      <translation>Revenir d’une ligne (F7)</translation>
    </message>
    <message>
      <source>Go back to the first heap</source>
      <translation>Revenir au tas de départ</translation>
    </message>
    <message>
      <source>Go back to the first question</source>
      <translation>Revenir à la première question</translation>
    </message>
    <message>
      <source>Go back to the marks</source>
      <translation>Revenir aux notes</translation>
    </message>
    <message>
      <source>Go back to the start</source>
      <translation>Revenir au départ</translation>
    </message>
    <message>
      <source>Go on with your work in {name}?</source>
      <translation>Continuer votre travail dans {name} ?</translation>
    </message>
    <message>
      <source>Go to the next step at which the robot sees what it did not expect</source>
      <translation>Aller à la prochaine étape où le robot voit ce qu’il n’attendait pas</translation>
    </message>
    <message>
      <source>Goes as far as it can, and backs up only at a dead end. Its stack is always a path from the start, though in open ground it can be a very long one.</source>
      <translation>Va aussi loin que possible, et ne recule que dans une impasse. Sa pile est toujours un chemin depuis le départ, parfois très long en terrain ouvert.</translation>
    </message>
    <message>
      <source>Got: {value}</source>
      <translation>Obtenu : {value}</translation>
    </message>
    <message>
      <source>GraphML graph, for networkx or Gephi</source>
      <translation>Graphe GraphML, pour networkx ou Gephi</translation>
    </message>
    <message>
      <source>Greedy</source>
      <translation>Glouton</translation>
    </message>
    <message>
      <source>Greedy · A*</source>
      <translation>Glouton · A*</translation>
    </message>
    <message>
      <source>Grows outwards like a crystal, each time attaching a random cell of its frontier. The maze has many short dead ends, and a fairly direct solution.</source>
      <translation>Grandit comme un cristal, en rattachant chaque fois une cellule de sa frontière prise au hasard. Le labyrinthe a beaucoup d’impasses courtes, et une solution assez directe.</translation>
    </message>
    <message>
      <source>Guess each choice before the algorithm makes it</source>
      <translation>Devinez chaque choix avant que l’algorithme ne le fasse</translation>
    </message>
    <message>
      <source>Half of these mazes have no path, and the program must say so.</source>
      <translation>La moitié de ces labyrinthes n’ont aucun chemin, et le programme doit le dire.</translation>
    </message>
    <message>
      <source>Halfway: the left hand is lost, but the right still gets out.</source>
      <translation>À mi-chemin : la main gauche est perdue, mais la droite sort encore.</translation>
    </message>
    <message>
      <source>Halfway: the right hand is lost, but the left still gets out.</source>
      <translation>À mi-chemin : la main droite est perdue, mais la gauche sort encore.</translation>
    </message>
    <message>
      <source>Hand</source>
      <translation>Main</translation>
    </message>
    <message>
      <source>Hand-ins</source>
      <translation>Rendus</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Cap</translation>
    </message>
    <message>
      <source>Heading and turn counter</source>
      <translation>Cap et compteur de virages</translation>
    </message>
    <message>
      <source>Heart</source>
      <translation>Cœur</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Carte de chaleur</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Here (0, 0) is the bottom left and moves go four ways by default. In the Moving AI benchmarks it is the top left and they go eight.</source>
      <translation>Ici, (0, 0) est en bas à gauche et l’on se déplace par défaut dans quatre directions. Dans les tests de Moving AI, il est en haut à gauche et il y a huit directions.</translation>
    </message>
    <message>
      <source>Here is the best guess: correct it, or open it.</source>
      <translation>Voici la lecture la plus probable : corrigez-la ou ouvrez-la.</translation>
    </message>
    <message>
      <source>Hexagonal</source>
      <translation>Hexagonal</translation>
    </message>
    <message>
      <source>Hexagonal cells, with six sides</source>
      <translation>Des cellules hexagonales, à six côtés</translation>
    </message>
    <message>
      <source>Hide the best</source>
      <translation>Masquer le meilleur</translation>
    </message>
    <message>
      <source>Hide the maze, but for the corridors looked down</source>
      <translation>Cacher le labyrinthe, sauf les couloirs déjà aperçus</translation>
    </message>
    <message>
      <source>How faint a line may be and still be a wall</source>
      <translation>Jusqu’à quel point un trait pâle compte comme un mur</translation>
    </message>
    <message>
      <source>How far the check has come</source>
      <translation>Avancement de la vérification</translation>
    </message>
    <message>
      <source>How it talks to Labyrinthe</source>
      <translation>Sa façon de dialoguer avec Labyrinthe</translation>
    </message>
    <message>
      <source>How it works</source>
      <translation>Fonctionnement</translation>
    </message>
    <message>
      <source>How long the animation lasts</source>
      <translation>La durée de l’animation</translation>
    </message>
    <message>
      <source>How many exits there are in all</source>
      <translation>Le nombre total de sorties</translation>
    </message>
    <message>
      <source>How many mazes go on a page</source>
      <translation>Le nombre de labyrinthes par page</translation>
    </message>
    <message>
      <source>How many mazes of each kind and size</source>
      <translation>Le nombre de labyrinthes par sorte et par taille</translation>
    </message>
    <message>
      <source>How many mazes there are</source>
      <translation>Le nombre de labyrinthes</translation>
    </message>
    <message>
      <source>How many of the newest entries to pick among</source>
      <translation>Parmi combien des entrées les plus récentes choisir</translation>
    </message>
    <message>
      <source>How many rings lie around the centre</source>
      <translation>Le nombre d’anneaux autour du centre</translation>
    </message>
    <message>
      <source>How many times the rock is smoothed</source>
      <translation>Combien de fois la roche est lissée</translation>
    </message>
    <message>
      <source>How much is worked out</source>
      <translation>L’avancement du calcul</translation>
    </message>
    <message>
      <source>How much of the study is done</source>
      <translation>L’avancement de l’étude</translation>
    </message>
    <message>
      <source>How the distance to the nearest exit is measured. Auto is Manhattan, or octile with diagonal moves</source>
      <translation>La façon de mesurer la distance à la sortie la plus proche. Auto vaut Manhattan, ou octile avec des diagonales</translation>
    </message>
    <message>
      <source>How thick the walls are</source>
      <translation>L’épaisseur des murs</translation>
    </message>
    <message>
      <source>Hunt-and-kill</source>
      <translation>Traque (hunt-and-kill)</translation>
    </message>
    <message>
      <source>If the picture is of square tiles, count them.</source>
      <translation>Si l’image est faite de cases carrées, comptez-les.</translation>
    </message>
    <message>
      <source>Illegal path</source>
      <translation>Chemin interdit</translation>
    </message>
    <message>
      <source>Import {name}</source>
      <translation>Importer {name}</translation>
    </message>
    <message>
      <source>In black and white, amber is the darker grey.</source>
      <translation>En noir et blanc, l’ambre est le gris le plus foncé.</translation>
    </message>
    <message>
      <source>In the pictures, D is the start and S is an exit.</source>
      <translation>Sur les dessins, D est le départ et S une sortie.</translation>
    </message>
    <message>
      <source>Islands</source>
      <translation>Îlots</translation>
    </message>
    <message>
      <source>It asks for an item that is not there: an empty list has none, and the last of n items has the index n − 1.</source>
      <translation>L’élément demandé n’existe pas : une liste vide n’en a aucun, et le dernier de n éléments a l’indice n − 1.</translation>
    </message>
    <message>
      <source>It asks for the neighbours of {tile}.</source>
      <translation>Il demande les voisins de {tile}.</translation>
    </message>
    <message>
      <source>It called exit() instead of returning.</source>
      <translation>Il a appelé exit() au lieu de renvoyer un résultat.</translation>
    </message>
    <message>
      <source>It calls exit().</source>
      <translation>Elle appelle exit().</translation>
    </message>
    <message>
      <source>It chooses at random, so no guess is better than another.</source>
      <translation>Il choisit au hasard : aucune réponse ne vaut mieux qu’une autre.</translation>
    </message>
    <message>
      <source>It costs {cost}.</source>
      <translation>Il coûte {cost}.</translation>
    </message>
    <message>
      <source>It divides by zero, as when the number after a /, a // or a % is 0.</source>
      <translation>C’est une division par zéro, comme quand le nombre qui suit un /, un // ou un % vaut 0.</translation>
    </message>
    <message>
      <source>It ended abruptly, with exit status {status}.</source>
      <translation>Il s’est arrêté brusquement, avec le code de sortie {status}.</translation>
    </message>
    <message>
      <source>It ended without giving a result.</source>
      <translation>Il s’est terminé sans donner de résultat.</translation>
    </message>
    <message>
      <source>It explored {tile} {count} times. Mark a place as seen as soon as it is reached or queued, and skip the places that are marked.</source>
      <translation>Il a exploré {tile} {count} fois. Marquez une position comme vue dès qu’elle est atteinte ou mise en file, et ignorez les positions marquées.</translation>
    </message>
    <message>
      <source>It explores {tile}.</source>
      <translation>Il explore {tile}.</translation>
    </message>
    <message>
      <source>It follows its plan to {tile}. The rest should cost {value}.</source>
      <translation>Il suit son plan jusqu’à {tile}. Le reste devrait coûter {value}.</translation>
    </message>
    <message>
      <source>It gives no path, though there is one.</source>
      <translation>Il ne donne aucun chemin, alors qu’il en existe un.</translation>
    </message>
    <message>
      <source>It gives no path. It prints “{line}”, but each tile of a path is a line “X Y”.</source>
      <translation>Il ne donne aucun chemin. Il affiche « {line} », or chaque case d’un chemin est une ligne « X Y ».</translation>
    </message>
    <message>
      <source>It gives up, though there is a path.</source>
      <translation>Il abandonne, alors qu’un chemin existe.</translation>
    </message>
    <message>
      <source>It goes on from the deepest place that has an unvisited neighbour.</source>
      <translation>Il repart de la position la plus profonde qui a une voisine non visitée.</translation>
    </message>
    <message>
      <source>It goes round a wall that leads to no exit, though there is a path.</source>
      <translation>Il tourne le long d’un mur qui ne mène à aucune sortie, alors qu’un chemin existe.</translation>
    </message>
    <message>
      <source>It had long stopped exploring.</source>
      <translation>Il n’explorait plus depuis longtemps.</translation>
    </message>
    <message>
      <source>It has already finished.</source>
      <translation>Il a déjà terminé.</translation>
    </message>
    <message>
      <source>It has reached an exit, which settles the verdict. It goes on.</source>
      <translation>Il a atteint une sortie, ce qui fixe le verdict. Il continue.</translation>
    </message>
    <message>
      <source>It has reached the exit {tile}.</source>
      <translation>Il a atteint la sortie {tile}.</translation>
    </message>
    <message>
      <source>It holds nothing that can be checked for this exercise, only {names}.</source>
      <translation>Ce rendu ne contient rien de vérifiable pour cet exercice, seulement {names}.</translation>
    </message>
    <message>
      <source>It is a drawing of a maze, but a program that solves mazes was set. To mark drawings, give the maze that was set, or no promise.</source>
      <translation>C’est le dessin d’un labyrinthe, alors qu’un programme de résolution était demandé. Pour corriger des dessins, indiquez le labyrinthe donné, ou n’imposez aucune garantie.</translation>
    </message>
    <message>
      <source>It is a micromouse for mms</source>
      <translation>C’est une micro-souris pour mms</translation>
    </message>
    <message>
      <source>It is drawn on another maze: {difference}.</source>
      <translation>Le chemin est tracé sur un autre labyrinthe : {difference}.</translation>
    </message>
    <message>
      <source>It is drawn over {tile}, which is a wall.</source>
      <translation>Le tracé recouvre {tile}, qui est un mur.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>Ce rendu est vide.</translation>
    </message>
    <message>
      <source>It is not written yet.</source>
      <translation>Il reste à écrire.</translation>
    </message>
    <message>
      <source>It is perfect: one path joins any two cells, so a hand on the wall is enough.</source>
      <translation>Il est parfait : un seul chemin relie deux cellules, donc une main sur le mur suffit.</translation>
    </message>
    <message>
      <source>It keeps {tile} again.</source>
      <translation>Il garde de nouveau {tile}.</translation>
    </message>
    <message>
      <source>It keeps {tile} for later.</source>
      <translation>Il garde {tile} pour plus tard.</translation>
    </message>
    <message>
      <source>It looks for a key that is not in the dict or the set: test for it first, with “in”.</source>
      <translation>La clé cherchée n’est pas dans le dictionnaire ou l’ensemble : testez-la d’abord avec « in ».</translation>
    </message>
    <message>
      <source>It looks {wall}.</source>
      <translation>Il regarde {wall}.</translation>
    </message>
    <message>
      <source>It makes mazes, but a solver was asked for.</source>
      <translation>Ce programme génère des labyrinthes, alors qu’il fallait en résoudre.</translation>
    </message>
    <message>
      <source>It may fill the dead ends in any order, so it has no choice to make.</source>
      <translation>Il peut combler les impasses dans n’importe quel ordre : il n’a donc aucun choix à faire.</translation>
    </message>
    <message>
      <source>It met a limit before it ended.</source>
      <translation>Elle a atteint une limite avant de se terminer.</translation>
    </message>
    <message>
      <source>It moves {heading} to {tile}.</source>
      <translation>Il avance cap {heading} jusqu’à {tile}.</translation>
    </message>
    <message>
      <source>It needed more than {size} MB of memory.</source>
      <translation>Il lui fallait plus de {size} Mo de mémoire.</translation>
    </message>
    <message>
      <source>It needs a flat maze, in which no passage runs under another.</source>
      <translation>Il lui faut un labyrinthe plat, où aucun passage ne passe sous un autre.</translation>
    </message>
    <message>
      <source>It needs a straight ahead, which only squares and hexagons have.</source>
      <translation>Il lui faut un « tout droit », qui n’existe qu’avec des carrés ou des hexagones.</translation>
    </message>
    <message>
      <source>It needs a whole rectangle of square cells.</source>
      <translation>Il lui faut un rectangle entier de cellules carrées.</translation>
    </message>
    <message>
      <source>It needs diagonal moves that cut no corner (moves 8).</source>
      <translation>Il lui faut des diagonales qui ne coupent aucun coin (déplacements 8).</translation>
    </message>
    <message>
      <source>It needs every place to cost 1.</source>
      <translation>Il faut que chaque position coûte 1.</translation>
    </message>
    <message>
      <source>It needs every place to cost more than 0.</source>
      <translation>Il faut que chaque position coûte plus de 0.</translation>
    </message>
    <message>
      <source>It needs one maze, with a start and an exit.</source>
      <translation>Il faut un seul labyrinthe, avec un départ et une sortie.</translation>
    </message>
    <message>
      <source>It never joined {tile} to any other cell.</source>
      <translation>Il n’a relié {tile} à aucune autre cellule.</translation>
    </message>
    <message>
      <source>It picks the newest entry that still has an unvisited neighbour.</source>
      <translation>Il choisit l’entrée la plus récente qui a encore une voisine non visitée.</translation>
    </message>
    <message>
      <source>It printed more than {count} characters.</source>
      <translation>Il a affiché plus de {count} caractères.</translation>
    </message>
    <message>
      <source>It reads the maze and prints a path</source>
      <translation>Elle lit le labyrinthe et écrit un chemin</translation>
    </message>
    <message>
      <source>It reads the tile {tile}.</source>
      <translation>Il lit la case {tile}.</translation>
    </message>
    <message>
      <source>It returned None on line {line}, though there is a path.</source>
      <translation>Il a renvoyé None à la ligne {line}, alors qu’un chemin existe.</translation>
    </message>
    <message>
      <source>It returned None on line {line}, though there is a path: {method}() changes a list, and returns None.</source>
      <translation>Il a renvoyé None à la ligne {line}, alors qu’un chemin existe : {method}() modifie une liste, et renvoie None.</translation>
    </message>
    <message>
      <source>It returned {value}, and not a list of places.</source>
      <translation>Il a renvoyé {value}, et non une liste de positions.</translation>
    </message>
    <message>
      <source>It runs with all your rights: give only a command that you trust.</source>
      <translation>Elle s’exécute avec tous vos droits : ne donnez qu’une commande de confiance.</translation>
    </message>
    <message>
      <source>It stops at {tile}, short of an exit.</source>
      <translation>Il s’arrête en {tile}, avant toute sortie.</translation>
    </message>
    <message>
      <source>It takes no diagonal moves (it needs moves 4).</source>
      <translation>Il ne fait pas de déplacement en diagonale (déplacements 4).</translation>
    </message>
    <message>
      <source>It tries to move {heading} from {tile}, and cannot.</source>
      <translation>Il tente en vain d’avancer cap {heading} depuis {tile}.</translation>
    </message>
    <message>
      <source>It turns to face {heading}.</source>
      <translation>Il tourne, cap {heading}.</translation>
    </message>
    <message>
      <source>It uses distance(). Secret passages are free, so that estimate can be too high.</source>
      <translation>Il utilise distance(). Les passages secrets sont gratuits : cette estimation peut donc être trop haute.</translation>
    </message>
    <message>
      <source>It waited for an answer to “{line}”, which is no request of mms.</source>
      <translation>Il attendait une réponse à « {line} », qui n’est pas une requête de mms.</translation>
    </message>
    <message>
      <source>It waits for someone to type.</source>
      <translation>Elle attend une saisie au clavier.</translation>
    </message>
    <message>
      <source>It walks into a wall from {tile}.</source>
      <translation>Il fonce dans un mur depuis {tile}.</translation>
    </message>
    <message>
      <source>It was called as {call}.</source>
      <translation>Il a été appelé ainsi : {call}.</translation>
    </message>
    <message>
      <source>It was handed in late.</source>
      <translation>Il a été rendu en retard.</translation>
    </message>
    <message>
      <source>It was still going after {count} steps.</source>
      <translation>Il continuait encore après {count} étapes.</translation>
    </message>
    <message>
      <source>It was still running after {seconds} s.</source>
      <translation>Il tournait encore au bout de {seconds} s.</translation>
    </message>
    <message>
      <source>It was still sleeping or waiting after {seconds} s.</source>
      <translation>Il dormait ou attendait encore après {seconds} s.</translation>
    </message>
    <message>
      <source>It was stopped {count} moves after its arrival.</source>
      <translation>Il a été arrêté {count} déplacements après son arrivée.</translation>
    </message>
    <message>
      <source>It went past the exit at {tile}.</source>
      <translation>Il est passé par la sortie {tile} sans s’y arrêter.</translation>
    </message>
    <message>
      <source>It would open a window, with {library}.</source>
      <translation>Elle ouvrirait une fenêtre, avec {library}.</translation>
    </message>
    <message>
      <source>Its Tableau of φ. Hover to decode one.</source>
      <translation>Son Tableau de φ. Survolez pour décoder.</translation>
    </message>
    <message>
      <source>Its Tableau. The children of slot i are slots 2i + 1 and 2i + 2.</source>
      <translation>Son Tableau. Les fils de l’indice i sont aux indices 2i + 1 et 2i + 2.</translation>
    </message>
    <message>
      <source>Its colours were read as floor.</source>
      <translation>Ses couleurs ont été lues comme du sol.</translation>
    </message>
    <message>
      <source>Its first number</source>
      <translation>Son premier nombre</translation>
    </message>
    <message>
      <source>Its map, {name}, is not in the same folder.</source>
      <translation>Sa carte, {name}, n’est pas dans le même dossier.</translation>
    </message>
    <message>
      <source>Its path costs {cost}, and the best costs {best}.</source>
      <translation>Son chemin coûte {cost}, et le meilleur {best}.</translation>
    </message>
    <message>
      <source>Its path cuts across open ground between the cells: count it in tiles.</source>
      <translation>Son chemin coupe à travers un espace ouvert, entre les cellules : comptez-le en cases.</translation>
    </message>
    <message>
      <source>Its path holds {value}, but a place is two integers.</source>
      <translation>Son chemin contient {value}, alors qu’une position est un couple d’entiers.</translation>
    </message>
    <message>
      <source>Its path takes {cost} moves, and the best takes {best}.</source>
      <translation>Son chemin compte {cost} déplacements, et le meilleur {best}.</translation>
    </message>
    <message>
      <source>Its plan is drawn on the maze, so there is no move to guess.</source>
      <translation>Son plan est dessiné sur le labyrinthe : il n’y a aucun déplacement à deviner.</translation>
    </message>
    <message>
      <source>Its rule is not known here, so a tie could not be told from a mistake.</source>
      <translation>Sa règle est inconnue ici : on ne saurait distinguer une égalité d’une erreur.</translation>
    </message>
    <message>
      <source>Its second number</source>
      <translation>Son second nombre</translation>
    </message>
    <message>
      <source>Jump point search</source>
      <translation>Recherche par sauts</translation>
    </message>
    <message>
      <source>Jump to where the runs first part, and say why</source>
      <translation>Aller à la première divergence, et l’expliquer</translation>
    </message>
    <message>
      <source>Junctions</source>
      <translation>Carrefours</translation>
    </message>
    <message>
      <source>Just one path leads to the exit.</source>
      <translation>Un seul chemin mène à la sortie.</translation>
    </message>
    <message>
      <source>Keep the maze that is open</source>
      <translation>Garder le labyrinthe déjà ouvert</translation>
    </message>
    <message>
      <source>Keeps one hand on a wall and never lets go. It needs no map and no memory, but if that wall is an island, it goes round for ever.</source>
      <translation>Garde une main sur un mur sans jamais le lâcher. Il ne lui faut ni carte ni mémoire, mais si ce mur est un îlot, il en fait le tour sans fin.</translation>
    </message>
    <message>
      <source>Kept the wall {wall}: its two cells are already joined.</source>
      <translation>On garde le mur {wall} : ses deux cellules sont déjà reliées.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Raccourcis</translation>
    </message>
    <message>
      <source>Kruskal</source>
      <translation>Kruskal</translation>
    </message>
    <message>
      <source>Labyrinthe cannot follow “{request}”: it moves a mouse by whole cells, without diagonals. That is no fault of the mouse.</source>
      <translation>Labyrinthe ne sait pas suivre « {request} » : il déplace une souris par cellules entières, sans diagonales. La souris n’y est pour rien.</translation>
    </message>
    <message>
      <source>Labyrinthe ended before your work on {name} was saved. Recover it?</source>
      <translation>Labyrinthe s’est arrêté avant l’enregistrement de votre travail sur {name}. Le récupérer ?</translation>
    </message>
    <message>
      <source>Labyrinthe {version}

Watch maze algorithms work, and see why each step happens.</source>
      <translation>Labyrinthe {version}

Regardez les algorithmes de labyrinthe travailler, et voyez le pourquoi de chaque étape.</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Grande</translation>
    </message>
    <message>
      <source>Largest</source>
      <translation>Très grande</translation>
    </message>
    <message>
      <source>Largest open set</source>
      <translation>Ensemble ouvert max.</translation>
    </message>
    <message>
      <source>Last picked: {tile}</source>
      <translation>Dernier choix : {tile}</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Plus tard</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <translation>Laissés de côté : {names}.</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Leçon</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Leçons</translation>
    </message>
    <message>
      <source>Let It Run</source>
      <translation>La laisser finir</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Light another loop</source>
      <translation>Colorer une autre boucle</translation>
    </message>
    <message>
      <source>Light one loop at a time</source>
      <translation>Colorer une boucle à la fois</translation>
    </message>
    <message>
      <source>Light the dead ends</source>
      <translation>Colorer les impasses</translation>
    </message>
    <message>
      <source>Light the floor that the start cannot reach</source>
      <translation>Colorer le sol inaccessible depuis le départ</translation>
    </message>
    <message>
      <source>Light the places that it holds on the maze</source>
      <translation>Colorer sur le labyrinthe les positions qu’elle contient</translation>
    </message>
    <message>
      <source>Light the walls that do not touch the outer wall</source>
      <translation>Colorer les murs qui ne touchent pas le mur extérieur</translation>
    </message>
    <message>
      <source>Light walls on dark</source>
      <translation>Murs clairs sur fond sombre</translation>
    </message>
    <message>
      <source>Limit</source>
      <translation>Limite</translation>
    </message>
    <message>
      <source>Line {line} has just run.</source>
      <translation>La ligne {line} vient d’être exécutée.</translation>
    </message>
    <message>
      <source>Line {line} is empty, and may be a row of floor.</source>
      <translation>La ligne {line} est vide : c’est peut-être une rangée de sol.</translation>
    </message>
    <message>
      <source>Line {line} is never reached in this run.</source>
      <translation>La ligne {line} n’est jamais atteinte dans cette exécution.</translation>
    </message>
    <message>
      <source>Line {line} may or may not be a row of the maze.</source>
      <translation>On ne peut pas savoir si la ligne {line} fait partie du labyrinthe.</translation>
    </message>
    <message>
      <source>Line {line} was skipped. {why}</source>
      <translation>La ligne {line} a été ignorée. {why}</translation>
    </message>
    <message>
      <source>Line {line}, column {column}: {problem}</source>
      <translation>Ligne {line}, colonne {column} : {problem}</translation>
    </message>
    <message>
      <source>Line {line}: The posts must be evenly spaced, 2 to {limit} characters apart.</source>
      <translation>Ligne {line} : les poteaux doivent être régulièrement espacés, de 2 à {limit} caractères.</translation>
    </message>
    <message>
      <source>Line {line}: The width of this row is {found} instead of {expected}.</source>
      <translation>Ligne {line} : la largeur de cette rangée est {found} au lieu de {expected}.</translation>
    </message>
    <message>
      <source>Line {line}: {problem}</source>
      <translation>Ligne {line} : {problem}</translation>
    </message>
    <message>
      <source>Line {line}: {reason}</source>
      <translation>Ligne {line} : {reason}</translation>
    </message>
    <message>
      <source>Long corridor</source>
      <translation>Long couloir</translation>
    </message>
    <message>
      <source>Look for the smallest maze on which this solver fails or overpays</source>
      <translation>Chercher le plus petit labyrinthe sur lequel cet algorithme échoue ou paie trop cher</translation>
    </message>
    <message>
      <source>Looking for a maze…</source>
      <translation>Recherche d’un labyrinthe…</translation>
    </message>
    <message>
      <source>Looking for the next choice…</source>
      <translation>Recherche du prochain choix…</translation>
    </message>
    <message>
      <source>Looking for the walls…</source>
      <translation>Recherche des murs…</translation>
    </message>
    <message>
      <source>Looks at the whole maze from above, and fills every dead end back to its junction. In a perfect maze only the solution is left. Where loops remain, a search picks a way.</source>
      <translation>Regarde tout le labyrinthe d’en haut, et comble chaque impasse jusqu’à son carrefour. Dans un labyrinthe parfait, il ne reste que la solution. S’il reste des boucles, une recherche choisit le chemin.</translation>
    </message>
    <message>
      <source>Loop removal cuts out of your walk whatever lies between two visits of a place.</source>
      <translation>Le retrait des boucles ôte de votre marche ce qui sépare deux passages au même endroit.</translation>
    </message>
    <message>
      <source>Loop {number} of {count}</source>
      <translation>Boucle {number} sur {count}</translation>
    </message>
    <message>
      <source>Loops</source>
      <translation>Boucles</translation>
    </message>
    <message>
      <source>Loops and open ground give several ways to the exit.</source>
      <translation>Des boucles et des espaces ouverts offrent plusieurs chemins vers la sortie.</translation>
    </message>
    <message>
      <source>Lowest cost</source>
      <translation>Le coût le plus bas</translation>
    </message>
    <message>
      <source>Make and measure the mazes</source>
      <translation>Créer et mesurer les labyrinthes</translation>
    </message>
    <message>
      <source>Make every place cost 1</source>
      <translation>Mettre tous les coûts à 1</translation>
    </message>
    <message>
      <source>Make it hard</source>
      <translation>Rendre difficile</translation>
    </message>
    <message>
      <source>Make the exit the start, and the start the exit</source>
      <translation>Faire de la sortie le départ, et du départ la sortie</translation>
    </message>
    <message>
      <source>Make the free places cost 1</source>
      <translation>Mettre les coûts nuls à 1</translation>
    </message>
    <message>
      <source>Make this the open maze</source>
      <translation>En faire le labyrinthe ouvert</translation>
    </message>
    <message>
      <source>Makes a perfect maze: exactly one path joins any two places.</source>
      <translation>Crée un labyrinthe parfait : un chemin et un seul relie deux positions quelconques.</translation>
    </message>
    <message>
      <source>Making the maze.</source>
      <translation>Construction du labyrinthe.</translation>
    </message>
    <message>
      <source>Making the maze: {share} % of the steps are done.</source>
      <translation>Construction du labyrinthe : {share} % des étapes sont faites.</translation>
    </message>
    <message>
      <source>Manhattan</source>
      <translation>Manhattan</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Manuel</translation>
    </message>
    <message>
      <source>Many paths lead out. A* finds the shortest without exploring everything.</source>
      <translation>Bien des chemins mènent à la sortie. A* trouve le plus court sans tout explorer.</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Mark / {full}</source>
      <translation>Note / {full}</translation>
    </message>
    <message>
      <source>Mark Again…</source>
      <translation>Corriger à nouveau…</translation>
    </message>
    <message>
      <source>Mark hand-ins</source>
      <translation>Corriger des rendus</translation>
    </message>
    <message>
      <source>Mark when</source>
      <translation>Marquer</translation>
    </message>
    <message>
      <source>Mark: {mark} out of {full}.</source>
      <translation>Note : {mark} sur {full}.</translation>
    </message>
    <message>
      <source>Marking runs these programs, with all your own rights on this computer.</source>
      <translation>La correction exécute ces programmes, avec tous vos droits sur cet ordinateur.</translation>
    </message>
    <message>
      <source>Marks</source>
      <translation>Notes</translation>
    </message>
    <message>
      <source>Marks every passage with chalk as it walks through, and never takes one that has two marks. A person can really do this, and it works in any maze.</source>
      <translation>Marque à la craie chaque passage emprunté, et ne prend jamais celui qui porte deux marques. On peut vraiment le faire à pied, et cela marche dans tout labyrinthe.</translation>
    </message>
    <message>
      <source>Maze as a T&amp;ree</source>
      <translation>Voir comme un a&amp;rbre</translation>
    </message>
    <message>
      <source>Maze {number}</source>
      <translation>Labyrinthe {number}</translation>
    </message>
    <message>
      <source>Mazes</source>
      <translation>Labyrinthes</translation>
    </message>
    <message>
      <source>Mean against the number of cells</source>
      <translation>Moyenne selon le nombre de cellules</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Signification</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Mesure</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Met a wall and turned {other_hand}. Counter {counter}.</source>
      <translation>Un mur : virage à {other_hand}. Compteur {counter}.</translation>
    </message>
    <message>
      <source>Met a wall, and turned {other_hand} to put a hand on it.</source>
      <translation>Un mur : virage à {other_hand} pour y poser la main.</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Chemin manqué</translation>
    </message>
    <message>
      <source>More columns</source>
      <translation>Plus de colonnes</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Plus d’options</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Déplacer</translation>
    </message>
    <message>
      <source>Move the scene down</source>
      <translation>Descendre la scène</translation>
    </message>
    <message>
      <source>Move the scene up</source>
      <translation>Monter la scène</translation>
    </message>
    <message>
      <source>Move the view or an end, or draw. The middle button always moves the view.</source>
      <translation>Déplacer la vue, le départ ou une sortie, ou dessiner. Le bouton du milieu déplace toujours la vue.</translation>
    </message>
    <message>
      <source>Moved to {tile}, which is now visited.</source>
      <translation>Passage en {tile}, désormais visitée.</translation>
    </message>
    <message>
      <source>Moved to {tile}.</source>
      <translation>Déplacement vers {tile}.</translation>
    </message>
    <message>
      <source>Moved {heading} to {tile}, with the wall on the {hand}.</source>
      <translation>On avance cap {heading} jusqu’à {tile}, le mur à {hand}.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Déplacements</translation>
    </message>
    <message>
      <source>Moves before it gives up</source>
      <translation>Le nombre de déplacements avant l’abandon</translation>
    </message>
    <message>
      <source>Moves walked: {count}</source>
      <translation>Déplacements faits : {count}</translation>
    </message>
    <message>
      <source>Moves: {moves}. Cost: {cost}.</source>
      <translation>Déplacements : {moves}. Coût : {cost}.</translation>
    </message>
    <message>
      <source>Multiplies the estimate. Above 1 the search is quicker, but the path may cost more</source>
      <translation>Multiplie l’estimation. Au-delà de 1, la recherche est plus rapide, mais le chemin peut coûter plus cher</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>New maze</source>
      <translation>Nouveau labyrinthe</translation>
    </message>
    <message>
      <source>New maze with loops</source>
      <translation>Nouveau labyrinthe à boucles</translation>
    </message>
    <message>
      <source>Next &amp;Line</source>
      <translation>Ligne &amp;suivante</translation>
    </message>
    <message>
      <source>Next Question</source>
      <translation>Question suivante</translation>
    </message>
    <message>
      <source>Next loop</source>
      <translation>Boucle suivante</translation>
    </message>
    <message>
      <source>Next scene</source>
      <translation>Scène suivante</translation>
    </message>
    <message>
      <source>Next surprise</source>
      <translation>Surprise suivante</translation>
    </message>
    <message>
      <source>No answer could pass this test.
{why}
</source>
      <translation>Aucune réponse ne peut réussir ce test.
{why}
</translation>
    </message>
    <message>
      <source>No answer was found.</source>
      <translation>Aucune réponse n’a été trouvée.</translation>
    </message>
    <message>
      <source>No choice is left in this run.</source>
      <translation>Il ne reste aucun choix à faire.</translation>
    </message>
    <message>
      <source>No exit can be reached from the start.</source>
      <translation>Aucune sortie n’est accessible depuis le départ.</translation>
    </message>
    <message>
      <source>No file yet</source>
      <translation>Aucun fichier</translation>
    </message>
    <message>
      <source>No font on this computer has the character {code}.</source>
      <translation>Aucune police de cet ordinateur ne contient le caractère {code}.</translation>
    </message>
    <message>
      <source>No maze on a square grid was found in the picture.</source>
      <translation>Aucun labyrinthe à grille carrée n’a été trouvé dans l’image.</translation>
    </message>
    <message>
      <source>No maze was found in the picture: its walls enclose no floor.</source>
      <translation>Aucun labyrinthe n’a été trouvé dans l’image : ses murs n’entourent aucun sol.</translation>
    </message>
    <message>
      <source>No maze was found that defeats {name}</source>
      <translation>{name} : aucun labyrinthe essayé ne le met en échec</translation>
    </message>
    <message>
      <source>No meeting can beat the one at {tile}, which costs {value}.</source>
      <translation>Aucune rencontre ne peut battre celle de {tile}, qui coûte {value}.</translation>
    </message>
    <message>
      <source>No move is left: gave up at {tile}.</source>
      <translation>Plus aucun déplacement permis : abandon en {tile}.</translation>
    </message>
    <message>
      <source>No number is greater than its parent, so the greatest is on top. Equal numbers are never swapped.</source>
      <translation>Aucun nombre ne dépasse son père : le plus grand est donc au sommet. On n’échange jamais deux nombres égaux.</translation>
    </message>
    <message>
      <source>No outline</source>
      <translation>Sans silhouette</translation>
    </message>
    <message>
      <source>No path is better.</source>
      <translation>Aucun chemin n’est meilleur.</translation>
    </message>
    <message>
      <source>No path is drawn, though there is one.</source>
      <translation>Aucun chemin n’est tracé, alors qu’il en existe un.</translation>
    </message>
    <message>
      <source>No path is left, and that defeats nobody. Leave a way to the exit.</source>
      <translation>Il n’y a plus de chemin, ce qui ne piège personne. Laissez un accès à la sortie.</translation>
    </message>
    <message>
      <source>No path joins the start to the exit.</source>
      <translation>Aucun chemin ne relie le départ à la sortie.</translation>
    </message>
    <message>
      <source>No path joins {tile} and {other}.</source>
      <translation>Aucun chemin ne relie {tile} à {other}.</translation>
    </message>
    <message>
      <source>No path leads from the start to an exit.</source>
      <translation>Aucun chemin ne mène du départ à une sortie.</translation>
    </message>
    <message>
      <source>No path leads out of this maze</source>
      <translation>Aucun chemin ne sort de ce labyrinthe</translation>
    </message>
    <message>
      <source>No path: {names}.</source>
      <translation>Sans chemin : {names}.</translation>
    </message>
    <message>
      <source>No place is there twice. Left: {count}</source>
      <translation>Plus aucun doublon. Il en reste {count}.</translation>
    </message>
    <message>
      <source>No recorded step of this run touches that place.</source>
      <translation>Aucune étape enregistrée de cette exécution ne passe par là.</translation>
    </message>
    <message>
      <source>No recovery copy can be kept in {folder}. Save your work often.</source>
      <translation>Impossible de garder une copie de secours dans {folder}. Enregistrez souvent votre travail.</translation>
    </message>
    <message>
      <source>No square grid was found. Count its tiles, crop the picture, or trace it.</source>
      <translation>Aucune grille carrée n’a été trouvée. Comptez ses cases, recadrez l’image ou décalquez-la.</translation>
    </message>
    <message>
      <source>No wall to hold yet: moved {heading} to {tile}.</source>
      <translation>Aucun mur à suivre pour l’instant : on avance cap {heading} jusqu’à {tile}.</translation>
    </message>
    <message>
      <source>No walls were found. Move the threshold, or swap light and dark.</source>
      <translation>Aucun mur n’a été trouvé. Changez le seuil, ou inversez le clair et le sombre.</translation>
    </message>
    <message>
      <source>No way of calling it solved a tiny maze, so it was called as {call}. {forms}</source>
      <translation>Aucune façon de l’appeler n’a résolu un tout petit labyrinthe. Il a donc été appelé ainsi : {call}. {forms}</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Sans issue</translation>
    </message>
    <message>
      <source>Nobody found a path</source>
      <translation>Personne n’a trouvé de chemin</translation>
    </message>
    <message>
      <source>Nobody has finished yet</source>
      <translation>Personne n’a encore terminé</translation>
    </message>
    <message>
      <source>None chosen yet</source>
      <translation>Aucun pour l’instant</translation>
    </message>
    <message>
      <source>None of the chosen cases applies to this kind of program.</source>
      <translation>Aucun des cas choisis ne s’applique à ce genre de programme.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Not analysed yet.</source>
      <translation>L’analyse n’est pas encore faite.</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>Introuvable</translation>
    </message>
    <message>
      <source>Not perfect: it has loops, and places that cannot be reached.</source>
      <translation>Imparfait : il a des boucles, et des endroits inaccessibles.</translation>
    </message>
    <message>
      <source>Not perfect: it has loops.</source>
      <translation>Imparfait : il a des boucles.</translation>
    </message>
    <message>
      <source>Not perfect: it has no floor at all.</source>
      <translation>Imparfait : il n’a que des murs.</translation>
    </message>
    <message>
      <source>Not perfect: some places cannot be reached.</source>
      <translation>Imparfait : certains endroits sont inaccessibles.</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>Ce n’est pas cela.</translation>
    </message>
    <message>
      <source>Not yet. Loops: {loops}. Parts cut off: {parts}. Changes so far: {made}.</source>
      <translation>Pas encore. Boucles : {loops}. Morceaux isolés : {parts}. Changements : {made}.</translation>
    </message>
    <message>
      <source>Not yet: both hands still find the exit.</source>
      <translation>Pas encore : les deux mains trouvent la sortie.</translation>
    </message>
    <message>
      <source>Not yet: greedy pays {cost} and the best path costs {best}, so it must pay {goal}.</source>
      <translation>Pas encore : le glouton paie {cost} et le meilleur chemin coûte {best} ; il doit donc payer {goal}.</translation>
    </message>
    <message>
      <source>Not yet: the counter goes {count} from zero, and it must go {goal}.</source>
      <translation>Pas encore : le compteur s’écarte de zéro de {count} au plus, et il faut {goal}.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Nothing could be tried. {reason}</source>
      <translation>Rien n’a pu être essayé. {reason}</translation>
    </message>
    <message>
      <source>Nothing has this name yet: check its spelling, and that it is set or imported earlier.</source>
      <translation>Rien ne porte encore ce nom : vérifiez son orthographe, et qu’il est défini ou importé avant.</translation>
    </message>
    <message>
      <source>Nothing is left to try: no exit can be reached.</source>
      <translation>Plus rien à essayer : aucune sortie n’est accessible.</translation>
    </message>
    <message>
      <source>Nothing leads down to {tile}, so it starts a new set.</source>
      <translation>Rien ne descend vers {tile} : elle commence un nouvel ensemble.</translation>
    </message>
    <message>
      <source>Nothing new here: went back to {tile}, leaving a second mark.</source>
      <translation>Rien de neuf ici : retour en {tile}, en laissant une seconde marque.</translation>
    </message>
    <message>
      <source>Nothing shows whether the walls are the 0s or the 1s.</source>
      <translation>Rien n’indique si les murs sont les 0 ou les 1.</translation>
    </message>
    <message>
      <source>Nothing to predict here.</source>
      <translation>Il n’y a rien à prédire ici.</translation>
    </message>
    <message>
      <source>Nothing: only look</source>
      <translation>Rien : seulement regarder</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <source>Numbers are costs</source>
      <translation>Les nombres sont des coûts</translation>
    </message>
    <message>
      <source>OUTPUT</source>
      <translation>AFFICHAGE</translation>
    </message>
    <message>
      <source>Of equal priorities, the newest goes first.</source>
      <translation>À priorité égale, la plus récente sort d’abord.</translation>
    </message>
    <message>
      <source>Of its {count} attempts, that of {time} counts.</source>
      <translation>De ses {count} tentatives, c’est celle du {time} qui compte.</translation>
    </message>
    <message>
      <source>Of its {count} programs, {file} is the one that counts.</source>
      <translation>Parmi les {count} programmes rendus, c’est {file} qui compte.</translation>
    </message>
    <message>
      <source>Of the generators, only Exploration picks from a history by a rule.</source>
      <translation>Parmi les générateurs, seule l’exploration choisit dans un historique selon une règle.</translation>
    </message>
    <message>
      <source>On the command line:</source>
      <translation>En ligne de commande :</translation>
    </message>
    <message>
      <source>On the open maze only</source>
      <translation>Sur le labyrinthe ouvert seulement</translation>
    </message>
    <message>
      <source>One Step &amp;Back</source>
      <translation>Étape &amp;précédente</translation>
    </message>
    <message>
      <source>One Step &amp;On</source>
      <translation>Étape &amp;suivante</translation>
    </message>
    <message>
      <source>One algorithm, step by step</source>
      <translation>Un algorithme, étape par étape</translation>
    </message>
    <message>
      <source>One corridor winds through 3,200 tiles.</source>
      <translation>Un seul couloir serpente sur 3 200 cases.</translation>
    </message>
    <message>
      <source>One maze proves little. Choose algorithms and sizes, and run them over many seeds.</source>
      <translation>Un seul labyrinthe ne prouve pas grand-chose. Choisissez des algorithmes et des tailles, et lancez-les sur de nombreuses graines.</translation>
    </message>
    <message>
      <source>One step back</source>
      <translation>Étape précédente</translation>
    </message>
    <message>
      <source>One step on</source>
      <translation>Étape suivante</translation>
    </message>
    <message>
      <source>Only a picture can be traced, and this is text.</source>
      <translation>Seule une image peut être décalquée, or ceci est du texte.</translation>
    </message>
    <message>
      <source>Only its first {count} files were read.</source>
      <translation>Seuls ses {count} premiers fichiers ont été lus.</translation>
    </message>
    <message>
      <source>Only jump points count as explored, and not the tiles that a scan passes over.</source>
      <translation>Seuls les points de saut comptent comme explorés, et non les cases qu’un balayage survole.</translation>
    </message>
    <message>
      <source>Only the first {count} were tried.</source>
      <translation>Seuls les {count} premiers ont été essayés.</translation>
    </message>
    <message>
      <source>Only the matrix was read, and not {names}.</source>
      <translation>Seule la matrice a été lue, et non {names}.</translation>
    </message>
    <message>
      <source>Only the walls between cells may change: keep every cell.</source>
      <translation>Seuls les murs entre les cellules peuvent changer : gardez toutes les cellules.</translation>
    </message>
    <message>
      <source>Only walls may change: put the start, exits and tiles back.</source>
      <translation>Seuls les murs peuvent changer : remettez le départ, les sorties et les cases en place.</translation>
    </message>
    <message>
      <source>Only what I have seen</source>
      <translation>Seulement ce que j’ai vu</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open &amp;Example</source>
      <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
      <source>Open a Python program</source>
      <translation>Ouvrir un programme Python</translation>
    </message>
    <message>
      <source>Open set, step by step</source>
      <translation>Ensemble ouvert, étape par étape</translation>
    </message>
    <message>
      <source>Open the maze as it is shown</source>
      <translation>Ouvrir le labyrinthe tel qu’il est affiché</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Ouverture…</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Options</translation>
    </message>
    <message>
      <source>Otherwise, a colour is a mark on the floor</source>
      <translation>Sinon, une couleur est une marque sur le sol</translation>
    </message>
    <message>
      <source>P&amp;revious Line</source>
      <translation>Ligne p&amp;récédente</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>Image PNG</translation>
    </message>
    <message>
      <source>PREDICT</source>
      <translation>PRÉDIRE</translation>
    </message>
    <message>
      <source>Pa&amp;ge</source>
      <translation>Pa&amp;ge</translation>
    </message>
    <message>
      <source>Page Down and Page Up move through the scenes</source>
      <translation>Les touches Page suivante et Page précédente changent de scène</translation>
    </message>
    <message>
      <source>Page {number} of {count}</source>
      <translation>Page {number} sur {count}</translation>
    </message>
    <message>
      <source>Paint dark passages, which cost 2</source>
      <translation>Peindre des passages sombres, qui coûtent 2</translation>
    </message>
    <message>
      <source>Paint ground of any cost</source>
      <translation>Peindre un sol du coût de votre choix</translation>
    </message>
    <message>
      <source>Paint secret passages, which are free</source>
      <translation>Peindre des passages secrets, qui sont gratuits</translation>
    </message>
    <message>
      <source>Paint traps, which cost 100</source>
      <translation>Peindre des pièges, qui coûtent 100</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Paper or PDF</source>
      <translation>Papier ou PDF</translation>
    </message>
    <message>
      <source>Pass {value}: {tile} became a wall, like most of its block.</source>
      <translation>Passe {value} : {tile} devient un mur, comme la majorité de son bloc.</translation>
    </message>
    <message>
      <source>Pass {value}: {tile} became floor, like most of its block.</source>
      <translation>Passe {value} : {tile} devient du sol, comme la majorité de son bloc.</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>Passes</translation>
    </message>
    <message>
      <source>Path found: {names}, cost {cost}</source>
      <translation>Chemin trouvé : {names}, coût {cost}</translation>
    </message>
    <message>
      <source>Pause for a question.</source>
      <translation>Mettez en pause pour avoir une question.</translation>
    </message>
    <message>
      <source>Per page</source>
      <translation>Par page</translation>
    </message>
    <message>
      <source>Perfect mazes</source>
      <translation>Labyrinthes parfaits</translation>
    </message>
    <message>
      <source>Perfect, but it took {made} changes, and it can be done in {fewest}.</source>
      <translation>Parfait, mais en {made} changements, alors qu’on peut le faire en {fewest}.</translation>
    </message>
    <message>
      <source>Perfect: exactly one path joins any two places.</source>
      <translation>Parfait : un chemin et un seul relie deux positions quelconques.</translation>
    </message>
    <message>
      <source>Pick</source>
      <translation>Choix</translation>
    </message>
    <message>
      <source>Picked {tile} at random from a frontier of {value}.</source>
      <translation>{tile} est tirée au hasard dans la frontière, de taille {value}.</translation>
    </message>
    <message>
      <source>Picked {tile} from the history. Its unvisited neighbours: {value}.</source>
      <translation>{tile} est choisie dans l’historique. Ses voisines non visitées : {value}.</translation>
    </message>
    <message>
      <source>Pinch to zoom, and scroll with two fingers to pan</source>
      <translation>Pincez pour zoomer, faites défiler à deux doigts pour déplacer la vue</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Position</translation>
    </message>
    <message>
      <source>Place them on the Watch page, with the Start and Exit tools.</source>
      <translation>Complétez-le sur la page Observer, avec les outils Départ et Sortie.</translation>
    </message>
    <message>
      <source>Placed a room from {tile} to {other}.</source>
      <translation>Une salle est placée de {tile} à {other}.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Lecture ou pause</translation>
    </message>
    <message>
      <source>Play slowly enough to read why each step happens</source>
      <translation>Avancer assez lentement pour lire le pourquoi de chaque étape</translation>
    </message>
    <message>
      <source>Pledge</source>
      <translation>Pledge</translation>
    </message>
    <message>
      <source>Pledge goes round for ever, which does not count: it must get out.</source>
      <translation>Pledge tourne sans fin, ce qui ne compte pas : il doit sortir.</translation>
    </message>
    <message>
      <source>Pledge's compass and counter</source>
      <translation>Boussole et compteur de Pledge</translation>
    </message>
    <message>
      <source>Pledge's counter winds past a full turn. Facing north is not enough: it must be 0.</source>
      <translation>Le compteur de Pledge dépasse la rotation complète. Regarder au nord ne suffit pas : il doit valoir 0.</translation>
    </message>
    <message>
      <source>Pop</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Popped {top}. The heap is empty.</source>
      <translation>On retire {top}. Le tas est vide.</translation>
    </message>
    <message>
      <source>Popped {top}. The last number, {value}, takes its place, and no greater one is below it.</source>
      <translation>On retire {top}. Le dernier nombre, {value}, prend sa place, et aucun de ses fils n’est plus grand.</translation>
    </message>
    <message>
      <source>Popped {top}. The last number, {value}, takes its place, and sinks past its greater child each time: {passed}. Swaps: {count}.</source>
      <translation>On retire {top}. Le dernier nombre, {value}, prend sa place, puis descend sous son plus grand fils : {passed}. Échanges : {count}.</translation>
    </message>
    <message>
      <source>Pours water in at the exits, and numbers each place with its distance as the water arrives. From the start, one then only has to walk downhill.</source>
      <translation>Verse de l’eau par les sorties, et note sur chaque position sa distance quand l’eau y arrive. Depuis le départ, il n’y a plus qu’à descendre la pente.</translation>
    </message>
    <message>
      <source>Pre&amp;dict</source>
      <translation>Pré&amp;dire</translation>
    </message>
    <message>
      <source>Predict A*</source>
      <translation>Prédire A*</translation>
    </message>
    <message>
      <source>Predict the next step</source>
      <translation>Prédire l’étape suivante</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>Préparation…</translation>
    </message>
    <message>
      <source>Press Explain to read each step.</source>
      <translation>Appuyez sur Expliquer pour lire chaque étape.</translation>
    </message>
    <message>
      <source>Press F5 to run the program.</source>
      <translation>Appuyez sur F5 pour exécuter le programme.</translation>
    </message>
    <message>
      <source>Press F5 to save your changes and run them.</source>
      <translation>Appuyez sur F5 pour enregistrer vos changements et les exécuter.</translation>
    </message>
    <message>
      <source>Previous scene</source>
      <translation>Scène précédente</translation>
    </message>
    <message>
      <source>Prim</source>
      <translation>Prim</translation>
    </message>
    <message>
      <source>Print or save a picture</source>
      <translation>Imprimer ou enregistrer une image</translation>
    </message>
    <message>
      <source>Printing…</source>
      <translation>Impression…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimer…</translation>
    </message>
    <message>
      <source>Problem {number}: published cost {cost}</source>
      <translation>Problème {number} : coût publié {cost}</translation>
    </message>
    <message>
      <source>Problem {number}: published with no path</source>
      <translation>Problème {number} : publié sans chemin</translation>
    </message>
    <message>
      <source>Problems passed over, with an end in a wall: {count}.</source>
      <translation>Problèmes ignorés, car une extrémité est dans un mur : {count}.</translation>
    </message>
    <message>
      <source>Problems passed over, with the start on the goal: {count}.</source>
      <translation>Problèmes ignorés, car le départ est sur le but : {count}.</translation>
    </message>
    <message>
      <source>Program</source>
      <translation>Programme</translation>
    </message>
    <message>
      <source>Program's &amp;Source</source>
      <translation>Code du &amp;programme</translation>
    </message>
    <message>
      <source>Programs are tried on that maze alone, and solutions must be drawn on it</source>
      <translation>Les programmes ne sont essayés que sur ce labyrinthe, et les solutions doivent y être tracées</translation>
    </message>
    <message>
      <source>Promise</source>
      <translation>Promesse</translation>
    </message>
    <message>
      <source>Promises nothing: it may give up although a path exists.</source>
      <translation>Ne promet rien : un abandon est possible alors qu’un chemin existe.</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protocole</translation>
    </message>
    <message>
      <source>Prune</source>
      <translation>Élagage</translation>
    </message>
    <message>
      <source>Published costs that the referee's own search corrected: {count}.</source>
      <translation>Coûts publiés que la recherche de l’arbitre a corrigés : {count}.</translation>
    </message>
    <message>
      <source>Push</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Pushed {tile} again, with c {value}.</source>
      <translation>{tile} entre de nouveau dans le tas, avec c {value}.</translation>
    </message>
    <message>
      <source>Pushed {tile} on the stack, at depth {value}.</source>
      <translation>{tile} est empilée, à la profondeur {value}.</translation>
    </message>
    <message>
      <source>Pushed {tile}: c {value} + h {h} {equals} {priority}.</source>
      <translation>{tile} entre dans le tas : c {value} + h {h} {equals} {priority}.</translation>
    </message>
    <message>
      <source>Pushed {tile}: c {value}.</source>
      <translation>{tile} entre dans le tas : c {value}.</translation>
    </message>
    <message>
      <source>Pushed {tile}: h {h}.</source>
      <translation>{tile} entre dans le tas : h {h}.</translation>
    </message>
    <message>
      <source>Pushed {value} into slot {slot}. It rises past each smaller parent: {passed}. Swaps: {count}.</source>
      <translation>On ajoute {value} à l’indice {slot}. Il monte tant que son père est plus petit : {passed}. Échanges : {count}.</translation>
    </message>
    <message>
      <source>Pushed {value} into slot {slot}. No smaller number is above it.</source>
      <translation>On ajoute {value} à l’indice {slot}. Aucun nombre plus petit n’est au-dessus de lui.</translation>
    </message>
    <message>
      <source>Put a dark passage at {tile}: it costs 2 to enter.</source>
      <translation>Passage sombre placé en {tile} : y entrer coûte 2.</translation>
    </message>
    <message>
      <source>Put a secret passage at {tile}: it costs nothing to enter.</source>
      <translation>Passage secret placé en {tile} : y entrer ne coûte rien.</translation>
    </message>
    <message>
      <source>Put a trap at {tile}: it costs 100 to enter.</source>
      <translation>Piège placé en {tile} : y entrer coûte 100.</translation>
    </message>
    <message>
      <source>Put an exit at {tile}.</source>
      <translation>Sortie placée en {tile}.</translation>
    </message>
    <message>
      <source>Put the start and the exit as far apart as can be, and keep the hardest of 20 seeds</source>
      <translation>Éloigner au maximum le départ et la sortie, et garder la plus difficile de 20 graines</translation>
    </message>
    <message>
      <source>Put the start at {tile}.</source>
      <translation>Départ placé en {tile}.</translation>
    </message>
    <message>
      <source>Put the start {tile} in the heap.</source>
      <translation>Le départ {tile} entre dans le tas.</translation>
    </message>
    <message>
      <source>Put {tile} in the queue, at distance 0.</source>
      <translation>{tile} entre dans la file, à la distance 0.</translation>
    </message>
    <message>
      <source>Python cannot read the text of {name}: save it as UTF-8.</source>
      <translation>Python ne peut pas lire le texte de {name} : enregistrez-le en UTF-8.</translation>
    </message>
    <message>
      <source>Python needs a colon: at the end of an if, a for, a while or a def, and right after else.</source>
      <translation>Python attend un deux-points : à la fin d’un if, d’un for, d’un while ou d’un def, et juste après else.</translation>
    </message>
    <message>
      <source>Queued {tile}, at distance {value}.</source>
      <translation>{tile} entre dans la file, à la distance {value}.</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>Course</translation>
    </message>
    <message>
      <source>Race on a new maze of this size, with loops and islands</source>
      <translation>Faire la course sur un nouveau labyrinthe de cette taille, avec boucles et îlots</translation>
    </message>
    <message>
      <source>Race your walk against some solvers, in Compare</source>
      <translation>Mesurer votre marche à quelques algorithmes, dans Comparer</translation>
    </message>
    <message>
      <source>Random mouse</source>
      <translation>Souris aléatoire</translation>
    </message>
    <message>
      <source>Reached from {tile}</source>
      <translation>Atteinte depuis {tile}</translation>
    </message>
    <message>
      <source>Reached {tile} from the row above.</source>
      <translation>{tile} est atteinte depuis la rangée du dessus.</translation>
    </message>
    <message>
      <source>Read It Otherwise…</source>
      <translation>Le lire autrement…</translation>
    </message>
    <message>
      <source>Read a finished program of this kind</source>
      <translation>Lire un programme achevé de ce genre</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>Lire comme</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Ready. Play, or go one step at a time.</source>
      <translation>Prêt. Lancez la lecture, ou avancez étape par étape.</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>Récupérer</translation>
    </message>
    <message>
      <source>RecursionError: its calls went more than {depth} deep.</source>
      <translation>RecursionError : ses appels s’imbriquent sur plus de {depth} niveaux.</translation>
    </message>
    <message>
      <source>Recursive division</source>
      <translation>Division récursive</translation>
    </message>
    <message>
      <source>Released {tile}, which stays open.</source>
      <translation>{tile} est libérée, et reste ouverte.</translation>
    </message>
    <message>
      <source>Remark</source>
      <translation>Remarque</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove the scene</source>
      <translation>Retirer la scène</translation>
    </message>
    <message>
      <source>Remove this pane</source>
      <translation>Retirer ce volet</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replace My Code</source>
      <translation>Remplacer mon code</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Revoir</translation>
    </message>
    <message>
      <source>Replay your walk, or race it against the solvers.</source>
      <translation>Revoyez votre marche, ou mesurez-la aux algorithmes.</translation>
    </message>
    <message>
      <source>Reserved {tile} for the route: no wall may fall here.</source>
      <translation>{tile} est réservée au trajet : aucun mur ne peut y tomber.</translation>
    </message>
    <message>
      <source>Result: {verdict}.</source>
      <translation>Résultat : {verdict}.</translation>
    </message>
    <message>
      <source>Reuse</source>
      <translation>Réutiliser</translation>
    </message>
    <message>
      <source>Right button</source>
      <translation>Bouton droit</translation>
    </message>
    <message>
      <source>Right.</source>
      <translation>Juste.</translation>
    </message>
    <message>
      <source>Right: that one ties.</source>
      <translation>Juste : les deux se valent.</translation>
    </message>
    <message>
      <source>Rings</source>
      <translation>Anneaux</translation>
    </message>
    <message>
      <source>Rings of cells, from the rim to the centre</source>
      <translation>Des anneaux de cellules, du bord vers le centre</translation>
    </message>
    <message>
      <source>Rising in difficulty</source>
      <translation>De difficulté croissante</translation>
    </message>
    <message>
      <source>River</source>
      <translation>Rivière</translation>
    </message>
    <message>
      <source>River factor</source>
      <translation>Facteur de rivière</translation>
    </message>
    <message>
      <source>Room size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Rooms</source>
      <translation>Salles</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Circulaire</translation>
    </message>
    <message>
      <source>Row {line} of the matrix, column {column}: {problem}</source>
      <translation>Ligne {line} de la matrice, colonne {column} : {problem}</translation>
    </message>
    <message>
      <source>Row {row} of the matrix has a length of {found}, and the first has {expected}.</source>
      <translation>La ligne {row} de la matrice est de longueur {found}, et la première de longueur {expected}.</translation>
    </message>
    <message>
      <source>Rub out what you drew on this scene?</source>
      <translation>Effacer ce que vous avez dessiné sur cette scène ?</translation>
    </message>
    <message>
      <source>Run It</source>
      <translation>Le lancer</translation>
    </message>
    <message>
      <source>Run a command</source>
      <translation>Exécuter une commande</translation>
    </message>
    <message>
      <source>Run and Mark</source>
      <translation>Exécuter et corriger</translation>
    </message>
    <message>
      <source>Run nothing</source>
      <translation>Ne rien exécuter</translation>
    </message>
    <message>
      <source>Run one line (F8)</source>
      <translation>Exécuter une ligne (F8)</translation>
    </message>
    <message>
      <source>Run the Tests</source>
      <translation>Lancer les tests</translation>
    </message>
    <message>
      <source>Run the study</source>
      <translation>Lancer l’étude</translation>
    </message>
    <message>
      <source>Run to Here</source>
      <translation>Aller jusqu’ici</translation>
    </message>
    <message>
      <source>Run to a place, or erase with a tool</source>
      <translation>Aller jusqu’à une position, ou effacer avec un outil</translation>
    </message>
    <message>
      <source>Run to this place</source>
      <translation>Aller jusqu’à cette position</translation>
    </message>
    <message>
      <source>Runs Dijkstra's algorithm from the start and from the exits together. Two small circles cover less ground than a large one. The first meeting is not always the best, so it goes on until no cheaper one is possible.</source>
      <translation>Lance l’algorithme de Dijkstra à la fois depuis le départ et depuis les sorties. Deux petits cercles couvrent moins de terrain qu’un grand. La première rencontre n’est pas toujours la meilleure : il continue tant qu’une moins chère est possible.</translation>
    </message>
    <message>
      <source>Runs along the corridors and chooses at random at every junction. Given for ever it would find any exit, so it is given a limit.</source>
      <translation>Court le long des couloirs et choisit au hasard à chaque carrefour. Avec un temps infini, elle trouverait toute sortie : on lui fixe donc une limite.</translation>
    </message>
    <message>
      <source>S&amp;lower</source>
      <translation>&amp;Moins vite</translation>
    </message>
    <message>
      <source>SOLVE</source>
      <translation>RÉSOUDRE</translation>
    </message>
    <message>
      <source>SOLVERS</source>
      <translation>SOLVEURS</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>Dessin SVG</translation>
    </message>
    <message>
      <source>SVG, PDF and printing are limited to 2049 x 2049 tiles in all. Use PNG.</source>
      <translation>Le SVG, le PDF et l’impression sont limités à 2049 x 2049 cases en tout. Utilisez le PNG.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
      <source>Save &amp;Lesson As…</source>
      <translation>Enregistrer la &amp;leçon sous…</translation>
    </message>
    <message>
      <source>Save CSV…</source>
      <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
      <source>Save Marks and Sheets…</source>
      <translation>Enregistrer les notes et les fiches…</translation>
    </message>
    <message>
      <source>Save Under Another Name…</source>
      <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
      <source>Save every trial, one on each line</source>
      <translation>Enregistrer tous les essais, un par ligne</translation>
    </message>
    <message>
      <source>Save it as a file</source>
      <translation>Enregistrer dans un fichier</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>Enregistrer la leçon</translation>
    </message>
    <message>
      <source>Save the marks and the sheets in this folder</source>
      <translation>Enregistrer les notes et les fiches dans ce dossier</translation>
    </message>
    <message>
      <source>Save the marks as CSV, and a sheet to hand back to each student</source>
      <translation>Enregistrer les notes en CSV, et une fiche à rendre à chaque élève</translation>
    </message>
    <message>
      <source>Save the maze</source>
      <translation>Enregistrer le labyrinthe</translation>
    </message>
    <message>
      <source>Save the program</source>
      <translation>Enregistrer le programme</translation>
    </message>
    <message>
      <source>Save the program, and run it (F5)</source>
      <translation>Enregistrer le programme, et l’exécuter (F5)</translation>
    </message>
    <message>
      <source>Save the solution</source>
      <translation>Enregistrer la solution</translation>
    </message>
    <message>
      <source>Save the study</source>
      <translation>Enregistrer l’étude</translation>
    </message>
    <message>
      <source>Saved {marks}. Sheets beside it: {sheets}.</source>
      <translation>Notes enregistrées dans {marks}. Fiches à côté : {sheets}.</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>Enregistré : {name}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <source>Say how many tiles there are across and down, with the outer wall</source>
      <translation>Indiquer le nombre de cases en largeur et en hauteur, mur d’enceinte compris</translation>
    </message>
    <message>
      <source>Say yourself how to read this file</source>
      <translation>Précisez vous-même comment lire ce fichier</translation>
    </message>
    <message>
      <source>Scanned {direction} as far as {tile}, and found no jump point.</source>
      <translation>Balayage {direction} jusqu’à {tile} : aucun point de saut.</translation>
    </message>
    <message>
      <source>Scanned {direction}. {tile} is a jump point: a straight scan from there finds {cause}.</source>
      <translation>Balayage {direction}. {tile} est un point de saut : de là, un balayage en ligne droite trouve {cause}.</translation>
    </message>
    <message>
      <source>Scanned {direction}. {tile} is a jump point: it is an exit.</source>
      <translation>Balayage {direction}. {tile} est un point de saut : c’est une sortie.</translation>
    </message>
    <message>
      <source>Scanned {direction}. {tile} is a jump point: the wall at {cause} ends, and a path may turn round it.</source>
      <translation>Balayage {direction}. {tile} est un point de saut : le mur en {cause} s’arrête, et un chemin peut le contourner.</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Semis</translation>
    </message>
    <message>
      <source>Scene {number}</source>
      <translation>Scène {number}</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>Scènes</translation>
    </message>
    <message>
      <source>Scenes of this lesson that you drew on: {count}. To keep such a maze, go back to its scene and save it. Discard these drawings?</source>
      <translation>Scènes de cette leçon sur lesquelles vous avez dessiné : {count}. Pour garder un tel labyrinthe, revenez à sa scène et enregistrez-le. Abandonner ces dessins ?</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Score (%)</source>
      <translation>Score (%)</translation>
    </message>
    <message>
      <source>Score: {right} of {asked}</source>
      <translation>Score : {right} sur {asked}</translation>
    </message>
    <message>
      <source>Searching. Explored so far: {share} % of the maze.</source>
      <translation>Recherche en cours. Déjà exploré : {share} % du labyrinthe.</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Secondes</translation>
    </message>
    <message>
      <source>Secret</source>
      <translation>Secret</translation>
    </message>
    <message>
      <source>Secret passages cost nothing, so the estimate is lowered to stay admissible. The search may explore more.</source>
      <translation>Les passages secrets sont gratuits : l’estimation est abaissée pour rester admissible. La recherche peut explorer davantage.</translation>
    </message>
    <message>
      <source>See a Full Answer…</source>
      <translation>Voir une solution complète…</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Graine</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Graines</translation>
    </message>
    <message>
      <source>Sends random walks towards the maze, erasing each loop as soon as it closes. Slow to start and quick to finish, it makes every perfect maze equally likely.</source>
      <translation>Lance des marches aléatoires vers le labyrinthe, en effaçant chaque boucle dès qu’elle se ferme. Lent au début et rapide à la fin, il rend tous les labyrinthes parfaits équiprobables.</translation>
    </message>
    <message>
      <source>Set up a classic comparison</source>
      <translation>Préparer une comparaison classique</translation>
    </message>
    <message>
      <source>Several exits</source>
      <translation>Plusieurs sorties</translation>
    </message>
    <message>
      <source>Several ways go that way: press the arrow shown on yours.</source>
      <translation>Plusieurs passages vont par là : appuyez sur la flèche que porte le vôtre.</translation>
    </message>
    <message>
      <source>Shade what the search has explored by its cost so far</source>
      <translation>Nuancer ce que la recherche a exploré selon son coût</translation>
    </message>
    <message>
      <source>Shape and outline</source>
      <translation>Forme et silhouette</translation>
    </message>
    <message>
      <source>Shape and outline: {name}</source>
      <translation>Forme et silhouette : {name}</translation>
    </message>
    <message>
      <source>Short rows were completed with floor, from line {line} on.</source>
      <translation>Les rangées trop courtes ont été complétées par du sol, à partir de la ligne {line}.</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Voir</translation>
    </message>
    <message>
      <source>Show or hide the form that makes a maze</source>
      <translation>Afficher ou masquer le formulaire qui crée un labyrinthe</translation>
    </message>
    <message>
      <source>Show or hide the table's other figures</source>
      <translation>Afficher ou masquer les autres chiffres du tableau</translation>
    </message>
    <message>
      <source>Show the best</source>
      <translation>Voir le meilleur</translation>
    </message>
    <message>
      <source>Show the options that are less often used</source>
      <translation>Afficher les options moins courantes</translation>
    </message>
    <message>
      <source>Show the path</source>
      <translation>Montrer le chemin</translation>
    </message>
    <message>
      <source>Show this hand-in where it goes wrong</source>
      <translation>Montrer ce rendu là où il se trompe</translation>
    </message>
    <message>
      <source>Show this scene afresh</source>
      <translation>Reprendre cette scène du début</translation>
    </message>
    <message>
      <source>Show what was explored</source>
      <translation>Montrer ce qui a été exploré</translation>
    </message>
    <message>
      <source>Show your heading, and count your turns</source>
      <translation>Montrer votre cap, et compter vos virages</translation>
    </message>
    <message>
      <source>Sidewinder</source>
      <translation>Sidewinder</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>Tailles</translation>
    </message>
    <message>
      <source>Sizes in cells, such as 10, 20, 40x30. For round mazes, their rings</source>
      <translation>Des tailles en cellules, par exemple 10, 20, 40x30. Pour un labyrinthe circulaire, ses anneaux</translation>
    </message>
    <message>
      <source>Skeleton</source>
      <translation>Squelette</translation>
    </message>
    <message>
      <source>Skip It</source>
      <translation>S’en passer</translation>
    </message>
    <message>
      <source>Skip to the next choice</source>
      <translation>Aller au prochain choix</translation>
    </message>
    <message>
      <source>Solution</source>
      <translation>Solution</translation>
    </message>
    <message>
      <source>Solution %</source>
      <translation>Solution %</translation>
    </message>
    <message>
      <source>Solution, Drawn with + Signs…</source>
      <translation>Solution, tracée avec des +…</translation>
    </message>
    <message>
      <source>Solution, Drawn with Lines…</source>
      <translation>Solution, tracée avec des traits…</translation>
    </message>
    <message>
      <source>Solution: {moves}. Dead ends: {dead_ends}</source>
      <translation>Solution : {moves}. Impasses : {dead_ends}</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>Résoudre</translation>
    </message>
    <message>
      <source>Solve the maze</source>
      <translation>Résoudre le labyrinthe</translation>
    </message>
    <message>
      <source>Solve the maze with A*</source>
      <translation>Résoudre le labyrinthe avec A*</translation>
    </message>
    <message>
      <source>Solve with A*</source>
      <translation>Résoudre avec A*</translation>
    </message>
    <message>
      <source>Solved %</source>
      <translation>Résolus %</translation>
    </message>
    <message>
      <source>Solved: cost {cost}, at step {work}</source>
      <translation>Résolu : coût {cost}, à l’étape {work}</translation>
    </message>
    <message>
      <source>Solved: {length}</source>
      <translation>Résolu : {length}</translation>
    </message>
    <message>
      <source>Solved: {length}, which is {excess} more than {best}</source>
      <translation>Résolu : {length}, soit {excess} de plus que {best}</translation>
    </message>
    <message>
      <source>Solved: {length}, {best}</source>
      <translation>Résolu : {length}, {best}</translation>
    </message>
    <message>
      <source>Solvers</source>
      <translation>Solveurs</translation>
    </message>
    <message>
      <source>Solves every perfect maze. An island can defeat it.</source>
      <translation>Résout tout labyrinthe parfait. Un îlot peut le mettre en échec.</translation>
    </message>
    <message>
      <source>Solving again…</source>
      <translation>Nouvelle résolution…</translation>
    </message>
    <message>
      <source>Solving ms</source>
      <translation>Résolution ms</translation>
    </message>
    <message>
      <source>Some of the places that it could take. Click here or on the maze.</source>
      <translation>Quelques-uns des choix possibles. Cliquez ici ou dans le labyrinthe.</translation>
    </message>
    <message>
      <source>Some of these values are not the φ of a tile of floor.</source>
      <translation>Certaines de ces valeurs ne sont pas le φ d’une case de sol.</translation>
    </message>
    <message>
      <source>Some path</source>
      <translation>Un chemin quelconque</translation>
    </message>
    <message>
      <source>Some places cost nothing, so the estimate is lowered to stay admissible. The search may explore more.</source>
      <translation>Certaines positions sont gratuites : l’estimation est abaissée pour rester admissible. La recherche peut explorer davantage.</translation>
    </message>
    <message>
      <source>Some tiles are part wall and part floor: count them again.</source>
      <translation>Des cases sont moitié mur, moitié sol : recomptez-les.</translation>
    </message>
    <message>
      <source>Something went wrong in Labyrinthe. Your maze is still open, and can be saved.</source>
      <translation>Labyrinthe a rencontré un problème. Votre labyrinthe est toujours ouvert et peut être enregistré.</translation>
    </message>
    <message>
      <source>Sp&amp;eed</source>
      <translation>Vi&amp;tesse</translation>
    </message>
    <message>
      <source>Specials</source>
      <translation>Spéciales</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Vitesse</translation>
    </message>
    <message>
      <source>Speed, in steps a second</source>
      <translation>La vitesse, en étapes par seconde</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>Carré</translation>
    </message>
    <message>
      <source>Square cells, with four sides</source>
      <translation>Des cellules carrées, à quatre côtés</translation>
    </message>
    <message>
      <source>Square cells, with passages that run under others</source>
      <translation>Cellules carrées, avec des passages qui passent sous d’autres</translation>
    </message>
    <message>
      <source>Square tiles that I count</source>
      <translation>Des cases que je compte</translation>
    </message>
    <message>
      <source>Standard input</source>
      <translation>Entrée standard</translation>
    </message>
    <message>
      <source>Standing on the start {tile}, facing {heading}.</source>
      <translation>Sur le départ {tile}, cap {heading}.</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>Étoile</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Départ</translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Start Your &amp;Own Assignment…</source>
      <translation>Créer votre &amp;devoir…</translation>
    </message>
    <message>
      <source>Start or open a program</source>
      <translation>Commencer ou ouvrir un programme</translation>
    </message>
    <message>
      <source>Started a walk from {tile}, the first cell outside the maze.</source>
      <translation>Une marche part de {tile}, la première cellule hors du labyrinthe.</translation>
    </message>
    <message>
      <source>Starts from noise, then lets each tile follow the majority of its neighbours, pass after pass. Rock gathers into islands, and the floor into wide, rounded caverns.</source>
      <translation>Part d’un bruit, puis laisse chaque case suivre la majorité de ses voisines, passe après passe. La roche se rassemble en îlots, et le sol en larges cavernes arrondies.</translation>
    </message>
    <message>
      <source>Statement</source>
      <translation>Énoncé</translation>
    </message>
    <message>
      <source>Statistics over many mazes</source>
      <translation>Des statistiques sur de nombreux labyrinthes</translation>
    </message>
    <message>
      <source>Step {work}</source>
      <translation>Étape {work}</translation>
    </message>
    <message>
      <source>Step {work}; too long to record whole</source>
      <translation>Étape {work} ; trop long pour tout garder</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Étapes</translation>
    </message>
    <message>
      <source>Steps with only one way, or where all the places tie, are skipped.</source>
      <translation>On saute les étapes à une seule issue, et celles où tous les choix se valent.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Stop It</source>
      <translation>L’arrêter</translation>
    </message>
    <message>
      <source>Stop checking</source>
      <translation>Arrêter la vérification</translation>
    </message>
    <message>
      <source>Stop predicting</source>
      <translation>Arrêter de prédire</translation>
    </message>
    <message>
      <source>Stop the study</source>
      <translation>Arrêter l’étude</translation>
    </message>
    <message>
      <source>Stop working this out</source>
      <translation>Arrêter ce calcul</translation>
    </message>
    <message>
      <source>Stopped: the other cases were not checked.</source>
      <translation>Arrêt : les autres cas n’ont pas été vérifiés.</translation>
    </message>
    <message>
      <source>Stuck, so hunting: scanning this row from {tile}.</source>
      <translation>Blocage : la traque parcourt cette rangée depuis {tile}.</translation>
    </message>
    <message>
      <source>Stuck: a path exists, but this method cannot find it</source>
      <translation>Bloqué : un chemin existe, mais il échappe à cette méthode</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Étudier</translation>
    </message>
    <message>
      <source>Study the four picks, consulted both ways, on 100 × 100 cells</source>
      <translation>Étudier les quatre choix, dans les deux modes de consultation, sur 100 × 100 cellules</translation>
    </message>
    <message>
      <source>Surprise: it sees a wall {wall}, where it expected none.</source>
      <translation>Surprise : il voit un mur {wall}, là où il croyait la voie libre.</translation>
    </message>
    <message>
      <source>Surprise: {tile} costs {value}, and it believed 1.</source>
      <translation>Surprise : {tile} coûte {value}, alors qu’il comptait 1.</translation>
    </message>
    <message>
      <source>Surprises: {count}</source>
      <translation>Surprises : {count}</translation>
    </message>
    <message>
      <source>Swap the walls and the floor</source>
      <translation>Inverser les murs et le sol</translation>
    </message>
    <message>
      <source>Symbol</source>
      <translation>Symbole</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Suivre une courte leçon</translation>
    </message>
    <message>
      <source>Take a size that suits the outline</source>
      <translation>Prendre une taille qui convient à la silhouette</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Revenir en arrière</translation>
    </message>
    <message>
      <source>Take the top, and let the last number sink from there</source>
      <translation>Retirer le sommet, et faire descendre le dernier nombre depuis sa place</translation>
    </message>
    <message>
      <source>Te&amp;xt Size</source>
      <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
      <source>Terrain</source>
      <translation>Terrain</translation>
    </message>
    <message>
      <source>Test: {code}</source>
      <translation>Test : {code}</translation>
    </message>
    <message>
      <source>That is no proof: only small mazes were tried.</source>
      <translation>Cela ne prouve rien : seuls de petits labyrinthes ont été essayés.</translation>
    </message>
    <message>
      <source>That is right: there is none.</source>
      <translation>C’est juste : il n’en existe aucun.</translation>
    </message>
    <message>
      <source>That is the assignment's own folder. Choose another.</source>
      <translation>C’est le dossier du devoir lui-même. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>That place was known: came back to {tile}, leaving a second mark.</source>
      <translation>Cette position était connue : retour en {tile}, en laissant une seconde marque.</translation>
    </message>
    <message>
      <source>That was on a corridor of 3,200 tiles. A short one does not show it.</source>
      <translation>C’était dans un couloir de 3 200 cases. Cela ne se produit pas dans un couloir court.</translation>
    </message>
    <message>
      <source>The &amp;Algorithms</source>
      <translation>Les &amp;algorithmes</translation>
    </message>
    <message>
      <source>The &amp;Beginning</source>
      <translation>Au &amp;début</translation>
    </message>
    <message>
      <source>The &amp;End</source>
      <translation>À la &amp;fin</translation>
    </message>
    <message>
      <source>The Course's &amp;Project…</source>
      <translation>Le &amp;projet du cours…</translation>
    </message>
    <message>
      <source>The Course's Project</source>
      <translation>Le projet du cours</translation>
    </message>
    <message>
      <source>The JSON is damaged or cut short here.</source>
      <translation>Le JSON est endommagé ou tronqué ici.</translation>
    </message>
    <message>
      <source>The Next &amp;Surprise</source>
      <translation>La &amp;surprise suivante</translation>
    </message>
    <message>
      <source>The Short Example</source>
      <translation>Le petit exemple</translation>
    </message>
    <message>
      <source>The Tableau is full.</source>
      <translation>Le Tableau est plein.</translation>
    </message>
    <message>
      <source>The algorithm</source>
      <translation>L’algorithme</translation>
    </message>
    <message>
      <source>The algorithm cannot run</source>
      <translation>L’algorithme ne peut pas s’exécuter</translation>
    </message>
    <message>
      <source>The algorithm in words. The lit line made the current step.</source>
      <translation>L’algorithme en toutes lettres. La ligne surlignée a produit l’étape en cours.</translation>
    </message>
    <message>
      <source>The algorithm: {account}</source>
      <translation>L’algorithme : {account}</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>Corrigé</translation>
    </message>
    <message>
      <source>The best</source>
      <translation>Le meilleur chemin</translation>
    </message>
    <message>
      <source>The best path costs {best}.</source>
      <translation>Le meilleur chemin coûte {best}.</translation>
    </message>
    <message>
      <source>The brush's width, in places</source>
      <translation>La largeur du pinceau, en positions</translation>
    </message>
    <message>
      <source>The calls in progress. Click one to see its own variables.</source>
      <translation>Les appels en cours. Cliquez sur l’un d’eux pour voir ses propres variables.</translation>
    </message>
    <message>
      <source>The camera is out of range.</source>
      <translation>Le cadrage est hors limites.</translation>
    </message>
    <message>
      <source>The case “costs” needs the promise “cheapest”.</source>
      <translation>Le cas « costs » demande la garantie « cheapest ».</translation>
    </message>
    <message>
      <source>The cell ({x}, {y}) is given twice.</source>
      <translation>La cellule ({x}, {y}) est donnée deux fois.</translation>
    </message>
    <message>
      <source>The cell ({x}, {y}) is missing.</source>
      <translation>Il manque la cellule ({x}, {y}).</translation>
    </message>
    <message>
      <source>The cell of line {line} was skipped. {error}</source>
      <translation>La cellule de la ligne {line} a été ignorée. {error}</translation>
    </message>
    <message>
      <source>The cells that the maze will have</source>
      <translation>Les cellules qu’aura le labyrinthe</translation>
    </message>
    <message>
      <source>The centre cannot be reached, so it was not taken as the goal.</source>
      <translation>Le centre est inaccessible : il n’a donc pas été pris pour but.</translation>
    </message>
    <message>
      <source>The chance that a tile becomes a wall</source>
      <translation>La probabilité qu’une case devienne un mur</translation>
    </message>
    <message>
      <source>The clipboard holds no text, picture or file.</source>
      <translation>Le presse-papiers ne contient ni texte, ni image, ni fichier.</translation>
    </message>
    <message>
      <source>The colour of the walls</source>
      <translation>La couleur des murs</translation>
    </message>
    <message>
      <source>The copy is in {name}. Change its statement, its skeleton, its solution and its tests.</source>
      <translation>La copie est dans {name}. Modifiez son énoncé, son squelette, son corrigé et ses tests.</translation>
    </message>
    <message>
      <source>The corridors are {width} mm wide, and a pencil needs {least} mm. Try fewer cells, fewer mazes to a page or a shorter name.</source>
      <translation>Les couloirs font {width} mm de large, et il en faut {least} pour un crayon. Essayez moins de cellules, moins de labyrinthes par page ou un nom plus court.</translation>
    </message>
    <message>
      <source>The cost noted for {tile}, {value}, is right after all. The place leaves the queue.</source>
      <translation>Le coût noté pour {tile}, {value}, est finalement juste. Elle quitte la file.</translation>
    </message>
    <message>
      <source>The costs have {found} lines, and this size needs {expected}.</source>
      <translation>Les coûts ont {found} lignes, alors que cette taille en demande {expected}.</translation>
    </message>
    <message>
      <source>The counter is 0: moved straight {heading} to {tile}.</source>
      <translation>Le compteur est à 0 : tout droit, cap {heading}, jusqu’à {tile}.</translation>
    </message>
    <message>
      <source>The counter is back at 0: let go of the wall at {tile}.</source>
      <translation>Le compteur est revenu à 0 : on lâche le mur en {tile}.</translation>
    </message>
    <message>
      <source>The course's A*</source>
      <translation>Le A* du cours</translation>
    </message>
    <message>
      <source>The course's own: resoud</source>
      <translation>Celui du cours : resoud</translation>
    </message>
    <message>
      <source>The course's project</source>
      <translation>Le projet du cours</translation>
    </message>
    <message>
      <source>The difficulty adds up the wrong turns along the solution. One that leads twice as far counts 1 more.</source>
      <translation>La difficulté additionne les fausses pistes le long de la solution. Une piste qui mène deux fois plus loin compte 1 de plus.</translation>
    </message>
    <message>
      <source>The digit {digit} was read as the wall.</source>
      <translation>Le chiffre {digit} a été lu comme le mur.</translation>
    </message>
    <message>
      <source>The direction in which to walk while the counter is 0</source>
      <translation>La direction dans laquelle marcher tant que le compteur est à 0</translation>
    </message>
    <message>
      <source>The drawing branches at {tile}: no single path goes through all its marks.</source>
      <translation>Le tracé bifurque en {tile} : aucun chemin ne passe une seule fois par toutes ses marques.</translation>
    </message>
    <message>
      <source>The drawing has {found} lines, and this size needs {expected}.</source>
      <translation>Le dessin a {found} lignes, alors que cette taille en demande {expected}.</translation>
    </message>
    <message>
      <source>The entry and the exit must be two different cells.</source>
      <translation>L’entrée et la sortie doivent être deux cellules différentes.</translation>
    </message>
    <message>
      <source>The exit can always be reached. The maze may have loops and islands.</source>
      <translation>La sortie est toujours accessible. Le labyrinthe peut avoir des boucles et des îlots.</translation>
    </message>
    <message>
      <source>The exit is reached. Deleting the loops of the walk.</source>
      <translation>La sortie est atteinte. Suppression des boucles de la marche.</translation>
    </message>
    <message>
      <source>The fewest moves cross three traps. The cheapest path is the long secret one.</source>
      <translation>Le chemin le plus court traverse trois pièges. Le moins cher est le long passage secret.</translation>
    </message>
    <message>
      <source>The file does not define a function {name}.</source>
      <translation>Le fichier ne définit aucune fonction {name}.</translation>
    </message>
    <message>
      <source>The file does not define {name}.</source>
      <translation>Le fichier ne définit pas {name}.</translation>
    </message>
    <message>
      <source>The file is past the size limit of {limit} MB.</source>
      <translation>Le fichier dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
      <source>The file shows no path</source>
      <translation>Le fichier ne montre aucun chemin</translation>
    </message>
    <message>
      <source>The file stops before its line “end”: it was cut short.</source>
      <translation>Le fichier s’arrête avant sa ligne « end » : il a été tronqué.</translation>
    </message>
    <message>
      <source>The file stops where its costs would begin, as if it were cut short. If the maze has none, make the first line “labyrinthe maze 3” and add a last line “end”.</source>
      <translation>Le fichier s’arrête là où ses coûts commenceraient, comme s’il était tronqué. Si le labyrinthe n’en a pas, mettez « labyrinthe maze 3 » en première ligne et ajoutez une dernière ligne « end ».</translation>
    </message>
    <message>
      <source>The file was changed elsewhere. Running will ask which version to keep.</source>
      <translation>Le fichier a été modifié ailleurs. À l’exécution, il faudra choisir la version à garder.</translation>
    </message>
    <message>
      <source>The file was still loading after {seconds} s.</source>
      <translation>Le fichier se chargeait encore au bout de {seconds} s.</translation>
    </message>
    <message>
      <source>The file's path is illegal</source>
      <translation>Le chemin du fichier n’est pas valide</translation>
    </message>
    <message>
      <source>The file's path is legal, and none is better</source>
      <translation>Le chemin du fichier est valide, et optimal</translation>
    </message>
    <message>
      <source>The file's path is legal, but not the best</source>
      <translation>Le chemin du fichier est valide, mais il y a mieux</translation>
    </message>
    <message>
      <source>The file. Drag over the lines that are the maze.</source>
      <translation>Le fichier. Faites glisser la souris sur les lignes du labyrinthe.</translation>
    </message>
    <message>
      <source>The first line must be “{line}”. A later version needs a later Labyrinthe.</source>
      <translation>La première ligne doit être « {line} ». Une version plus récente demande un Labyrinthe plus récent.</translation>
    </message>
    <message>
      <source>The first line of the maze</source>
      <translation>La première ligne du labyrinthe</translation>
    </message>
    <message>
      <source>The first wrong move is from {here} to {there}.</source>
      <translation>Le premier mauvais déplacement va de {here} à {there}.</translation>
    </message>
    <message>
      <source>The flood reached the start {tile}, at distance {value}.</source>
      <translation>L’eau atteint le départ {tile}, à la distance {value}.</translation>
    </message>
    <message>
      <source>The flood spreads from every exit at once, and the nearest reaches the start first.</source>
      <translation>L’eau part de toutes les sorties à la fois, et la plus proche atteint le départ la première.</translation>
    </message>
    <message>
      <source>The folder that it is run in</source>
      <translation>Le dossier où elle s’exécute</translation>
    </message>
    <message>
      <source>The form of the whole maze</source>
      <translation>La silhouette du labyrinthe entier</translation>
    </message>
    <message>
      <source>The function sets this variable, so it is its own, but reads it while it has no value.</source>
      <translation>La fonction affecte cette variable, qui est donc locale, mais la lit alors qu’elle n’a pas de valeur.</translation>
    </message>
    <message>
      <source>The green shade is all that the start can reach, and it holds no exit.</source>
      <translation>La zone verte est tout ce que le départ peut atteindre, et elle ne contient aucune sortie.</translation>
    </message>
    <message>
      <source>The hand-ins that were marked</source>
      <translation>Les rendus corrigés</translation>
    </message>
    <message>
      <source>The header must give both the width and the height.</source>
      <translation>L’en-tête doit donner la largeur et la hauteur.</translation>
    </message>
    <message>
      <source>The heading of each page</source>
      <translation>Le titre de chaque page</translation>
    </message>
    <message>
      <source>The heap as a tree, and the Tableau that holds it</source>
      <translation>Le tas sous forme d’arbre, et le Tableau qui le contient</translation>
    </message>
    <message>
      <source>The heap, lowest on top. Entries: {size}</source>
      <translation>Le tas, minimum en haut. Entrées : {size}</translation>
    </message>
    <message>
      <source>The heap, sorted. Entries: {size}</source>
      <translation>Le tas, trié. Entrées : {size}</translation>
    </message>
    <message>
      <source>The height</source>
      <translation>La hauteur</translation>
    </message>
    <message>
      <source>The hunt found {tile}, unvisited and beside the maze.</source>
      <translation>La traque trouve {tile}, non visitée et voisine du labyrinthe.</translation>
    </message>
    <message>
      <source>The image is damaged or incomplete.</source>
      <translation>L’image est endommagée ou incomplète.</translation>
    </message>
    <message>
      <source>The image is past the size limit of {limit} pixels a side.</source>
      <translation>L’image dépasse la limite de {limit} pixels de côté.</translation>
    </message>
    <message>
      <source>The island</source>
      <translation>L’îlot</translation>
    </message>
    <message>
      <source>The kind of file</source>
      <translation>Le type de fichier</translation>
    </message>
    <message>
      <source>The last cost seems to be cut short. If it is right, add a line break.</source>
      <translation>Le dernier coût semble tronqué. S’il est juste, ajoutez un saut de ligne.</translation>
    </message>
    <message>
      <source>The last line of the maze</source>
      <translation>La dernière ligne du labyrinthe</translation>
    </message>
    <message>
      <source>The last row stops here, as if the file were cut short. Complete it.</source>
      <translation>La dernière rangée s’arrête ici, comme si le fichier était tronqué. Complétez-la.</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>Le titre de la leçon</translation>
    </message>
    <message>
      <source>The lines of one block must all start with exactly the same spaces or tabs.</source>
      <translation>Les lignes d’un même bloc doivent commencer par exactement les mêmes espaces ou tabulations.</translation>
    </message>
    <message>
      <source>The longest side of a room, in cells</source>
      <translation>Le plus grand côté d’une salle, en cellules</translation>
    </message>
    <message>
      <source>The lowest c + h goes first; of equals, the one on top of the heap.</source>
      <translation>Le plus petit c + h sort d’abord ; à égalité, celui qui est au sommet du tas.</translation>
    </message>
    <message>
      <source>The lowest c of either heap goes first.</source>
      <translation>Le plus petit c des deux tas sort d’abord.</translation>
    </message>
    <message>
      <source>The lowest {priority} goes first; of equals, the newest.</source>
      <translation>Le plus petit {priority} sort d’abord ; à égalité, le plus récent.</translation>
    </message>
    <message>
      <source>The manual is in English.</source>
      <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
      <source>The mark at {tile} is not joined to the path.</source>
      <translation>La marque en {tile} n’est pas reliée au chemin.</translation>
    </message>
    <message>
      <source>The marks are not saved. Save them?</source>
      <translation>Les notes ne sont pas enregistrées. Les enregistrer ?</translation>
    </message>
    <message>
      <source>The marks. Double-click a case to see where it fails.</source>
      <translation>Les notes. Double-cliquez sur un cas pour voir où il échoue.</translation>
    </message>
    <message>
      <source>The maze</source>
      <translation>Le labyrinthe</translation>
    </message>
    <message>
      <source>The maze has no exit.</source>
      <translation>Le labyrinthe n’a pas de sortie.</translation>
    </message>
    <message>
      <source>The maze has no start and no exit.</source>
      <translation>Le labyrinthe n’a ni départ ni sortie.</translation>
    </message>
    <message>
      <source>The maze has no start.</source>
      <translation>Le labyrinthe n’a pas de départ.</translation>
    </message>
    <message>
      <source>The maze has {size}. Add -o FOLDER to save it.</source>
      <translation>Le labyrinthe a {size}. Ajoutez -o DOSSIER pour l’enregistrer.</translation>
    </message>
    <message>
      <source>The maze is finished, and perfect: exactly one path joins any two places.</source>
      <translation>Le labyrinthe est terminé, et parfait : un seul chemin relie deux positions quelconques.</translation>
    </message>
    <message>
      <source>The maze is finished.</source>
      <translation>Le labyrinthe est terminé.</translation>
    </message>
    <message>
      <source>The maze is not perfect. Loops: {count}.</source>
      <translation>Le labyrinthe n’est pas parfait. Boucles : {count}.</translation>
    </message>
    <message>
      <source>The maze is on lines</source>
      <translation>Labyrinthe : lignes</translation>
    </message>
    <message>
      <source>The meaning of {symbol}</source>
      <translation>La signification de {symbol}</translation>
    </message>
    <message>
      <source>The means. Click a heading to sort.</source>
      <translation>Les moyennes. Cliquez sur un en-tête pour trier.</translation>
    </message>
    <message>
      <source>The measure to plot</source>
      <translation>La mesure à tracer</translation>
    </message>
    <message>
      <source>The moves are one of {valid}.</source>
      <translation>Les déplacements sont à choisir parmi {valid}.</translation>
    </message>
    <message>
      <source>The moves that you made on the Play page.</source>
      <translation>Les déplacements que vous avez faits sur la page Jouer.</translation>
    </message>
    <message>
      <source>The names and the values to put in them differ in number: “x, y = …” needs exactly two.</source>
      <translation>Il n’y a pas autant de valeurs que de noms pour les recevoir : « x, y = … » en demande exactement deux.</translation>
    </message>
    <message>
      <source>The next click places the exit</source>
      <translation>Le prochain clic place la sortie</translation>
    </message>
    <message>
      <source>The next click places the start</source>
      <translation>Le prochain clic place le départ</translation>
    </message>
    <message>
      <source>The next page</source>
      <translation>La page suivante</translation>
    </message>
    <message>
      <source>The next problem</source>
      <translation>Le problème suivant</translation>
    </message>
    <message>
      <source>The number of rows is wrong: {announced} announced, {found} found.</source>
      <translation>Le nombre de rangées est faux : l’en-tête en annonce {announced}, le fichier en contient {found}.</translation>
    </message>
    <message>
      <source>The number to push</source>
      <translation>Le nombre à ajouter</translation>
    </message>
    <message>
      <source>The numbers may be the costs of the tiles.</source>
      <translation>Les nombres sont peut-être les coûts des cases.</translation>
    </message>
    <message>
      <source>The oldest in the queue goes first, and it is always among the nearest.</source>
      <translation>La plus ancienne de la file sort d’abord, et c’est toujours l’une des plus proches.</translation>
    </message>
    <message>
      <source>The one that does best on a few small mazes</source>
      <translation>Celle qui réussit le mieux sur quelques petits labyrinthes</translation>
    </message>
    <message>
      <source>The outer wall that it lacks was added.</source>
      <translation>Le mur d’enceinte qui lui manque a été ajouté.</translation>
    </message>
    <message>
      <source>The outline is damaged.</source>
      <translation>La silhouette est endommagée.</translation>
    </message>
    <message>
      <source>The outline “{name}” is empty: nothing in it is dark.</source>
      <translation>La silhouette « {name} » est vide : rien n’y est sombre.</translation>
    </message>
    <message>
      <source>The page before</source>
      <translation>La page précédente</translation>
    </message>
    <message>
      <source>The pasted maze</source>
      <translation>Le labyrinthe collé</translation>
    </message>
    <message>
      <source>The path breaks off after {tile}, which is no exit.</source>
      <translation>Le chemin s’interrompt après {tile}, qui n’est pas une sortie.</translation>
    </message>
    <message>
      <source>The path cuts the corner of a wall between {here} and {there}.</source>
      <translation>Le chemin coupe le coin d’un mur entre {here} et {there}.</translation>
    </message>
    <message>
      <source>The path does not begin at the start, {tile}.</source>
      <translation>Le chemin ne commence pas au départ, {tile}.</translation>
    </message>
    <message>
      <source>The path gives {here} twice in a row, which is no move.</source>
      <translation>Le chemin donne {here} deux fois de suite, sans se déplacer.</translation>
    </message>
    <message>
      <source>The path goes through the wall between {here} and {there}.</source>
      <translation>Le chemin traverse le mur entre {here} et {there}.</translation>
    </message>
    <message>
      <source>The path is backwards: it goes from an exit to the start.</source>
      <translation>Le chemin est à l’envers : il va d’une sortie au départ.</translation>
    </message>
    <message>
      <source>The path jumps from {here} to {there}.</source>
      <translation>Le chemin saute de {here} à {there}.</translation>
    </message>
    <message>
      <source>The path lacks only its first place, the start, {tile}.</source>
      <translation>Il ne manque au chemin que sa première position, le départ, {tile}.</translation>
    </message>
    <message>
      <source>The picture has a grid, but JPEG has blurred its colours into each other.</source>
      <translation>L’image a une grille, mais le JPEG en a mélangé les couleurs.</translation>
    </message>
    <message>
      <source>The picture has a grid, but does not show where the maze ends.</source>
      <translation>L’image a une grille, mais ne montre pas où s’arrête le labyrinthe.</translation>
    </message>
    <message>
      <source>The picture has a grid, but its walls may be the dark or the light parts.</source>
      <translation>L’image a une grille, mais ses murs peuvent être les parties sombres comme les parties claires.</translation>
    </message>
    <message>
      <source>The picture has a grid, but parts of it are neither wall nor floor.</source>
      <translation>L’image a une grille, mais certaines parties ne sont ni mur ni sol.</translation>
    </message>
    <message>
      <source>The picture has a grid, but some of its lines may not be walls.</source>
      <translation>L’image a une grille, mais certains de ses traits ne sont peut-être pas des murs.</translation>
    </message>
    <message>
      <source>The picture shows no walls: it is nearly all of one shade.</source>
      <translation>L’image ne montre aucun mur : elle est presque unie.</translation>
    </message>
    <message>
      <source>The picture was read as {width} x {height} tiles, with dark for the walls.</source>
      <translation>L’image a été lue comme {width} x {height} cases, le sombre étant les murs.</translation>
    </message>
    <message>
      <source>The picture was read as {width} x {height} tiles, with light for the walls.</source>
      <translation>L’image a été lue comme {width} x {height} cases, le clair étant les murs.</translation>
    </message>
    <message>
      <source>The picture was traced as {width} x {height} tiles.</source>
      <translation>L’image a été décalquée en {width} x {height} cases.</translation>
    </message>
    <message>
      <source>The plan is ready. Without another surprise, it will cost {value}.</source>
      <translation>Le plan est prêt. Sauf nouvelle surprise, il coûtera {value}.</translation>
    </message>
    <message>
      <source>The positions of the walk, in order. Those between two visits of the same place are struck out.</source>
      <translation>Les positions de la marche, dans l’ordre. On raye celles qui séparent deux passages au même endroit.</translation>
    </message>
    <message>
      <source>The previous problem</source>
      <translation>Le problème précédent</translation>
    </message>
    <message>
      <source>The printer could not be started.</source>
      <translation>L’imprimante n’a pas pu démarrer.</translation>
    </message>
    <message>
      <source>The program is slow, so the check was cut short after {count} mazes.</source>
      <translation>Le programme est lent : la vérification a été écourtée après {count} labyrinthes.</translation>
    </message>
    <message>
      <source>The program must watch for every exit.</source>
      <translation>Le programme doit guetter toutes les sorties.</translation>
    </message>
    <message>
      <source>The program's source</source>
      <translation>Le code du programme</translation>
    </message>
    <message>
      <source>The promise to check</source>
      <translation>La garantie à vérifier</translation>
    </message>
    <message>
      <source>The promises are {promises}, and the cases are {cases}.</source>
      <translation>Les promesses sont {promises}, et les cas sont {cases}.</translation>
    </message>
    <message>
      <source>The queue, lowest key first. Entries: {size}</source>
      <translation>La file, plus petite clé d’abord. Entrées : {size}</translation>
    </message>
    <message>
      <source>The race was stopped before every run had ended.</source>
      <translation>La course a été arrêtée avant la fin de toutes les exécutions.</translation>
    </message>
    <message>
      <source>The referee is looking…</source>
      <translation>L’arbitre examine…</translation>
    </message>
    <message>
      <source>The results of the study are not saved. Save them?</source>
      <translation>Les résultats de l’étude ne sont pas enregistrés. Les enregistrer ?</translation>
    </message>
    <message>
      <source>The results. Click a heading to sort.</source>
      <translation>Les résultats. Cliquez sur un en-tête pour trier.</translation>
    </message>
    <message>
      <source>The river factor is the mean length of the corridors that lead to a dead end. Few, long dead ends give a high figure.</source>
      <translation>Le facteur de rivière est la longueur moyenne des couloirs qui mènent à une impasse. Il est élevé quand les impasses sont rares et longues.</translation>
    </message>
    <message>
      <source>The robot has not seen it</source>
      <translation>Le robot ne l’a pas vue</translation>
    </message>
    <message>
      <source>The robot plans, walks, and plans again. Explored: {share} %.</source>
      <translation>Le robot planifie, avance, et replanifie. Exploré : {share} %.</translation>
    </message>
    <message>
      <source>The robot starts at {tile}. It knows where the exits are, and believes that no wall is in the way.</source>
      <translation>Le robot part de {tile}. Il sait où sont les sorties, et croit qu’aucun mur ne barre la route.</translation>
    </message>
    <message>
      <source>The run is over. Step back to see how it went.</source>
      <translation>L’exécution est terminée. Revenez en arrière pour la revoir.</translation>
    </message>
    <message>
      <source>The runs first part at step {work}</source>
      <translation>Les exécutions divergent à l’étape {work}</translation>
    </message>
    <message>
      <source>The same seed gives the same maze</source>
      <translation>La même graine donne le même labyrinthe</translation>
    </message>
    <message>
      <source>The same seed gives the same walk</source>
      <translation>La même graine donne la même marche</translation>
    </message>
    <message>
      <source>The scenario has no problems.</source>
      <translation>Le scénario ne contient aucun problème.</translation>
    </message>
    <message>
      <source>The scenario's problems</source>
      <translation>Les problèmes du scénario</translation>
    </message>
    <message>
      <source>The scene's title</source>
      <translation>Le titre de la scène</translation>
    </message>
    <message>
      <source>The scenes, in order</source>
      <translation>Les scènes, dans l’ordre</translation>
    </message>
    <message>
      <source>The searches meet at {tile}: a path of cost {value}, the best so far.</source>
      <translation>Les recherches se rencontrent en {tile} : un chemin de coût {value}, le meilleur jusqu’ici.</translation>
    </message>
    <message>
      <source>The set of {tile} merged into the set of {other}.</source>
      <translation>L’ensemble de {tile} se fond dans celui de {other}.</translation>
    </message>
    <message>
      <source>The share of cells that become trap, dark or secret</source>
      <translation>La part des cellules qui deviennent piège, passage sombre ou passage secret</translation>
    </message>
    <message>
      <source>The share of dead ends that are filled back in</source>
      <translation>La part des impasses qui sont rebouchées</translation>
    </message>
    <message>
      <source>The share of dead ends to open, making loops and islands</source>
      <translation>La part des impasses à ouvrir, ce qui crée des boucles et des îlots</translation>
    </message>
    <message>
      <source>The size for the distributions and the table</source>
      <translation>La taille retenue pour les distributions et le tableau</translation>
    </message>
    <message>
      <source>The size of a round maze is one number, its rings, such as {n}.</source>
      <translation>La taille d’un labyrinthe circulaire est un seul nombre, celui de ses anneaux, par exemple {n}.</translation>
    </message>
    <message>
      <source>The size of the paper</source>
      <translation>Le format du papier</translation>
    </message>
    <message>
      <source>The slots that differ from the right heap's are red</source>
      <translation>Les cases qui diffèrent du tas correct sont en rouge</translation>
    </message>
    <message>
      <source>The solution has other walls than the maze above it.</source>
      <translation>La solution n’a pas les mêmes murs que le labyrinthe qui la précède.</translation>
    </message>
    <message>
      <source>The spaces at the side may be floor, or only a margin.</source>
      <translation>Les espaces sur le côté sont peut-être du sol, ou une simple marge.</translation>
    </message>
    <message>
      <source>The spaces may be floor, or may only keep the tiles apart.</source>
      <translation>Les espaces sont peut-être du sol, ou ne font que séparer les cases.</translation>
    </message>
    <message>
      <source>The spiral</source>
      <translation>La spirale</translation>
    </message>
    <message>
      <source>The start and the exit were exchanged.</source>
      <translation>Le départ et la sortie ont été échangés.</translation>
    </message>
    <message>
      <source>The symbol at {tile} costs {cost}, and the table gives it {other}.</source>
      <translation>Le symbole en {tile} coûte {cost}, alors que le tableau lui donne {other}.</translation>
    </message>
    <message>
      <source>The system ended it, with {signal}.</source>
      <translation>Le système l’a arrêté, par {signal}.</translation>
    </message>
    <message>
      <source>The test needs {name}, which is named in neither the statement nor the skeleton.</source>
      <translation>Le test a besoin de {name}, que ni l’énoncé ni le squelette ne nomme.</translation>
    </message>
    <message>
      <source>The text is past the size limit of {limit} lines.</source>
      <translation>Le texte dépasse la limite de {limit} lignes.</translation>
    </message>
    <message>
      <source>The text to carve is limited to {limit} characters.</source>
      <translation>Le texte à creuser est limité à {limit} caractères.</translation>
    </message>
    <message>
      <source>The text to find</source>
      <translation>Le texte à rechercher</translation>
    </message>
    <message>
      <source>The timeline: drag to any step</source>
      <translation>La frise : glissez jusqu’à n’importe quelle étape</translation>
    </message>
    <message>
      <source>The title is limited to {limit} characters.</source>
      <translation>Le titre est limité à {limit} caractères.</translation>
    </message>
    <message>
      <source>The topics</source>
      <translation>Les sujets</translation>
    </message>
    <message>
      <source>The two coloured spots were taken as the start and the exit.</source>
      <translation>Les deux taches de couleur ont été prises pour le départ et la sortie.</translation>
    </message>
    <message>
      <source>The two gaps in the outer wall were taken as the start and the exit.</source>
      <translation>Les deux ouvertures du mur extérieur ont été prises pour le départ et la sortie.</translation>
    </message>
    <message>
      <source>The variables, as the lit line left them</source>
      <translation>Les variables, telles que la ligne surlignée les a laissées</translation>
    </message>
    <message>
      <source>The walk comes back to {tile} after {value} moves: all of them can go.</source>
      <translation>La marche revient en {tile} après {value} déplacements : on peut tous les supprimer.</translation>
    </message>
    <message>
      <source>The walk crosses the wall {wall}, without breaking it yet.</source>
      <translation>La marche traverse le mur {wall}, sans le casser pour l’instant.</translation>
    </message>
    <message>
      <source>The walk is at {tile}. Its length in cells: {value}.</source>
      <translation>La marche est en {tile}. Sa longueur en cellules : {value}.</translation>
    </message>
    <message>
      <source>The walk no longer crosses the wall {wall}.</source>
      <translation>La marche ne traverse plus le mur {wall}.</translation>
    </message>
    <message>
      <source>The walk ran into itself: erased {tile} with the rest of the loop.</source>
      <translation>La marche s’est recoupée : {tile} est effacée avec le reste de la boucle.</translation>
    </message>
    <message>
      <source>The walk, as a list. Positions: {total}</source>
      <translation>La marche, en liste. Positions : {total}</translation>
    </message>
    <message>
      <source>The walker goes round and round the thick blue loop, along a wall that leads to no exit.</source>
      <translation>Le marcheur tourne sans fin sur la grosse boucle bleue, le long d’un mur qui ne mène à aucune sortie.</translation>
    </message>
    <message>
      <source>The walker's heading, and their right turns less their left turns</source>
      <translation>Le cap du marcheur, et ses virages à droite moins ses virages à gauche</translation>
    </message>
    <message>
      <source>The wall at {cause} hides {tile} from {other}: no line can join them.</source>
      <translation>Le mur en {cause} cache {tile} à {other} : aucune ligne ne peut les relier.</translation>
    </message>
    <message>
      <source>The wall beside the start touches no other, so the wall follower circles it for ever.</source>
      <translation>Le mur voisin du départ n’en touche aucun autre : le suiveur de mur en fait le tour sans fin.</translation>
    </message>
    <message>
      <source>The wall falls away, so it turns towards it.</source>
      <translation>Le mur se dérobe : il tourne vers lui.</translation>
    </message>
    <message>
      <source>The wall falls away: turned {hand}, to face {heading}.</source>
      <translation>Le mur s’interrompt : virage à {hand}, cap {heading}.</translation>
    </message>
    <message>
      <source>The wall falls away: turned {hand}. Counter {counter}.</source>
      <translation>Le mur s’interrompt : virage à {hand}. Compteur {counter}.</translation>
    </message>
    <message>
      <source>The wall goes on under its hand, and the way ahead is open: no turn.</source>
      <translation>Le mur continue sous sa main et la voie est libre : aucun virage.</translation>
    </message>
    <message>
      <source>The walls that the robot has seen cut it off from every exit.</source>
      <translation>Les murs que le robot a vus le coupent de toutes les sorties.</translation>
    </message>
    <message>
      <source>The width</source>
      <translation>La largeur</translation>
    </message>
    <message>
      <source>There is no algorithm '{name}' for this. Valid names: {valid}.</source>
      <translation>Il n’y a pas d’algorithme « {name} » pour cela. Noms possibles : {valid}.</translation>
    </message>
    <message>
      <source>There is no command to run.</source>
      <translation>Il n’y a aucune commande à exécuter.</translation>
    </message>
    <message>
      <source>There is no counter: only squares and hexagons have a straight ahead.</source>
      <translation>Le compteur est absent : on ne peut aller tout droit que sur des carrés ou des hexagones.</translation>
    </message>
    <message>
      <source>There is no figure '{name}'. Valid names: {valid}.</source>
      <translation>La figure « {name} » n’existe pas. Noms valides : {valid}.</translation>
    </message>
    <message>
      <source>There is no folder {name}.</source>
      <translation>Le dossier {name} n’existe pas.</translation>
    </message>
    <message>
      <source>There is no maze named “{name}”.</source>
      <translation>Aucun labyrinthe ne s’appelle « {name} ».</translation>
    </message>
    <message>
      <source>There is no race yet</source>
      <translation>Il n’y a pas encore de course</translation>
    </message>
    <message>
      <source>There is no shape '{name}'. Valid names: {valid}.</source>
      <translation>La forme « {name} » n’existe pas. Noms valides : {valid}.</translation>
    </message>
    <message>
      <source>There is no style named “{style}”.</source>
      <translation>Il n’y a pas de style nommé « {style} ».</translation>
    </message>
    <message>
      <source>There is no text to carve.</source>
      <translation>Il n’y a aucun texte à creuser.</translation>
    </message>
    <message>
      <source>There is nothing on these lines.</source>
      <translation>Il n’y a rien sur ces lignes.</translation>
    </message>
    <message>
      <source>There is nothing to read: it is empty.</source>
      <translation>Il n’y a rien à lire : le contenu est vide.</translation>
    </message>
    <message>
      <source>These are the assignment's own files, and nobody's hand-in.</source>
      <translation>Ce sont les fichiers du devoir, et non des copies d’élèves.</translation>
    </message>
    <message>
      <source>These look like row or column numbers. Remove them.</source>
      <translation>On dirait des numéros de ligne ou de colonne. Supprimez-les.</translation>
    </message>
    <message>
      <source>These runs do not differ, as far as they are known</source>
      <translation>Ces exécutions sont identiques, aussi loin qu’on les connaît</translation>
    </message>
    <message>
      <source>These symbols have no known meaning: {symbols}.</source>
      <translation>Ces symboles n’ont pas de signification connue : {symbols}.</translation>
    </message>
    <message>
      <source>Theta*</source>
      <translation>Theta*</translation>
    </message>
    <message>
      <source>This JPEG is so large that it must be shrunk, which may lose a fine wall.</source>
      <translation>Ce JPEG est si grand qu’il faut le réduire, au risque de perdre un mur fin.</translation>
    </message>
    <message>
      <source>This JSON has no matrix: a list of rows, each a list of numbers or of true and false.</source>
      <translation>Ce JSON ne contient aucune matrice : une liste de lignes, chacune étant une liste de nombres ou de true et false.</translation>
    </message>
    <message>
      <source>This JSON has pairs in {names}, but no matrix with a number for every tile.</source>
      <translation>Ce JSON contient des paires dans {names}, mais aucune matrice avec un nombre par case.</translation>
    </message>
    <message>
      <source>This JSON has {count} matrices: {names}. Keep only the maze's.</source>
      <translation>Ce JSON contient {count} matrices : {names}. Ne gardez que celle du labyrinthe.</translation>
    </message>
    <message>
      <source>This JSON is nested too deeply, or has too long a number.</source>
      <translation>Ce JSON est trop imbriqué, ou contient un nombre trop long.</translation>
    </message>
    <message>
      <source>This activity needs a finished maze.</source>
      <translation>Cette activité demande un labyrinthe terminé.</translation>
    </message>
    <message>
      <source>This activity needs a start and an exit.</source>
      <translation>Cette activité demande un départ et une sortie.</translation>
    </message>
    <message>
      <source>This activity needs cells side by side, with thin walls.</source>
      <translation>Cette activité demande des cellules côte à côte, à murs fins.</translation>
    </message>
    <message>
      <source>This activity needs one solver, and no more.</source>
      <translation>Cette activité demande un solveur, et un seul.</translation>
    </message>
    <message>
      <source>This algorithm's options</source>
      <translation>Les options de cet algorithme</translation>
    </message>
    <message>
      <source>This cell and the cell ({x}, {y}) disagree about the wall between them.</source>
      <translation>Cette cellule et la cellule ({x}, {y}) ne s’accordent pas sur le mur qui les sépare.</translation>
    </message>
    <message>
      <source>This cell is empty.</source>
      <translation>Cette cellule est vide.</translation>
    </message>
    <message>
      <source>This character is not UTF-8. Save the file as UTF-8.</source>
      <translation>Ce caractère n’est pas en UTF-8. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
      <source>This file has several functions that take a grid. Which one is to run?</source>
      <translation>Ce fichier a plusieurs fonctions qui prennent une grille. Laquelle exécuter ?</translation>
    </message>
    <message>
      <source>This file is no maze as it stands.</source>
      <translation>Tel quel, ce fichier ne donne pas de labyrinthe.</translation>
    </message>
    <message>
      <source>This is XML or a web page, not a maze.</source>
      <translation>Ceci est du XML ou une page web, et non un labyrinthe.</translation>
    </message>
    <message>
      <source>This is a Moving AI scenario, not one maze: check or compare solvers on its file.</source>
      <translation>Ceci est un scénario Moving AI, et non un seul labyrinthe : vérifiez ou comparez des solveurs sur son fichier.</translation>
    </message>
    <message>
      <source>This is a lesson, not a maze: open it in the window, or export it.</source>
      <translation>Ceci est une leçon, et non un labyrinthe : ouvrez-la dans la fenêtre ou exportez-la.</translation>
    </message>
    <message>
      <source>This is a list of edges, which does not say where the walls are.</source>
      <translation>Ceci est une liste d’arêtes, qui ne dit pas où sont les murs.</translation>
    </message>
    <message>
      <source>This is a photo, so it has no exact grid.</source>
      <translation>C’est une photo : elle n’a pas de grille exacte.</translation>
    </message>
    <message>
      <source>This is a program, not a maze.</source>
      <translation>Ceci est un programme, et non un labyrinthe.</translation>
    </message>
    <message>
      <source>This is a second start. A maze has only one.</source>
      <translation>C’est un second départ. Un labyrinthe n’en a qu’un.</translation>
    </message>
    <message>
      <source>This is a second start. The first is on line {line}, column {column}.</source>
      <translation>C’est un second départ. Le premier est à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
      <source>This is an SVG drawing. Save it as a PNG image, and open that.</source>
      <translation>Ceci est un dessin SVG. Enregistrez-le en image PNG, puis ouvrez celle-ci.</translation>
    </message>
    <message>
      <source>This is an animation. Only still pictures can be read.</source>
      <translation>C’est une animation. Seules les images fixes peuvent être lues.</translation>
    </message>
    <message>
      <source>This is how the file reads. Change what you wish, then open it.</source>
      <translation>Voici comment se lit le fichier. Modifiez ce que vous voulez, puis ouvrez-le.</translation>
    </message>
    <message>
      <source>This is neither text nor a PNG, GIF, BMP, JPEG or WebP image.</source>
      <translation>Ce n’est ni du texte, ni une image PNG, GIF, BMP, JPEG ou WebP.</translation>
    </message>
    <message>
      <source>This is not a heap: {value} is greater than its parent, {parent}.</source>
      <translation>Ce n’est pas un tas : {value} est plus grand que son père, {parent}.</translation>
    </message>
    <message>
      <source>This is not a maze in any known format.</source>
      <translation>Ce n’est un labyrinthe dans aucun format connu.</translation>
    </message>
    <message>
      <source>This is not the challenge's maze. Start again.</source>
      <translation>Ce n’est pas le labyrinthe du défi. Recommencez.</translation>
    </message>
    <message>
      <source>This is source code. Copy its maze alone, and open that.</source>
      <translation>Ceci est du code source. Copiez-en seulement le labyrinthe, puis collez-le ici.</translation>
    </message>
    <message>
      <source>This lesson has no scene yet</source>
      <translation>Cette leçon n’a pas encore de scène</translation>
    </message>
    <message>
      <source>This lesson is cut short: its last line must be “{line}”.</source>
      <translation>Cette leçon est tronquée : sa dernière ligne doit être « {line} ».</translation>
    </message>
    <message>
      <source>This lesson is damaged, or is not saved as UTF-8.</source>
      <translation>Cette leçon est endommagée, ou n’est pas enregistrée en UTF-8.</translation>
    </message>
    <message>
      <source>This lesson is damaged: {cause}.</source>
      <translation>Cette leçon est endommagée : {cause}.</translation>
    </message>
    <message>
      <source>This lesson is in version {found} of the format, and this Labyrinthe reads version {known}. A later Labyrinthe will open it.</source>
      <translation>Cette leçon est dans la version {found} du format, et ce Labyrinthe lit la version {known}. Un Labyrinthe plus récent saura l’ouvrir.</translation>
    </message>
    <message>
      <source>This line is too long for the size.</source>
      <translation>Cette ligne est trop longue pour la taille annoncée.</translation>
    </message>
    <message>
      <source>This line needs {count} costs, each a whole number from 0 to {most}.</source>
      <translation>Cette ligne demande {count} coûts, chacun étant un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
      <source>This loop takes out {count} of them.</source>
      <translation>Cette boucle en supprime {count}.</translation>
    </message>
    <message>
      <source>This maze cannot be counted in cells: {reason}.</source>
      <translation>Ce labyrinthe ne peut pas se compter en cellules : {reason}.</translation>
    </message>
    <message>
      <source>This maze has no solution.</source>
      <translation>Ce labyrinthe n’a pas de solution.</translation>
    </message>
    <message>
      <source>This maze has room for {room} exits at most.</source>
      <translation>Nombre maximal de sorties pour ce labyrinthe : {room}.</translation>
    </message>
    <message>
      <source>This maze, as a puzzle</source>
      <translation>Ce labyrinthe, à résoudre</translation>
    </message>
    <message>
      <source>This method does not promise the best path.</source>
      <translation>Cette méthode ne promet pas le meilleur chemin.</translation>
    </message>
    <message>
      <source>This one goes round a wall, but open ground counts too.</source>
      <translation>Celle-ci contourne un mur, mais le terrain dégagé compte aussi.</translation>
    </message>
    <message>
      <source>This one is on open ground, which counts too.</source>
      <translation>Celle-ci est en terrain dégagé, qui compte aussi.</translation>
    </message>
    <message>
      <source>This outline is too fine for a page. Try a shorter name, or square cells.</source>
      <translation>Cette silhouette est trop fine pour une page. Essayez un nom plus court, ou des cellules carrées.</translation>
    </message>
    <message>
      <source>This outline is too fine for any maze within the size limit.</source>
      <translation>Cette silhouette est trop fine, même pour le plus grand labyrinthe permis.</translation>
    </message>
    <message>
      <source>This problem is for a map of {width} × {height} tiles, and {name} has {size}.</source>
      <translation>Ce problème est prévu pour une carte de {width} × {height} cases, or {name} a {size}.</translation>
    </message>
    <message>
      <source>This problem is on another map than {name}.</source>
      <translation>Ce problème porte sur une autre carte que {name}.</translation>
    </message>
    <message>
      <source>This run is too long to keep whole: {count} steps are recorded, then it jumps to its result.</source>
      <translation>Cette exécution est trop longue pour être gardée en entier : {count} étapes sont enregistrées, puis elle saute à son résultat.</translation>
    </message>
    <message>
      <source>This scene runs a program that is not part of Labyrinthe:

{programs}

It can do all that you can do on this computer. Run it only if you trust it.</source>
      <translation>Cette scène lance un programme qui ne fait pas partie de Labyrinthe :

{programs}

Il peut faire tout ce que vous pouvez faire sur cet ordinateur. Ne le lancez que si vous lui faites confiance.</translation>
    </message>
    <message>
      <source>This size is too small for the outline, which needs {size} at least.</source>
      <translation>Cette taille est trop petite pour la silhouette : il faut au moins {size}.</translation>
    </message>
    <message>
      <source>This solution file opens as its blank maze. Solve it to see a path.</source>
      <translation>Ce fichier de solution s’ouvre comme son labyrinthe vierge. Résolvez-le pour voir un chemin.</translation>
    </message>
    <message>
      <source>This step offers no choice.</source>
      <translation>Cette étape n’offre aucun choix.</translation>
    </message>
    <message>
      <source>This walk cuts between the cells: it needs Block Walls.</source>
      <translation>Cette marche coupe entre les cellules : il lui faut les murs en blocs.</translation>
    </message>
    <message>
      <source>This walk was made on another maze.</source>
      <translation>Cette marche a été faite dans un autre labyrinthe.</translation>
    </message>
    <message>
      <source>This wall is not between two cells.</source>
      <translation>Ce mur ne se trouve pas entre deux cellules.</translation>
    </message>
    <message>
      <source>This wall is not in line with the posts.</source>
      <translation>Ce mur n’est pas aligné sur les poteaux.</translation>
    </message>
    <message>
      <source>This wall is only partly drawn.</source>
      <translation>Ce mur n’est dessiné qu’en partie.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Seuil</translation>
    </message>
    <message>
      <source>Threw away an old entry for {tile}: it is already final.</source>
      <translation>On écarte une ancienne entrée de {tile} : son coût est déjà définitif.</translation>
    </message>
    <message>
      <source>Tick the algorithms to study</source>
      <translation>Cochez les algorithmes à étudier</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Cases</translation>
    </message>
    <message>
      <source>Tiles changed: {count}</source>
      <translation>Cases modifiées : {count}</translation>
    </message>
    <message>
      <source>Tiles explored</source>
      <translation>Cases explorées</translation>
    </message>
    <message>
      <source>Time ms</source>
      <translation>Temps ms</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>À faire</translation>
    </message>
    <message>
      <source>To keep its hand on the wall, it takes the first way on that side.</source>
      <translation>Pour garder la main sur le mur, il prend le premier passage de ce côté.</translation>
    </message>
    <message>
      <source>To return the sheets, upload {name} to Moodle.</source>
      <translation>Pour rendre les fiches, déposez {name} sur Moodle.</translation>
    </message>
    <message>
      <source>To the beginning</source>
      <translation>Au début</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>À la fin</translation>
    </message>
    <message>
      <source>To walk as Pledge does: at 0, go straight on. At a wall, turn left and keep it on your right until the counter is 0 again. Turning back counts to the left.</source>
      <translation>Pour marcher comme Pledge : à 0, allez tout droit. Devant un mur, tournez à gauche et gardez-le à votre droite jusqu’à ce que le compteur revienne à 0. Un demi-tour compte vers la gauche.</translation>
    </message>
    <message>
      <source>Too many calls were waiting at once, as when a function keeps calling itself.</source>
      <translation>Trop d’appels attendaient en même temps, comme quand une fonction ne cesse de s’appeler elle-même.</translation>
    </message>
    <message>
      <source>Took the chamber from {tile} to {other}.</source>
      <translation>On prend la chambre de {tile} à {other}.</translation>
    </message>
    <message>
      <source>Took {tile} from its heap, at a cost of {value} from an exit.</source>
      <translation>{tile} sort de son tas, à un coût de {value} depuis une sortie.</translation>
    </message>
    <message>
      <source>Took {tile} from its heap, at a cost of {value} from the start.</source>
      <translation>{tile} sort de son tas, à un coût de {value} depuis le départ.</translation>
    </message>
    <message>
      <source>Took {tile} from the heap: c {value} + h {h} {equals} {priority}, the lowest.</source>
      <translation>{tile} sort du tas : c {value} + h {h} {equals} {priority}, le minimum.</translation>
    </message>
    <message>
      <source>Took {tile} from the heap: c {value} + h {h} {equals} {priority}.</source>
      <translation>{tile} sort du tas : c {value} + h {h} {equals} {priority}.</translation>
    </message>
    <message>
      <source>Took {tile} from the heap: c {value}, the lowest.</source>
      <translation>{tile} sort du tas : c {value}, le minimum.</translation>
    </message>
    <message>
      <source>Took {tile} from the heap: h {h}, the lowest.</source>
      <translation>{tile} sort du tas : h {h}, le minimum.</translation>
    </message>
    <message>
      <source>Took {tile} from the queue. Since the surprise, its cost of {value} is too low: the robot forgets it.</source>
      <translation>{tile} sort de la file. Depuis la surprise, son coût de {value} est trop bas : le robot l’oublie.</translation>
    </message>
    <message>
      <source>Took {tile} from the queue. The robot now believes that it costs {value} to reach an exit from there.</source>
      <translation>{tile} sort de la file. Le robot croit maintenant que, de là, atteindre une sortie coûte {value}.</translation>
    </message>
    <message>
      <source>Took {tile}, the oldest in the queue, at distance {value}.</source>
      <translation>On prend {tile}, la plus ancienne de la file, à la distance {value}.</translation>
    </message>
    <message>
      <source>Took {tile}, which was no longer waiting its turn.</source>
      <translation>{tile} sort du tas, alors qu’elle n’y attendait plus son tour.</translation>
    </message>
    <message>
      <source>Trackpad</source>
      <translation>Pavé tactile</translation>
    </message>
    <message>
      <source>Trap</source>
      <translation>Piège</translation>
    </message>
    <message>
      <source>Traps and a secret passage</source>
      <translation>Pièges et passage secret</translation>
    </message>
    <message>
      <source>Traps cost 100, dark passages 2, and secret passages 0.</source>
      <translation>Un piège coûte 100, un passage sombre 2 et un passage secret 0.</translation>
    </message>
    <message>
      <source>Triangles need two columns at least, or they do not all touch.</source>
      <translation>Il faut au moins deux colonnes de triangles pour qu’ils se touchent tous.</translation>
    </message>
    <message>
      <source>Triangular</source>
      <translation>Triangulaire</translation>
    </message>
    <message>
      <source>Triangular cells, with three sides</source>
      <translation>Des cellules triangulaires, à trois côtés</translation>
    </message>
    <message>
      <source>True once it stands on an exit</source>
      <translation>True dès qu’il est sur une sortie</translation>
    </message>
    <message>
      <source>Try the program on many mazes, and show a small one on which it is wrong</source>
      <translation>Essayer le programme sur de nombreux labyrinthes, et en montrer un petit sur lequel il se trompe</translation>
    </message>
    <message>
      <source>Trying seeds…</source>
      <translation>Essai des graines…</translation>
    </message>
    <message>
      <source>Trémaux</source>
      <translation>Trémaux</translation>
    </message>
    <message>
      <source>Turns: {count}</source>
      <translation>Virages : {count}</translation>
    </message>
    <message>
      <source>Two lines must follow, such as “shape hexagonal” and “size 12x8”. Shapes: {valid}.</source>
      <translation>Deux lignes doivent suivre, par exemple « shape hexagonal » et « size 12x8 ». Formes : {valid}.</translation>
    </message>
    <message>
      <source>Two tests are named {test}.</source>
      <translation>Deux tests s’appellent {test}.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Lettre US</translation>
    </message>
    <message>
      <source>Under each pane: why it chose the ringed place.</source>
      <translation>Sous chaque volet : pourquoi il a choisi la position entourée.</translation>
    </message>
    <message>
      <source>Undo the Last Change</source>
      <translation>Défaire le dernier changement</translation>
    </message>
    <message>
      <source>Undo the cropping</source>
      <translation>Revenir à l’image non rognée</translation>
    </message>
    <message>
      <source>Unreachable cells</source>
      <translation>Cellules isolées</translation>
    </message>
    <message>
      <source>Unreachable tiles</source>
      <translation>Cases isolées</translation>
    </message>
    <message>
      <source>Unreachable: no path leads from the start to an exit</source>
      <translation>Inaccessible : aucun chemin ne mène du départ à une sortie</translation>
    </message>
    <message>
      <source>Untitled lesson</source>
      <translation>Leçon sans titre</translation>
    </message>
    <message>
      <source>Untitled maze</source>
      <translation>Labyrinthe sans titre</translation>
    </message>
    <message>
      <source>Use 4 moves</source>
      <translation>Passer à 4 déplacements</translation>
    </message>
    <message>
      <source>Use 8 moves</source>
      <translation>Passer à 8 déplacements</translation>
    </message>
    <message>
      <source>Use 8 moves and make every place cost 1</source>
      <translation>Passer à 8 déplacements et mettre tous les coûts à 1</translation>
    </message>
    <message>
      <source>Use What Is on Screen</source>
      <translation>Reprendre ce qui est à l’écran</translation>
    </message>
    <message>
      <source>Use the arrow keys, or drag along the corridors.</source>
      <translation>Utilisez les flèches du clavier, ou faites glisser le pointeur le long des couloirs.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>Variable</source>
      <translation>Variable</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>Variables</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Verdict</translation>
    </message>
    <message>
      <source>Very easy</source>
      <translation>Très facile</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Très difficile</translation>
    </message>
    <message>
      <source>Visits every place one move away, then two, then three, using a plain queue. It counts moves and ignores costs, so it walks straight into traps.</source>
      <translation>Visite toutes les positions à distance 1, puis 2, puis 3, avec une simple file. Il compte les déplacements et ignore les coûts : il fonce donc dans les pièges.</translation>
    </message>
    <message>
      <source>Walk the maze</source>
      <translation>Parcourir le labyrinthe</translation>
    </message>
    <message>
      <source>Walk the maze yourself</source>
      <translation>Parcourez le labyrinthe vous-même</translation>
    </message>
    <message>
      <source>Walking. Explored so far: {share} % of the maze.</source>
      <translation>Marche en cours. Déjà exploré : {share} % du labyrinthe.</translation>
    </message>
    <message>
      <source>Walks at random into unvisited cells, and resumes from its history when it is stuck. Picking the newest entry gives long, winding corridors. Consulting the history at every step makes it the growing tree, where the pick decides how much the maze flows.</source>
      <translation>Avance au hasard dans les cellules non visitées, et repart de son historique en cas de blocage. Choisir la dernière entrée donne de longs couloirs sinueux. Consulter l’historique à chaque étape donne l’algorithme de l’arbre croissant, où le choix règle le facteur de rivière.</translation>
    </message>
    <message>
      <source>Walks at random until it is stuck, then scans the rows for an unvisited cell beside the maze. It has the long corridors of exploration, without keeping a history.</source>
      <translation>Avance au hasard jusqu’au blocage, puis parcourt les rangées à la recherche d’une cellule non visitée voisine du labyrinthe. On y retrouve les longs couloirs de l’exploration, sans historique.</translation>
    </message>
    <message>
      <source>Walks straight, and follows any wall that it meets while counting its turns. It lets go only when the counter is back at 0, which frees it from islands. Facing the right way is not enough: a full turn is not 0.</source>
      <translation>Marche tout droit, et longe chaque mur rencontré en comptant ses virages. Il ne lâche le mur que lorsque le compteur revient à 0, ce qui le libère des îlots. Retrouver le bon cap ne suffit pas : une rotation complète ne vaut pas 0.</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>Mur</translation>
    </message>
    <message>
      <source>Wall follower</source>
      <translation>Suiveur de mur</translation>
    </message>
    <message>
      <source>Wall follower · Pledge · A*</source>
      <translation>Suiveur de mur · Pledge · A*</translation>
    </message>
    <message>
      <source>Walls</source>
      <translation>Murs</translation>
    </message>
    <message>
      <source>Walls broken: {broken} of {total}</source>
      <translation>Murs cassés : {broken} sur {total}</translation>
    </message>
    <message>
      <source>Walls changed, step by step</source>
      <translation>Murs modifiés, étape par étape</translation>
    </message>
    <message>
      <source>Wandered to {tile}, already visited. Cells still to find: {value}.</source>
      <translation>On erre jusqu’à {tile}, déjà visitée. Cellules restant à trouver : {value}.</translation>
    </message>
    <message>
      <source>Wanders blindly, and breaks a wall whenever it enters a cell for the first time. It makes every perfect maze equally likely, but takes very long to find the last cells.</source>
      <translation>Erre à l’aveugle, et casse un mur chaque fois qu’il entre dans une cellule pour la première fois. Il rend tous les labyrinthes parfaits équiprobables, mais met très longtemps à trouver les dernières cellules.</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Observer</translation>
    </message>
    <message>
      <source>Watch your walk again</source>
      <translation>Revoir votre marche</translation>
    </message>
    <message>
      <source>Weave</source>
      <translation>Entrelacé</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Poids</translation>
    </message>
    <message>
      <source>Went {heading} to {tile} by an unmarked passage, and marked it.</source>
      <translation>Cap {heading} jusqu’à {tile} par un passage sans marque, qui en reçoit une.</translation>
    </message>
    <message>
      <source>Went {heading} to {tile}.</source>
      <translation>Cap {heading} jusqu’à {tile}.</translation>
    </message>
    <message>
      <source>What each algorithm should guarantee</source>
      <translation>Ce que chaque algorithme doit garantir</translation>
    </message>
    <message>
      <source>What is before the dot has nothing of that name: check the spelling, and what it holds.</source>
      <translation>Ce qui précède le point n’a rien de ce nom : vérifiez l’orthographe, et ce qu’il contient.</translation>
    </message>
    <message>
      <source>What is on screen</source>
      <translation>Ce qui est à l’écran</translation>
    </message>
    <message>
      <source>What it costs to enter</source>
      <translation>Ce qu’il en coûte d’y entrer</translation>
    </message>
    <message>
      <source>What it costs to enter. Floor costs 1</source>
      <translation>Ce qu’il en coûte d’y entrer. Le sol coûte 1</translation>
    </message>
    <message>
      <source>What the algorithm remembers. Hover over an entry to find it on the maze.</source>
      <translation>Ce que l’algorithme retient. Survolez une entrée pour la voir dans le labyrinthe.</translation>
    </message>
    <message>
      <source>What the class reads under the maze</source>
      <translation>Ce que la classe lit sous le labyrinthe</translation>
    </message>
    <message>
      <source>What the counter will be after that move</source>
      <translation>La valeur du compteur après ce déplacement</translation>
    </message>
    <message>
      <source>What the program has printed so far</source>
      <translation>Ce que le programme a affiché jusqu’ici</translation>
    </message>
    <message>
      <source>What the scene gives the class to do</source>
      <translation>Ce que la scène donne à faire à la classe</translation>
    </message>
    <message>
      <source>What the size counts</source>
      <translation>L’unité de la taille</translation>
    </message>
    <message>
      <source>What this symbol means</source>
      <translation>Ce que signifie ce symbole</translation>
    </message>
    <message>
      <source>What to compare</source>
      <translation>Ce qui est comparé</translation>
    </message>
    <message>
      <source>What to print or save</source>
      <translation>Ce qu’il faut imprimer ou enregistrer</translation>
    </message>
    <message>
      <source>What was set</source>
      <translation>Consigne</translation>
    </message>
    <message>
      <source>What will be printed or saved</source>
      <translation>Ce qui sera imprimé ou enregistré</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Molette</translation>
    </message>
    <message>
      <source>When a place is marked in visite. The course's subject marks it when it is pushed, which can miss the cheapest path</source>
      <translation>Quand une position est marquée dans visite. Le sujet du cours la marque dès son ajout au tas, ce qui peut faire manquer le chemin le moins cher</translation>
    </message>
    <message>
      <source>When to pick from the history</source>
      <translation>Quand choisir dans l’historique</translation>
    </message>
    <message>
      <source>Where does it move next, and what is its counter then?</source>
      <translation>Où va-t-il maintenant, et que vaudra son compteur ?</translation>
    </message>
    <message>
      <source>Where does it move next?</source>
      <translation>Où va-t-il maintenant ?</translation>
    </message>
    <message>
      <source>Where the start is. Far puts both ends on the rim, as far apart by the passages as can be</source>
      <translation>Où se trouve le départ. « Au plus loin » met le départ et la sortie sur le bord, aussi éloignés que possible par les passages</translation>
    </message>
    <message>
      <source>Where there is no path, return None.</source>
      <translation>Quand il n’y a pas de chemin, renvoyez None.</translation>
    </message>
    <message>
      <source>Which entry of the history to resume from</source>
      <translation>De quelle entrée de l’historique repartir</translation>
    </message>
    <message>
      <source>Which hand stays on the wall</source>
      <translation>Quelle main reste sur le mur</translation>
    </message>
    <message>
      <source>Which place does it push next?</source>
      <translation>Quelle position empile-t-il maintenant ?</translation>
    </message>
    <message>
      <source>Which place does it take next?</source>
      <translation>Quelle position prend-il maintenant ?</translation>
    </message>
    <message>
      <source>Which ways a solver may move</source>
      <translation>Les directions que peut prendre un solveur</translation>
    </message>
    <message>
      <source>Whole picture</source>
      <translation>Image entière</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Largeur</translation>
    </message>
    <message>
      <source>Wilson</source>
      <translation>Wilson</translation>
    </message>
    <message>
      <source>With a weight above 1, the path may not be the cheapest.</source>
      <translation>Avec un poids supérieur à 1, le chemin n’est peut-être pas le moins cher.</translation>
    </message>
    <message>
      <source>With diagonal moves Manhattan is too high, so the path may not be the cheapest.</source>
      <translation>Avec des diagonales, Manhattan surestime la distance : le chemin n’est peut-être pas le moins cher.</translation>
    </message>
    <message>
      <source>With no unmarked passage left, it takes the one that has one mark.</source>
      <translation>Faute de passage sans marque, il prend celui qui n’en a qu’une.</translation>
    </message>
    <message>
      <source>With no, it searches afresh at each surprise. A race of the two shows what mending saves</source>
      <translation>Avec non, il refait sa recherche à chaque surprise. Une course entre les deux montre ce que la réparation économise</translation>
    </message>
    <message>
      <source>With the answers</source>
      <translation>Avec le corrigé</translation>
    </message>
    <message>
      <source>With the exploration</source>
      <translation>Avec l’exploration</translation>
    </message>
    <message>
      <source>With the path</source>
      <translation>Avec le chemin</translation>
    </message>
    <message>
      <source>With traps, dark and secret passages, Dijkstra spreads by cost and not by moves.</source>
      <translation>Avec des pièges, des passages sombres et secrets, Dijkstra progresse selon le coût, et non la distance.</translation>
    </message>
    <message>
      <source>Without its loops</source>
      <translation>Sans ses boucles</translation>
    </message>
    <message>
      <source>Won! Greedy pays {cost}, where the best path costs {best}.</source>
      <translation>Gagné ! Le glouton paie {cost}, quand le meilleur chemin coûte {best}.</translation>
    </message>
    <message>
      <source>Won! It is perfect, and nobody can do it with fewer changes than {made}.</source>
      <translation>Gagné ! Il est parfait, et personne ne peut faire moins de changements : {made}.</translation>
    </message>
    <message>
      <source>Won! The counter goes {count} from zero, and Pledge gets out.</source>
      <translation>Gagné ! Le compteur s’éloigne à {count} de zéro, et Pledge sort.</translation>
    </message>
    <message>
      <source>Won! There is a path, and neither hand finds it.</source>
      <translation>Gagné ! Il existe un chemin, et aucune main ne le trouve.</translation>
    </message>
    <message>
      <source>Worth: {points}</source>
      <translation>Barème : {points}</translation>
    </message>
    <message>
      <source>Write its numbers on the maze</source>
      <translation>Écrire ses nombres sur le labyrinthe</translation>
    </message>
    <message>
      <source>Write, debug and check your own program</source>
      <translation>Écrire, déboguer et vérifier votre propre programme</translation>
    </message>
    <message>
      <source>You are out, at a cost of {cost}. The best is {best}</source>
      <translation>Sortie atteinte, pour un coût de {cost}, contre {best} au mieux</translation>
    </message>
    <message>
      <source>You are out, at a cost of {cost}: nothing beats that</source>
      <translation>Sortie atteinte, pour un coût de {cost} : impossible de faire mieux</translation>
    </message>
    <message>
      <source>You drew on {name}, shown here, and then replaced it with another maze. Save it?</source>
      <translation>Vous avez dessiné sur {name}, que voici, puis l’avez remplacé par un autre labyrinthe. L’enregistrer ?</translation>
    </message>
    <message>
      <source>You: {account}</source>
      <translation>Vous : {account}</translation>
    </message>
    <message>
      <source>Your heap</source>
      <translation>Votre tas</translation>
    </message>
    <message>
      <source>Your heap, as your code left it. Entries: {size}</source>
      <translation>Votre tas, tel que votre code l’a laissé. Entrées : {size}</translation>
    </message>
    <message>
      <source>Your maze</source>
      <translation>Votre labyrinthe</translation>
    </message>
    <message>
      <source>Your own program: nothing is taken on its word, and its result is checked.</source>
      <translation>Votre programme : il n’est pas cru sur parole, et son résultat est vérifié.</translation>
    </message>
    <message>
      <source>Your own solution fails this test.
{why}
</source>
      <translation>Votre propre corrigé échoue à ce test.
{why}
</translation>
    </message>
    <message>
      <source>Your path</source>
      <translation>Votre chemin</translation>
    </message>
    <message>
      <source>Your path, as far as it is right</source>
      <translation>Votre chemin, tant qu’il est permis</translation>
    </message>
    <message>
      <source>Your program: a place turns blue when it asks for its neighbours.</source>
      <translation>Votre programme : une position devient bleue quand il en demande les voisines.</translation>
    </message>
    <message>
      <source>Your program: a tile turns blue when it reads it.</source>
      <translation>Votre programme : une case devient bleue quand il la lit.</translation>
    </message>
    <message>
      <source>Your program: a tile turns blue when tas_supprime takes it or, with no heap, when read.</source>
      <translation>Votre programme : une case devient bleue quand tas_supprime la retire ou, sans tas, quand il la lit.</translation>
    </message>
    <message>
      <source>Your program: a wall falls when it joins two cells.</source>
      <translation>Votre programme : un mur tombe quand il relie deux cellules.</translation>
    </message>
    <message>
      <source>Your program: it reads the maze, and prints its path.</source>
      <translation>Votre programme : il lit le labyrinthe, puis écrit son chemin.</translation>
    </message>
    <message>
      <source>Your program: it steers a micromouse that sees only the walls around it.</source>
      <translation>Votre programme : il pilote une micro-souris qui ne voit que les murs autour d’elle.</translation>
    </message>
    <message>
      <source>Your program: it steers a robot that sees only the walls around it.</source>
      <translation>Votre programme : il pilote un robot qui ne voit que les murs autour de lui.</translation>
    </message>
    <message>
      <source>Your walk</source>
      <translation>Votre marche</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
      <source>Zoom &amp;Out</source>
      <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
      <source>Zoom at the pointer</source>
      <translation>Zoomer sous le pointeur</translation>
    </message>
    <message>
      <source>a cost of 0 to {cost} from the start</source>
      <translation>un coût de 0 à {cost} depuis le départ</translation>
    </message>
    <message>
      <source>a guess</source>
      <translation>supposé</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>une liste</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>un nombre</translation>
    </message>
    <message>
      <source>a table</source>
      <translation>une table</translation>
    </message>
    <message>
      <source>a tile, from the bottom left: 0 wall, 1 floor, 2 start, 3 exit, 4 to 6 special</source>
      <translation>une case, depuis le coin en bas à gauche : 0 mur, 1 sol, 2 départ, 3 sortie, 4 à 6 spéciales</translation>
    </message>
    <message>
      <source>a wall is in the way: give up</source>
      <translation>un mur en face : abandonner</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>un nombre entier</translation>
    </message>
    <message>
      <source>ack, after a quarter turn</source>
      <translation>ack, après un quart de tour</translation>
    </message>
    <message>
      <source>ack, or crash at a wall. It starts facing north.</source>
      <translation>ack, ou crash devant un mur. Elle part vers le nord.</translation>
    </message>
    <message>
      <source>add it to the run</source>
      <translation>l’ajouter à la série</translation>
    </message>
    <message>
      <source>add the cell to the history</source>
      <translation>ajouter la cellule à l’historique</translation>
    </message>
    <message>
      <source>add the cell's unvisited neighbours to the frontier</source>
      <translation>mettre ses voisines non visitées dans la frontière</translation>
    </message>
    <message>
      <source>after a whole lap, give up</source>
      <translation>après un tour complet, abandonner</translation>
    </message>
    <message>
      <source>after its arrival</source>
      <translation>après son arrivée</translation>
    </message>
    <message>
      <source>age {age}</source>
      <translation>âge {age}</translation>
    </message>
    <message>
      <source>age {age}, unvisited neighbours: {count}</source>
      <translation>âge {age}, voisines non visitées : {count}</translation>
    </message>
    <message>
      <source>all right</source>
      <translation>tout est juste</translation>
    </message>
    <message>
      <source>along a wall</source>
      <translation>le long d’un mur</translation>
    </message>
    <message>
      <source>and merge the two sets</source>
      <translation>et fusionner les deux ensembles</translation>
    </message>
    <message>
      <source>and start a new run</source>
      <translation>et commencer une nouvelle série</translation>
    </message>
    <message>
      <source>ask for neighbours</source>
      <translation>demander les voisins</translation>
    </message>
    <message>
      <source>at 0, leave the wall</source>
      <translation>à 0, quitter le mur</translation>
    </message>
    <message>
      <source>at a fork, add the cell to the history</source>
      <translation>à une bifurcation, ajouter la cellule à l’historique</translation>
    </message>
    <message>
      <source>at an exit, stop</source>
      <translation>sur une sortie, s’arrêter</translation>
    </message>
    <message>
      <source>at each surprise, search afresh from the exits</source>
      <translation>à chaque surprise, tout rechercher depuis les sorties</translation>
    </message>
    <message>
      <source>at every step</source>
      <translation>à chaque étape</translation>
    </message>
    <message>
      <source>at {tile}</source>
      <translation>en {tile}</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>auto</translation>
    </message>
    <message>
      <source>before every move:</source>
      <translation>avant chaque déplacement :</translation>
    </message>
    <message>
      <source>begin at a random cell</source>
      <translation>partir d’une cellule au hasard</translation>
    </message>
    <message>
      <source>begin at the middle cell</source>
      <translation>partir de la cellule du milieu</translation>
    </message>
    <message>
      <source>begin with one open chamber</source>
      <translation>partir d’une seule chambre vide</translation>
    </message>
    <message>
      <source>believe in no wall until it is seen</source>
      <translation>ne croire à un mur qu’après l’avoir vu</translation>
    </message>
    <message>
      <source>believed cost to the exit</source>
      <translation>coût supposé jusqu’à la sortie</translation>
    </message>
    <message>
      <source>beside the stack at depth {depth}</source>
      <translation>voisine de la pile à la profondeur {depth}</translation>
    </message>
    <message>
      <source>beside {tile}</source>
      <translation>à côté de {tile}</translation>
    </message>
    <message>
      <source>best</source>
      <translation>meilleur</translation>
    </message>
    <message>
      <source>between {tile} and {other}</source>
      <translation>entre {tile} et {other}</translation>
    </message>
    <message>
      <source>break a wall between it and the maze</source>
      <translation>casser un mur entre elle et le labyrinthe</translation>
    </message>
    <message>
      <source>break its north or its west wall, but never the frame</source>
      <translation>casser son mur nord ou ouest, jamais le cadre</translation>
    </message>
    <message>
      <source>break some walls between sets; in the last row, all</source>
      <translation>casser des murs entre ensembles ; tous à la dernière rangée</translation>
    </message>
    <message>
      <source>break the wall to an unvisited neighbour</source>
      <translation>casser le mur vers une voisine non visitée</translation>
    </message>
    <message>
      <source>breaks the wall between two neighbours</source>
      <translation>casse le mur entre deux voisines</translation>
    </message>
    <message>
      <source>build a wall across it, leaving one door</source>
      <translation>y bâtir un mur, en laissant une porte</translation>
    </message>
    <message>
      <source>c or h passes 65,535 in this maze, which φ cannot hold. Use astar.</source>
      <translation>Dans ce labyrinthe, c ou h dépasse 65 535, ce que φ ne peut pas contenir. Utilisez astar.</translation>
    </message>
    <message>
      <source>c {c}</source>
      <translation>c {c}</translation>
    </message>
    <message>
      <source>c {c} + h {h} = {priority}</source>
      <translation>c {c} + h {h} = {priority}</translation>
    </message>
    <message>
      <source>c {c} from an exit</source>
      <translation>c {c} depuis une sortie</translation>
    </message>
    <message>
      <source>c {c} from the start</source>
      <translation>c {c} depuis le départ</translation>
    </message>
    <message>
      <source>c {c}, h {h}</source>
      <translation>c {c}, h {h}</translation>
    </message>
    <message>
      <source>calls in progress</source>
      <translation>appels en cours</translation>
    </message>
    <message>
      <source>came from</source>
      <translation>venu de</translation>
    </message>
    <message>
      <source>cannot be checked</source>
      <translation>vérification impossible</translation>
    </message>
    <message>
      <source>carve what is left of the walk</source>
      <translation>creuser ce qui reste de la marche</translation>
    </message>
    <message>
      <source>carving</source>
      <translation>creusement</translation>
    </message>
    <message>
      <source>cells with walls between them make odd sides, of 3 tiles or more</source>
      <translation>des cellules séparées par des murs donnent des côtés impairs, d’au moins 3 cases</translation>
    </message>
    <message>
      <source>cells, with thin walls</source>
      <translation>cellules, à murs fins</translation>
    </message>
    <message>
      <source>chamber</source>
      <translation>chambre</translation>
    </message>
    <message>
      <source>cheapest</source>
      <translation>moins coûteux</translation>
    </message>
    <message>
      <source>cheapest path</source>
      <translation>chemin le moins coûteux</translation>
    </message>
    <message>
      <source>cheapest path by moves</source>
      <translation>chemin le moins coûteux de case en case</translation>
    </message>
    <message>
      <source>clear each one</source>
      <translation>dégager chacune</translation>
    </message>
    <message>
      <source>closed cell</source>
      <translation>cellule fermée</translation>
    </message>
    <message>
      <source>colours a cell, or writes on it</source>
      <translation>colore une cellule, ou y écrit</translation>
    </message>
    <message>
      <source>corner</source>
      <translation>dans le coin</translation>
    </message>
    <message>
      <source>cost</source>
      <translation>coût</translation>
    </message>
    <message>
      <source>cost so far</source>
      <translation>coût atteint</translation>
    </message>
    <message>
      <source>cost so far: a contour every {step}</source>
      <translation>coût atteint : une courbe tous les {step}</translation>
    </message>
    <message>
      <source>cost {cost}</source>
      <translation>coût {cost}</translation>
    </message>
    <message>
      <source>cost {cost}, moves {moves}</source>
      <translation>coût {cost}, déplacements {moves}</translation>
    </message>
    <message>
      <source>costs</source>
      <translation>coûts</translation>
    </message>
    <message>
      <source>count +1 for a right turn, −1 for a left turn</source>
      <translation>compter +1 à droite, −1 à gauche</translation>
    </message>
    <message>
      <source>crash</source>
      <translation>erreur</translation>
    </message>
    <message>
      <source>crashed</source>
      <translation>erreur</translation>
    </message>
    <message>
      <source>dark (cost 2)</source>
      <translation>sombre (coût 2)</translation>
    </message>
    <message>
      <source>delete the stretch between the visits</source>
      <translation>supprimer le tronçon entre les visites</translation>
    </message>
    <message>
      <source>descend from the start, one less at each move</source>
      <translation>descendre depuis le départ, d’une unité à la fois</translation>
    </message>
    <message>
      <source>diagonal moves go from tile to tile</source>
      <translation>les diagonales vont de case en case</translation>
    </message>
    <message>
      <source>did not end within the limits</source>
      <translation>n’a pas fini dans les limites</translation>
    </message>
    <message>
      <source>dig from two corners to the cavern</source>
      <translation>creuser de deux coins jusqu’à la caverne</translation>
    </message>
    <message>
      <source>disconnected</source>
      <translation>non connexe</translation>
    </message>
    <message>
      <source>distance {distance}</source>
      <translation>distance {distance}</translation>
    </message>
    <message>
      <source>draws a wall on side n, e, s or w</source>
      <translation>dessine un mur du côté n, e, s ou w</translation>
    </message>
    <message>
      <source>drop the entry if it leads nowhere new</source>
      <translation>retirer l’entrée si elle ne mène à rien de neuf</translation>
    </message>
    <message>
      <source>east</source>
      <translation>est</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vide</translation>
    </message>
    <message>
      <source>en</source>
      <translation>fr</translation>
    </message>
    <message>
      <source>endless</source>
      <translation>sans fin</translation>
    </message>
    <message>
      <source>erase any loop that the walk closes</source>
      <translation>effacer toute boucle que la marche ferme</translation>
    </message>
    <message>
      <source>exit</source>
      <translation>sortie</translation>
    </message>
    <message>
      <source>exits</source>
      <translation>sorties</translation>
    </message>
    <message>
      <source>explore a tile</source>
      <translation>explorer une case</translation>
    </message>
    <message>
      <source>explored</source>
      <translation>exploré</translation>
    </message>
    <message>
      <source>explored cell</source>
      <translation>cellule explorée</translation>
    </message>
    <message>
      <source>explored from an exit</source>
      <translation>exploré depuis une sortie</translation>
    </message>
    <message>
      <source>explored tile</source>
      <translation>case explorée</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>faux</translation>
    </message>
    <message>
      <source>far</source>
      <translation>au plus loin</translation>
    </message>
    <message>
      <source>fastest</source>
      <translation>maximale</translation>
    </message>
    <message>
      <source>fault</source>
      <translation>erreur</translation>
    </message>
    <message>
      <source>fewer walls</source>
      <translation>moins de murs</translation>
    </message>
    <message>
      <source>fewest</source>
      <translation>plus court</translation>
    </message>
    <message>
      <source>file</source>
      <translation>fichier</translation>
    </message>
    <message>
      <source>fill all but the largest cavern</source>
      <translation>combler tout sauf la plus grande caverne</translation>
    </message>
    <message>
      <source>fill in the jumps, back to the start</source>
      <translation>compléter les sauts jusqu’au départ</translation>
    </message>
    <message>
      <source>fill it, back to the nearest junction</source>
      <translation>la combler jusqu’au carrefour le plus proche</translation>
    </message>
    <message>
      <source>fill most dead ends back in</source>
      <translation>reboucher la plupart des impasses</translation>
    </message>
    <message>
      <source>filled or explored</source>
      <translation>comblée ou explorée</translation>
    </message>
    <message>
      <source>floor</source>
      <translation>sol</translation>
    </message>
    <message>
      <source>floor with a cost</source>
      <translation>sol avec un coût</translation>
    </message>
    <message>
      <source>follow the links back to the start</source>
      <translation>remonter les liens jusqu’au départ</translation>
    </message>
    <message>
      <source>follow the wall</source>
      <translation>suivre le mur</translation>
    </message>
    <message>
      <source>for each cell outside the maze:</source>
      <translation>pour chaque cellule hors du labyrinthe :</translation>
    </message>
    <message>
      <source>for each cell, row by row:</source>
      <translation>pour chaque cellule, rangée par rangée :</translation>
    </message>
    <message>
      <source>for each cell:</source>
      <translation>pour chaque cellule :</translation>
    </message>
    <message>
      <source>for each dead end:</source>
      <translation>pour chaque impasse :</translation>
    </message>
    <message>
      <source>for each neighbour that could be cheaper:</source>
      <translation>pour chaque voisine qui pourrait coûter moins :</translation>
    </message>
    <message>
      <source>for each neighbour whose visite is -1:</source>
      <translation>pour chaque voisine dont visite vaut -1 :</translation>
    </message>
    <message>
      <source>for each place that the walk visits again:</source>
      <translation>pour chaque position où la marche repasse :</translation>
    </message>
    <message>
      <source>for each row, from the top:</source>
      <translation>pour chaque rangée, depuis le haut :</translation>
    </message>
    <message>
      <source>for each wall, in random order:</source>
      <translation>pour chaque mur, dans un ordre aléatoire :</translation>
    </message>
    <message>
      <source>for the teacher to mark</source>
      <translation>noté par l’enseignant</translation>
    </message>
    <message>
      <source>frontier</source>
      <translation>frontière</translation>
    </message>
    <message>
      <source>g is the cost to an exit that the robot has noted, and rhs the best that the neighbours offer now. The key is the lower one, plus the distance to the robot.</source>
      <translation>g est le coût jusqu’à une sortie que le robot a noté, et rhs le meilleur qu’offrent maintenant les voisines. La clé est le plus petit des deux, plus la distance au robot.</translation>
    </message>
    <message>
      <source>give each new cell a set of its own</source>
      <translation>donner un ensemble à chaque nouvelle cellule</translation>
    </message>
    <message>
      <source>give up</source>
      <translation>abandonner</translation>
    </message>
    <message>
      <source>go any way but back, at random</source>
      <translation>avancer au hasard, sans faire demi-tour</translation>
    </message>
    <message>
      <source>go on after the first arrival</source>
      <translation>continuer après la première arrivée</translation>
    </message>
    <message>
      <source>h {h}</source>
      <translation>h {h}</translation>
    </message>
    <message>
      <source>heap</source>
      <translation>tas</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>cachée</translation>
    </message>
    <message>
      <source>history</source>
      <translation>historique</translation>
    </message>
    <message>
      <source>how far apart two places are, walls ignored</source>
      <translation>la distance entre deux lieux, sans compter les murs</translation>
    </message>
    <message>
      <source>hunt: scan the rows for an unvisited cell</source>
      <translation>traquer une cellule non visitée, rangée par rangée</translation>
    </message>
    <message>
      <source>identifier</source>
      <translation>identifiant</translation>
    </message>
    <message>
      <source>if it is an exit, stop</source>
      <translation>si c’est une sortie, s’arrêter</translation>
    </message>
    <message>
      <source>if it is new, break the wall just crossed</source>
      <translation>si elle est nouvelle, casser le mur traversé</translation>
    </message>
    <message>
      <source>if it is the start, stop</source>
      <translation>si c’est le départ, s’arrêter</translation>
    </message>
    <message>
      <source>if it leads to a known place, turn back</source>
      <translation>s’il mène à une position connue, revenir</translation>
    </message>
    <message>
      <source>if its cells are in one set, keep it</source>
      <translation>si ses cellules sont du même ensemble, le garder</translation>
    </message>
    <message>
      <source>if its top is an exit, stop</source>
      <translation>si son sommet est une sortie, s’arrêter</translation>
    </message>
    <message>
      <source>if no plan is left, there is no path</source>
      <translation>s’il ne reste aucun plan, il n’y a pas de chemin</translation>
    </message>
    <message>
      <source>if nothing is left to try, there is no path</source>
      <translation>s’il ne reste rien, il n’y a pas de chemin</translation>
    </message>
    <message>
      <source>if the place's parent sees it, link it to that parent</source>
      <translation>si le parent de la position la voit, la relier à ce parent</translation>
    </message>
    <message>
      <source>if the wall falls away, turn towards it</source>
      <translation>si le mur s’interrompt, tourner de son côté</translation>
    </message>
    <message>
      <source>if the way ahead is open, move</source>
      <translation>si la voie est libre, avancer</translation>
    </message>
    <message>
      <source>if there is none, pop the stack</source>
      <translation>s’il n’y en a pas, dépiler</translation>
    </message>
    <message>
      <source>illegal</source>
      <translation>interdit</translation>
    </message>
    <message>
      <source>illegal path</source>
      <translation>chemin interdit</translation>
    </message>
    <message>
      <source>in a dead end, turn back</source>
      <translation>dans une impasse, faire demi-tour</translation>
    </message>
    <message>
      <source>in each pass, count the walls in every 3 x 3 block:</source>
      <translation>à chaque passe, compter les murs de chaque bloc 3 x 3 :</translation>
    </message>
    <message>
      <source>in sight</source>
      <translation>en vue</translation>
    </message>
    <message>
      <source>it has {found}, not {wanted}</source>
      <translation>il fait {found}, et non {wanted}</translation>
    </message>
    <message>
      <source>it meets an exit</source>
      <translation>une sortie</translation>
    </message>
    <message>
      <source>it passes a corner, where a path may turn</source>
      <translation>il dépasse un coin, où un chemin peut tourner</translation>
    </message>
    <message>
      <source>its choice</source>
      <translation>son choix</translation>
    </message>
    <message>
      <source>join it to the maze</source>
      <translation>la relier au labyrinthe</translation>
    </message>
    <message>
      <source>join rooms and cells as Kruskal does</source>
      <translation>relier salles et cellules comme Kruskal</translation>
    </message>
    <message>
      <source>join the two halves of the path</source>
      <translation>joindre les deux moitiés du chemin</translation>
    </message>
    <message>
      <source>join two cells</source>
      <translation>relier deux cellules</translation>
    </message>
    <message>
      <source>keep a tile for later</source>
      <translation>garder une case pour plus tard</translation>
    </message>
    <message>
      <source>keep the walls inside a set</source>
      <translation>garder les murs internes à un ensemble</translation>
    </message>
    <message>
      <source>kill: walk into unvisited cells until stuck</source>
      <translation>avancer dans les cellules non visitées jusqu’au blocage</translation>
    </message>
    <message>
      <source>last</source>
      <translation>dernière</translation>
    </message>
    <message>
      <source>last or random</source>
      <translation>dernière ou hasard</translation>
    </message>
    <message>
      <source>lead each set down at least once</source>
      <translation>faire descendre chaque ensemble au moins une fois</translation>
    </message>
    <message>
      <source>leaves a part cut off</source>
      <translation>laisse une partie isolée</translation>
    </message>
    <message>
      <source>left</source>
      <translation>gauche</translation>
    </message>
    <message>
      <source>less than 1</source>
      <translation>moins de 1</translation>
    </message>
    <message>
      <source>lesson</source>
      <translation>leçon</translation>
    </message>
    <message>
      <source>line</source>
      <translation>ligne</translation>
    </message>
    <message>
      <source>link to a parent</source>
      <translation>lien vers un parent</translation>
    </message>
    <message>
      <source>lit by the analysis</source>
      <translation>repéré par l’analyse</translation>
    </message>
    <message>
      <source>long</source>
      <translation>long</translation>
    </message>
    <message>
      <source>longer</source>
      <translation>non optimal</translation>
    </message>
    <message>
      <source>longer than the best</source>
      <translation>chemin non optimal</translation>
    </message>
    <message>
      <source>look at a wall or a gap</source>
      <translation>regarder un mur ou un passage</translation>
    </message>
    <message>
      <source>look round for surprises</source>
      <translation>chercher des surprises autour de soi</translation>
    </message>
    <message>
      <source>loop</source>
      <translation>boucle</translation>
    </message>
    <message>
      <source>loop being deleted</source>
      <translation>boucle en cours de suppression</translation>
    </message>
    <message>
      <source>loop removal</source>
      <translation>retrait des boucles</translation>
    </message>
    <message>
      <source>loops</source>
      <translation>boucles</translation>
    </message>
    <message>
      <source>make each other tile a wall, by chance</source>
      <translation>murer au hasard chacune des autres cases</translation>
    </message>
    <message>
      <source>make each tile a wall, by chance</source>
      <translation>murer chaque case, au hasard</translation>
    </message>
    <message>
      <source>make the move that you made</source>
      <translation>refaire votre déplacement</translation>
    </message>
    <message>
      <source>make the plan's next move</source>
      <translation>faire le prochain déplacement du plan</translation>
    </message>
    <message>
      <source>makes a loop</source>
      <translation>crée une boucle</translation>
    </message>
    <message>
      <source>mark</source>
      <translation>note</translation>
    </message>
    <message>
      <source>mark it in visite</source>
      <translation>le marquer dans visite</translation>
    </message>
    <message>
      <source>marks</source>
      <translation>notes</translation>
    </message>
    <message>
      <source>marks: {count}</source>
      <translation>marques : {count}</translation>
    </message>
    <message>
      <source>maze</source>
      <translation>labyrinthe</translation>
    </message>
    <message>
      <source>mazes</source>
      <translation>labyrinthes</translation>
    </message>
    <message>
      <source>medium</source>
      <translation>moyens</translation>
    </message>
    <message>
      <source>meet a wall</source>
      <translation>heurter un mur</translation>
    </message>
    <message>
      <source>merge the sets of cells that become joined</source>
      <translation>fusionner les ensembles de cellules reliées</translation>
    </message>
    <message>
      <source>merge the sets that a broken wall joins</source>
      <translation>fusionner les ensembles qu’un mur cassé relie</translation>
    </message>
    <message>
      <source>middle</source>
      <translation>au milieu</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>manqué</translation>
    </message>
    <message>
      <source>missed the path</source>
      <translation>chemin manqué</translation>
    </message>
    <message>
      <source>moodle-feedback</source>
      <translation>retours-moodle</translation>
    </message>
    <message>
      <source>more walls</source>
      <translation>plus de murs</translation>
    </message>
    <message>
      <source>move</source>
      <translation>avancer</translation>
    </message>
    <message>
      <source>move it from the frontier to the maze</source>
      <translation>la passer de la frontière au labyrinthe</translation>
    </message>
    <message>
      <source>move there</source>
      <translation>s’y rendre</translation>
    </message>
    <message>
      <source>move to a random neighbour</source>
      <translation>aller sur une voisine au hasard</translation>
    </message>
    <message>
      <source>moves one place ahead. It starts facing north.</source>
      <translation>avance d’un pas. Au départ, il regarde vers le nord.</translation>
    </message>
    <message>
      <source>n</source>
      <translation>n</translation>
    </message>
    <message>
      <source>name</source>
      <translation>nom</translation>
    </message>
    <message>
      <source>newest first</source>
      <translation>récentes d’abord</translation>
    </message>
    <message>
      <source>no</source>
      <translation>non</translation>
    </message>
    <message>
      <source>no fault in 1 maze</source>
      <translation>sans erreur sur 1 essai</translation>
    </message>
    <message>
      <source>no fault in {count} mazes</source>
      <translation>sans erreur sur {count} essais</translation>
    </message>
    <message>
      <source>no-way-out</source>
      <translation>sans issue</translation>
    </message>
    <message>
      <source>none</source>
      <translation>aucune</translation>
    </message>
    <message>
      <source>north</source>
      <translation>nord</translation>
    </message>
    <message>
      <source>north-east</source>
      <translation>nord-est</translation>
    </message>
    <message>
      <source>north-west</source>
      <translation>nord-ouest</translation>
    </message>
    <message>
      <source>not an unvisited neighbour of the stack</source>
      <translation>déjà visitée, ou loin de la pile</translation>
    </message>
    <message>
      <source>not checked</source>
      <translation>non vérifié</translation>
    </message>
    <message>
      <source>not in the history</source>
      <translation>absente de l’historique</translation>
    </message>
    <message>
      <source>not one move away</source>
      <translation>hors d’atteinte en un déplacement</translation>
    </message>
    <message>
      <source>not one of the amber places</source>
      <translation>hors des positions ambre</translation>
    </message>
    <message>
      <source>not perfect</source>
      <translation>imparfait</translation>
    </message>
    <message>
      <source>not written yet</source>
      <translation>à écrire</translation>
    </message>
    <message>
      <source>note where the two searches meet</source>
      <translation>noter où les deux recherches se rencontrent</translation>
    </message>
    <message>
      <source>octile</source>
      <translation>octile</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>juste</translation>
    </message>
    <message>
      <source>oldest first</source>
      <translation>anciennes d’abord</translation>
    </message>
    <message>
      <source>on a diagonal, a straight scan finds a jump point</source>
      <translation>en diagonale, un balayage droit trouve un point de saut</translation>
    </message>
    <message>
      <source>on a loop</source>
      <translation>sur une boucle</translation>
    </message>
    <message>
      <source>on heads, or in the top row, break east</source>
      <translation>si c’est pile, ou tout en haut, casser à l’est</translation>
    </message>
    <message>
      <source>on the same place with the same heading, give up</source>
      <translation>sur la même position avec le même cap, abandonner</translation>
    </message>
    <message>
      <source>one of the last n</source>
      <translation>parmi les n dernières</translation>
    </message>
    <message>
      <source>open a share of the dead ends, to make loops</source>
      <translation>ouvrir une part des impasses, pour créer des boucles</translation>
    </message>
    <message>
      <source>open set</source>
      <translation>ensemble ouvert</translation>
    </message>
    <message>
      <source>open set ({name})</source>
      <translation>ensemble ouvert ({name})</translation>
    </message>
    <message>
      <source>or forget its cost, if that was too low</source>
      <translation>ou oublier son coût, s’il était trop bas</translation>
    </message>
    <message>
      <source>or type a name</source>
      <translation>ou tapez un prénom</translation>
    </message>
    <message>
      <source>other marks</source>
      <translation>autres marques</translation>
    </message>
    <message>
      <source>otherwise break it</source>
      <translation>sinon le casser</translation>
    </message>
    <message>
      <source>otherwise break north from one cell of the run</source>
      <translation>sinon casser au nord d’une cellule de la série</translation>
    </message>
    <message>
      <source>otherwise link it to the place</source>
      <translation>sinon, la relier à la position</translation>
    </message>
    <message>
      <source>otherwise turn away from the wall</source>
      <translation>sinon tourner à l’opposé du mur</translation>
    </message>
    <message>
      <source>outer</source>
      <translation>sorties au bord</translation>
    </message>
    <message>
      <source>outside the maze</source>
      <translation>hors du labyrinthe</translation>
    </message>
    <message>
      <source>passage</source>
      <translation>passage</translation>
    </message>
    <message>
      <source>path</source>
      <translation>chemin</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>parfait</translation>
    </message>
    <message>
      <source>pick a random cell of the frontier</source>
      <translation>tirer une cellule de la frontière</translation>
    </message>
    <message>
      <source>pick any entry of the history</source>
      <translation>choisir une entrée de l’historique au hasard</translation>
    </message>
    <message>
      <source>pick one of the n newest entries</source>
      <translation>choisir l’une des n entrées les plus récentes</translation>
    </message>
    <message>
      <source>pick the history's newest entry</source>
      <translation>choisir l’entrée la plus récente de l’historique</translation>
    </message>
    <message>
      <source>place rooms at random, apart from each other</source>
      <translation>placer au hasard des salles séparées</translation>
    </message>
    <message>
      <source>place the start and the exits</source>
      <translation>placer le départ et les sorties</translation>
    </message>
    <message>
      <source>plan, then path</source>
      <translation>plan, puis chemin</translation>
    </message>
    <message>
      <source>print a request, and read its answer: a number of cells</source>
      <translation>affichez une requête, et lisez sa réponse : un nombre de cellules</translation>
    </message>
    <message>
      <source>print each tile of the path, counted from the bottom left</source>
      <translation>affichez chaque case du chemin, comptée depuis le coin en bas à gauche</translation>
    </message>
    <message>
      <source>print this to explain a step</source>
      <translation>affichez ceci pour expliquer une étape</translation>
    </message>
    <message>
      <source>print this to keep a tile for later</source>
      <translation>affichez ceci pour garder une case pour plus tard</translation>
    </message>
    <message>
      <source>print this to turn a tile blue</source>
      <translation>affichez ceci pour colorer une case en bleu</translation>
    </message>
    <message>
      <source>promise</source>
      <translation>promesse</translation>
    </message>
    <message>
      <source>push again any that is now cheaper</source>
      <translation>remettre celles devenues moins chères</translation>
    </message>
    <message>
      <source>push an unvisited neighbour (at first, the start)</source>
      <translation>empiler une voisine non visitée (d’abord le départ)</translation>
    </message>
    <message>
      <source>push each jump point that is new or cheaper</source>
      <translation>ajouter chaque point de saut nouveau ou moins cher</translation>
    </message>
    <message>
      <source>push each new neighbour</source>
      <translation>ajouter chaque nouvelle voisine</translation>
    </message>
    <message>
      <source>push it if it is new or cheaper</source>
      <translation>l’ajouter si elle est nouvelle ou moins chère</translation>
    </message>
    <message>
      <source>push its φ, and mark it in visite</source>
      <translation>ajouter son φ, et la marquer dans visite</translation>
    </message>
    <message>
      <source>push its φ, if it is new or cheaper</source>
      <translation>ajouter son φ, si elle est nouvelle ou moins chère</translation>
    </message>
    <message>
      <source>pushed</source>
      <translation>à l’ajout</translation>
    </message>
    <message>
      <source>put a hand on a wall, walking to one if need be</source>
      <translation>poser une main sur un mur, en y allant au besoin</translation>
    </message>
    <message>
      <source>put each cell in a set of its own</source>
      <translation>mettre chaque cellule dans son propre ensemble</translation>
    </message>
    <message>
      <source>put every exit in the queue</source>
      <translation>mettre chaque sortie dans la file</translation>
    </message>
    <message>
      <source>put the start in one heap, the exits in another</source>
      <translation>mettre le départ dans un tas, les sorties dans un autre</translation>
    </message>
    <message>
      <source>put the start in the heap</source>
      <translation>mettre le départ dans le tas</translation>
    </message>
    <message>
      <source>put the start in the queue</source>
      <translation>mettre le départ dans la file</translation>
    </message>
    <message>
      <source>queue</source>
      <translation>file</translation>
    </message>
    <message>
      <source>queue each new neighbour</source>
      <translation>enfiler chaque nouvelle voisine</translation>
    </message>
    <message>
      <source>queue each place whose noted cost g is out of date</source>
      <translation>mettre en file chaque position au coût g périmé</translation>
    </message>
    <message>
      <source>random</source>
      <translation>au hasard</translation>
    </message>
    <message>
      <source>read a tile</source>
      <translation>lire une case</translation>
    </message>
    <message>
      <source>read the path back from visite</source>
      <translation>relire le chemin dans visite</translation>
    </message>
    <message>
      <source>reason</source>
      <translation>raison</translation>
    </message>
    <message>
      <source>release the route</source>
      <translation>libérer le trajet</translation>
    </message>
    <message>
      <source>remarks</source>
      <translation>remarques</translation>
    </message>
    <message>
      <source>repeat until every cell is visited:</source>
      <translation>répéter jusqu’à avoir tout visité :</translation>
    </message>
    <message>
      <source>repeat until the frontier is empty:</source>
      <translation>répéter jusqu’à vider la frontière :</translation>
    </message>
    <message>
      <source>repeat until the history is empty:</source>
      <translation>répéter jusqu’à vider l’historique :</translation>
    </message>
    <message>
      <source>repeat, marking each passage taken:</source>
      <translation>répéter, en marquant chaque passage :</translation>
    </message>
    <message>
      <source>repeat, up to the limit:</source>
      <translation>répéter, jusqu’à la limite :</translation>
    </message>
    <message>
      <source>repeat:</source>
      <translation>répéter :</translation>
    </message>
    <message>
      <source>reserve a random route from corner to corner</source>
      <translation>réserver un trajet au hasard d’un coin à l’autre</translation>
    </message>
    <message>
      <source>resoud is given only the kinds of tile, so it cannot see this maze's costs. Write solve instead.</source>
      <translation>resoud ne reçoit que le type des cases, et ne peut donc pas voir les coûts de ce labyrinthe. Écrivez plutôt solve.</translation>
    </message>
    <message>
      <source>right</source>
      <translation>droite</translation>
    </message>
    <message>
      <source>room</source>
      <translation>salle</translation>
    </message>
    <message>
      <source>route</source>
      <translation>trajet</translation>
    </message>
    <message>
      <source>row</source>
      <translation>rangée</translation>
    </message>
    <message>
      <source>run</source>
      <translation>série</translation>
    </message>
    <message>
      <source>say something</source>
      <translation>dire quelque chose</translation>
    </message>
    <message>
      <source>scan</source>
      <translation>balayage</translation>
    </message>
    <message>
      <source>scan onwards, in each direction, until:</source>
      <translation>balayer vers l’avant, dans chaque direction, jusqu’à :</translation>
    </message>
    <message>
      <source>score</source>
      <translation>score</translation>
    </message>
    <message>
      <source>search</source>
      <translation>recherche</translation>
    </message>
    <message>
      <source>search what is left, with a queue</source>
      <translation>parcourir ce qui reste, avec une file</translation>
    </message>
    <message>
      <source>secret (cost 0)</source>
      <translation>secret (coût 0)</translation>
    </message>
    <message>
      <source>seed {seed}</source>
      <translation>graine {seed}</translation>
    </message>
    <message>
      <source>set the counter to 0, and repeat:</source>
      <translation>mettre le compteur à 0, et répéter :</translation>
    </message>
    <message>
      <source>shortest path</source>
      <translation>plus court chemin</translation>
    </message>
    <message>
      <source>shows below the source, at its step</source>
      <translation>s’affiche sous le code, à son étape</translation>
    </message>
    <message>
      <source>skip it if it is already final</source>
      <translation>l’ignorer si elle est déjà définitive</translation>
    </message>
    <message>
      <source>solved</source>
      <translation>résolu</translation>
    </message>
    <message>
      <source>some</source>
      <translation>un chemin</translation>
    </message>
    <message>
      <source>south</source>
      <translation>sud</translation>
    </message>
    <message>
      <source>south-east</source>
      <translation>sud-est</translation>
    </message>
    <message>
      <source>south-west</source>
      <translation>sud-ouest</translation>
    </message>
    <message>
      <source>space</source>
      <translation>espace</translation>
    </message>
    <message>
      <source>special ground: point at it for its cost</source>
      <translation>sol spécial : son coût au survol</translation>
    </message>
    <message>
      <source>sprinkle special tiles</source>
      <translation>semer des cases spéciales</translation>
    </message>
    <message>
      <source>stack</source>
      <translation>pile</translation>
    </message>
    <message>
      <source>stand on the start</source>
      <translation>se placer sur le départ</translation>
    </message>
    <message>
      <source>start</source>
      <translation>départ</translation>
    </message>
    <message>
      <source>straight</source>
      <translation>tout droit</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>bloqué</translation>
    </message>
    <message>
      <source>study</source>
      <translation>étude</translation>
    </message>
    <message>
      <source>surprise</source>
      <translation>surprise</translation>
    </message>
    <message>
      <source>take a place, and note its better cost</source>
      <translation>prendre une position, et noter son meilleur coût</translation>
    </message>
    <message>
      <source>take an unmarked passage</source>
      <translation>prendre un passage sans marque</translation>
    </message>
    <message>
      <source>take its oldest place</source>
      <translation>prendre sa plus ancienne position</translation>
    </message>
    <message>
      <source>take the cheapest place of either heap</source>
      <translation>prendre la position la moins chère des deux tas</translation>
    </message>
    <message>
      <source>take the place with the lowest c + h</source>
      <translation>prendre la position de plus petit c + h</translation>
    </message>
    <message>
      <source>take the place with the lowest cost c</source>
      <translation>prendre la position de plus petit coût c</translation>
    </message>
    <message>
      <source>take the place with the lowest estimate h</source>
      <translation>prendre la position de plus petite estimation h</translation>
    </message>
    <message>
      <source>take the φ with the lowest c + h</source>
      <translation>prendre le φ de plus petit c + h</translation>
    </message>
    <message>
      <source>taken</source>
      <translation>au retrait</translation>
    </message>
    <message>
      <source>tas_ajoute: push a φ</source>
      <translation>tas_ajoute : ajouter un φ</translation>
    </message>
    <message>
      <source>tas_supprime: take a φ</source>
      <translation>tas_supprime : retirer un φ</translation>
    </message>
    <message>
      <source>terrain: browner costs more</source>
      <translation>terrain : plus brun, plus cher</translation>
    </message>
    <message>
      <source>terrain: browner costs more, and teal is free</source>
      <translation>terrain : plus brun, plus cher ; turquoise, gratuit</translation>
    </message>
    <message>
      <source>text in quotes</source>
      <translation>du texte entre guillemets</translation>
    </message>
    <message>
      <source>the cheapest</source>
      <translation>le moins cher</translation>
    </message>
    <message>
      <source>the cost of one move</source>
      <translation>le coût d’un déplacement</translation>
    </message>
    <message>
      <source>the exit</source>
      <translation>la sortie</translation>
    </message>
    <message>
      <source>the file's path</source>
      <translation>chemin du fichier</translation>
    </message>
    <message>
      <source>the first time, search from the exits</source>
      <translation>la première fois, chercher depuis les sorties</translation>
    </message>
    <message>
      <source>the floor at ({x}, {y}) is no gap between two cells</source>
      <translation>le sol en ({x}, {y}) n’est pas un passage entre deux cellules</translation>
    </message>
    <message>
      <source>the list of places from the start to an exit, or None if there is none</source>
      <translation>la liste des lieux du départ à une sortie, ou None s’il n’y a pas de chemin</translation>
    </message>
    <message>
      <source>the list of places from the start to the goal, or None if there is none</source>
      <translation>la liste des lieux du départ au but, ou None s’il n’y a pas de chemin</translation>
    </message>
    <message>
      <source>the list of the cells beside it</source>
      <translation>la liste des cellules voisines</translation>
    </message>
    <message>
      <source>the list of the cells. Every wall stands at first.</source>
      <translation>la liste des cellules. Au début, tous les murs sont debout.</translation>
    </message>
    <message>
      <source>the list of the exits</source>
      <translation>la liste des sorties</translation>
    </message>
    <message>
      <source>the mark at ({x}, {y}) has no cell to itself</source>
      <translation>la marque en ({x}, {y}) n’a pas de cellule à elle</translation>
    </message>
    <message>
      <source>the path as a list of (x, y), or [] if there is none</source>
      <translation>le chemin, en liste de (x, y), ou [] s’il n’y en a pas</translation>
    </message>
    <message>
      <source>the path that it gives</source>
      <translation>le chemin qu’il donne</translation>
    </message>
    <message>
      <source>the places that are one move away from this one, which turns blue</source>
      <translation>les voisins accessibles de ce lieu, qui devient bleu</translation>
    </message>
    <message>
      <source>the shortest</source>
      <translation>le plus court</translation>
    </message>
    <message>
      <source>the stack is the path</source>
      <translation>la pile est le chemin</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>le départ</translation>
    </message>
    <message>
      <source>the start: a place, which is a pair such as (3, 5)</source>
      <translation>le départ : un lieu, c’est-à-dire un couple comme (3, 5)</translation>
    </message>
    <message>
      <source>the tiles, the width and the height</source>
      <translation>les cases, la largeur et la hauteur</translation>
    </message>
    <message>
      <source>the two differ {where}</source>
      <translation>les deux diffèrent {where}</translation>
    </message>
    <message>
      <source>the wall being circled</source>
      <translation>le mur contourné</translation>
    </message>
    <message>
      <source>the width, the height, then the rows: # wall, D start, S exit</source>
      <translation>la largeur, la hauteur, puis les lignes : # mur, D départ, S sortie</translation>
    </message>
    <message>
      <source>thick</source>
      <translation>épais</translation>
    </message>
    <message>
      <source>thin</source>
      <translation>fins</translation>
    </message>
    <message>
      <source>tiles, as a field with obstacles</source>
      <translation>cases, en terrain avec obstacles</translation>
    </message>
    <message>
      <source>tiles, with block walls</source>
      <translation>cases, à murs en blocs</translation>
    </message>
    <message>
      <source>to</source>
      <translation>à</translation>
    </message>
    <message>
      <source>to mend: {names}</source>
      <translation>à revoir : {names}</translation>
    </message>
    <message>
      <source>toss a coin: pick the newest entry, or any</source>
      <translation>à pile ou face : la plus récente, ou une au hasard</translation>
    </message>
    <message>
      <source>trap (cost 100)</source>
      <translation>piège (coût 100)</translation>
    </message>
    <message>
      <source>treat each side as a chamber</source>
      <translation>traiter chaque côté comme une chambre</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true ou false</translation>
    </message>
    <message>
      <source>turn</source>
      <translation>tourner</translation>
    </message>
    <message>
      <source>turns a quarter to the left</source>
      <translation>fait un quart de tour à gauche</translation>
    </message>
    <message>
      <source>turns a quarter to the right</source>
      <translation>fait un quart de tour à droite</translation>
    </message>
    <message>
      <source>two places, each as (row, column)</source>
      <translation>deux lieux, chacun sous la forme (ligne, colonne)</translation>
    </message>
    <message>
      <source>unlike the picture</source>
      <translation>différent de l’image</translation>
    </message>
    <message>
      <source>unreachable</source>
      <translation>inaccessible</translation>
    </message>
    <message>
      <source>until the robot is on an exit:</source>
      <translation>jusqu’à ce que le robot soit sur une sortie :</translation>
    </message>
    <message>
      <source>untried</source>
      <translation>non essayé</translation>
    </message>
    <message>
      <source>unvisited cell</source>
      <translation>cellule non visitée</translation>
    </message>
    <message>
      <source>visite: came from</source>
      <translation>visite : venu de</translation>
    </message>
    <message>
      <source>walk</source>
      <translation>marche</translation>
    </message>
    <message>
      <source>walk at random until the maze is met</source>
      <translation>marcher au hasard jusqu’au labyrinthe</translation>
    </message>
    <message>
      <source>walk straight until a wall</source>
      <translation>marcher tout droit jusqu’à un mur</translation>
    </message>
    <message>
      <source>walked</source>
      <translation>parcouru</translation>
    </message>
    <message>
      <source>walked back</source>
      <translation>parcouru au retour</translation>
    </message>
    <message>
      <source>wall</source>
      <translation>mur</translation>
    </message>
    <message>
      <source>wall not yet seen</source>
      <translation>mur pas encore vu</translation>
    </message>
    <message>
      <source>wall that it knows</source>
      <translation>mur connu</translation>
    </message>
    <message>
      <source>walls that were found</source>
      <translation>murs trouvés</translation>
    </message>
    <message>
      <source>way to the exit</source>
      <translation>vers la sortie</translation>
    </message>
    <message>
      <source>way {rank} of {count} from its {hand}</source>
      <translation>passage {rank} sur {count} depuis sa {hand}</translation>
    </message>
    <message>
      <source>west</source>
      <translation>ouest</translation>
    </message>
    <message>
      <source>what is left</source>
      <translation>ce qui reste</translation>
    </message>
    <message>
      <source>what remains is the path</source>
      <translation>ce qui reste est le chemin</translation>
    </message>
    <message>
      <source>when no neighbour is unvisited:</source>
      <translation>quand toutes les voisines sont visitées :</translation>
    </message>
    <message>
      <source>when stuck</source>
      <translation>en cas de blocage</translation>
    </message>
    <message>
      <source>where it goes wrong</source>
      <translation>lieu de l’erreur</translation>
    </message>
    <message>
      <source>whether it can go "ahead", "left", "right" or "back"</source>
      <translation>dit s’il peut aller devant ("ahead"), à gauche ("left"), à droite ("right") ou derrière ("back")</translation>
    </message>
    <message>
      <source>while a chamber is more than a corridor:</source>
      <translation>tant qu’une chambre est plus qu’un couloir :</translation>
    </message>
    <message>
      <source>while a cheaper meeting is possible:</source>
      <translation>tant qu’une rencontre moins chère est possible :</translation>
    </message>
    <message>
      <source>while some cell is unvisited:</source>
      <translation>tant qu’une cellule n’est pas visitée :</translation>
    </message>
    <message>
      <source>while the heap is not empty:</source>
      <translation>tant que le tas n’est pas vide :</translation>
    </message>
    <message>
      <source>while the queue could change the plan:</source>
      <translation>tant que la file peut changer le plan :</translation>
    </message>
    <message>
      <source>while the queue is not empty:</source>
      <translation>tant que la file n’est pas vide :</translation>
    </message>
    <message>
      <source>while the stack is not empty:</source>
      <translation>tant que la pile n’est pas vide :</translation>
    </message>
    <message>
      <source>why it stops</source>
      <translation>cause de l’arrêt</translation>
    </message>
    <message>
      <source>within reach of the start</source>
      <translation>à portée du départ</translation>
    </message>
    <message>
      <source>without one, take the passage marked once</source>
      <translation>à défaut, prendre celui marqué une fois</translation>
    </message>
    <message>
      <source>wrong result</source>
      <translation>résultat faux</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>oui</translation>
    </message>
    <message>
      <source>your walk</source>
      <translation>votre marche</translation>
    </message>
    <message>
      <source>yours, if another</source>
      <translation>le vôtre, s’il diffère</translation>
    </message>
    <message>
      <source>zero</source>
      <translation>nulle</translation>
    </message>
    <message>
      <source>{algorithm} has made this maze</source>
      <translation>Labyrinthe créé par {algorithm}</translation>
    </message>
    <message>
      <source>{algorithm} has no option '{name}'. Valid options: {valid}.</source>
      <translation>{algorithm} n’a pas d’option « {name} ». Options possibles : {valid}.</translation>
    </message>
    <message>
      <source>{algorithm} made no maze</source>
      <translation>{algorithm} n’a pas produit de labyrinthe</translation>
    </message>
    <message>
      <source>{algorithm} ran out of moves before it came upon an exit.</source>
      <translation>{algorithm} a atteint sa limite de déplacements sans rencontrer de sortie.</translation>
    </message>
    <message>
      <source>{algorithm} takes no options.</source>
      <translation>{algorithm} ne prend aucune option.</translation>
    </message>
    <message>
      <source>{algorithm}. Moves: {moves}. {explored}: {count}.</source>
      <translation>{algorithm}. Déplacements : {moves}. {explored} : {count}.</translation>
    </message>
    <message>
      <source>{algorithm}: its path costs {cost}</source>
      <translation>{algorithm} : son chemin coûte {cost}</translation>
    </message>
    <message>
      <source>{call}</source>
      <translation>{call}</translation>
    </message>
    <message>
      <source>{call}, where {wall} is a wall and a place is {place}</source>
      <translation>{call}, où {wall} est un mur et une position s’écrit {place}</translation>
    </message>
    <message>
      <source>{case}. {reason}</source>
      <translation>{case}. {reason}</translation>
    </message>
    <message>
      <source>{columns} x {rows} cells is past the size limit: {limit} cells a side, so that the tiles are within {tiles}.</source>
      <translation>{columns} x {rows} cellules, c’est au-delà de la limite : {limit} cellules de côté, pour rester dans les {tiles} cases.</translation>
    </message>
    <message>
      <source>{columns} × {rows} cells</source>
      <translation>{columns} × {rows} cellules</translation>
    </message>
    <message>
      <source>{columns} × {rows} tiles</source>
      <translation>{columns} × {rows} cases</translation>
    </message>
    <message>
      <source>{count} cells</source>
      <translation>{count} cellules</translation>
    </message>
    <message>
      <source>{count} cells is past the size limit: {limit} for this shape or with an outline.</source>
      <translation>{count} cellules dépassent la limite : {limit} pour cette forme ou avec une silhouette.</translation>
    </message>
    <message>
      <source>{count} mazes is past the limit of {limit} for a study.</source>
      <translation>{count} labyrinthes dépassent la limite de {limit} pour une étude.</translation>
    </message>
    <message>
      <source>{count} moves</source>
      <translation>{count} déplacements</translation>
    </message>
    <message>
      <source>{c}, with no estimate</source>
      <translation>{c}, sans estimation</translation>
    </message>
    <message>
      <source>{error} on line {line}: {message}</source>
      <translation>{error} à la ligne {line} : {message}</translation>
    </message>
    <message>
      <source>{error} — {explanation}</source>
      <translation>{error} — {explanation}</translation>
    </message>
    <message>
      <source>{fault}: {reason}</source>
      <translation>{fault} : {reason}</translation>
    </message>
    <message>
      <source>{first}
{second}</source>
      <translation>{first}
{second}</translation>
    </message>
    <message>
      <source>{first} {rest}</source>
      <translation>{first} {rest}</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <translation>{first}, {rest}</translation>
    </message>
    <message>
      <source>{function}, line {line}</source>
      <translation>{function}, ligne {line}</translation>
    </message>
    <message>
      <source>{how} Its last words: {words}</source>
      <translation>{how} Son dernier message : {words}</translation>
    </message>
    <message>
      <source>{h}, and {c} does not count</source>
      <translation>{h}, et {c} ne compte pas</translation>
    </message>
    <message>
      <source>{length} from cell to cell</source>
      <translation>{length}, de cellule en cellule</translation>
    </message>
    <message>
      <source>{level} ({score})</source>
      <translation>{level} ({score})</translation>
    </message>
    <message>
      <source>{mark} out of {full}</source>
      <translation>{mark} sur {full}</translation>
    </message>
    <message>
      <source>{message}</source>
      <translation>{message}</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name} (cost {cost})</source>
      <translation>{name} (coût {cost})</translation>
    </message>
    <message>
      <source>{name} (read only)</source>
      <translation>{name} (lecture seule)</translation>
    </message>
    <message>
      <source>{name} already exists. Choose another folder.</source>
      <translation>{name} existe déjà. Choisissez un autre dossier.</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} existe déjà. Le remplacer ?</translation>
    </message>
    <message>
      <source>{name} cannot run here. {why}</source>
      <translation>{name} ne peut pas s’exécuter ici. {why}</translation>
    </message>
    <message>
      <source>{name} could not be copied ({cause}).</source>
      <translation>{name} n’a pas pu être copié ({cause}).</translation>
    </message>
    <message>
      <source>{name} has been changed by another program or window since it was opened. Replacing it would lose those changes.</source>
      <translation>{name} a été modifié par un autre programme ou une autre fenêtre depuis son ouverture. Le remplacer ferait perdre ces modifications.</translation>
    </message>
    <message>
      <source>{name} has changes that are not saved. Save them?</source>
      <translation>Les modifications de {name} ne sont pas enregistrées. Les enregistrer ?</translation>
    </message>
    <message>
      <source>{name} has no function {function}.</source>
      <translation>{name} n’a pas de fonction {function}.</translation>
    </message>
    <message>
      <source>{name} holds no program (.py) and no solution file (.txt).</source>
      <translation>{name} ne contient ni programme (.py) ni fichier de solution (.txt).</translation>
    </message>
    <message>
      <source>{name} holds no solver. {forms}</source>
      <translation>{name} ne contient aucun solveur. {forms}</translation>
    </message>
    <message>
      <source>{name} is a program. Run it? It can do all that you can on this computer.</source>
      <translation>{name} est un programme. L’exécuter ? Il peut faire sur cet ordinateur tout ce que vous pouvez y faire.</translation>
    </message>
    <message>
      <source>{name} is an example, and cannot be overwritten. Choose another name.</source>
      <translation>{name} est un exemple et ne peut pas être remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{name} is damaged in its zip.</source>
      <translation>{name} est endommagé dans son zip.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a notebook.</source>
      <translation>{name} est endommagé, ou n’est pas un notebook.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a zip ({cause}).</source>
      <translation>{name} est endommagé, ou n’est pas un zip ({cause}).</translation>
    </message>
    <message>
      <source>{name} is locked with a password.</source>
      <translation>{name} est protégé par un mot de passe.</translation>
    </message>
    <message>
      <source>{name} is no assignment. It needs statement.md, a skeleton such as answers.skeleton.py, and tests in a file such as test_answers.py.</source>
      <translation>{name} n’est pas un devoir. Il y faut statement.md, un squelette comme answers.skeleton.py, et des tests dans un fichier comme test_answers.py.</translation>
    </message>
    <message>
      <source>{name} is not in Python, so it was not run. {advice}</source>
      <translation>{name} n’est pas en Python, et n’a donc pas été exécuté. {advice}</translation>
    </message>
    <message>
      <source>{name} is past the limit of 1 MB for a program.</source>
      <translation>{name} dépasse la limite de 1 Mo pour un programme.</translation>
    </message>
    <message>
      <source>{name} is written in {encoding}, which has no “{character}”.</source>
      <translation>{name} est écrit en {encoding}, où « {character} » n’existe pas.</translation>
    </message>
    <message>
      <source>{name} must be a plain function, without yield.</source>
      <translation>{name} doit être une fonction ordinaire, sans yield.</translation>
    </message>
    <message>
      <source>{name} reached its end without returning a path, though there is one.</source>
      <translation>{name} s’est terminée sans renvoyer de chemin, alors qu’il en existe un.</translation>
    </message>
    <message>
      <source>{name} was left out: a hand-in may hold {limit} MB.</source>
      <translation>{name} a été laissé de côté : un rendu peut contenir {limit} Mo.</translation>
    </message>
    <message>
      <source>{name} was uploaded again, and the latest counts.</source>
      <translation>{name} a été déposé de nouveau, et c’est le dernier qui compte.</translation>
    </message>
    <message>
      <source>{name}, line {line}: {problem} Nobody was marked.</source>
      <translation>{name}, ligne {line} : {problem} Personne n’a été noté.</translation>
    </message>
    <message>
      <source>{name}, {order}. Cells: {size}</source>
      <translation>{name}, {order}. Cellules : {size}</translation>
    </message>
    <message>
      <source>{name}, {order}. Tiles: {size}</source>
      <translation>{name}, {order}. Cases : {size}</translation>
    </message>
    <message>
      <source>{name}-copy</source>
      <translation>{name}-copie</translation>
    </message>
    <message>
      <source>{name}-solution</source>
      <translation>{name}-solution</translation>
    </message>
    <message>
      <source>{name}. Problems: {count}.</source>
      <translation>{name}. Problèmes : {count}.</translation>
    </message>
    <message>
      <source>{name}. {title}</source>
      <translation>{name}. {title}</translation>
    </message>
    <message>
      <source>{name}: The file cannot be read ({reason}).</source>
      <translation>{name} : Le fichier ne peut pas être lu ({reason}).</translation>
    </message>
    <message>
      <source>{name}: {count}</source>
      <translation>{name} : {count}</translation>
    </message>
    <message>
      <source>{name}: {problem}</source>
      <translation>{name} : {problem}</translation>
    </message>
    <message>
      <source>{number}</source>
      <translation>{number}</translation>
    </message>
    <message>
      <source>{option}: {value}</source>
      <translation>{option} : {value}</translation>
    </message>
    <message>
      <source>{other} sees {tile}, so one straight line can join them.</source>
      <translation>{other} voit {tile} : une seule ligne droite peut les relier.</translation>
    </message>
    <message>
      <source>{phrase}</source>
      <translation>{phrase}</translation>
    </message>
    <message>
      <source>{place} is in slot {slot}, with no swap.</source>
      <translation>{place} reste à l’indice {slot}, sans échange.</translation>
    </message>
    <message>
      <source>{place} rose to slot {slot}. Swaps: {count}</source>
      <translation>{place} monte à l’indice {slot}. Échanges : {count}</translation>
    </message>
    <message>
      <source>{place} sank to slot {slot}. Swaps: {count}</source>
      <translation>{place} descend à l’indice {slot}. Échanges : {count}</translation>
    </message>
    <message>
      <source>{place}, {facts}, counter {counter}.</source>
      <translation>{place}, {facts}, compteur {counter}.</translation>
    </message>
    <message>
      <source>{place}, {facts}.</source>
      <translation>{place}, {facts}.</translation>
    </message>
    <message>
      <source>{program} was not run.</source>
      <translation>{program} n’a pas été lancé.</translation>
    </message>
    <message>
      <source>{reason} (the problem on line {line} of the scenario)</source>
      <translation>{reason} (problème de la ligne {line} du scénario)</translation>
    </message>
    <message>
      <source>{reason} ({columns} × {rows} cells, seed {seed})</source>
      <translation>{reason} ({columns} × {rows} cellules, graine {seed})</translation>
    </message>
    <message>
      <source>{reason} ({file_and_line})</source>
      <translation>{reason} ({file_and_line})</translation>
    </message>
    <message>
      <source>{rings} rings, {cells} cells</source>
      <translation>{rings} anneaux, {cells} cellules</translation>
    </message>
    <message>
      <source>{sentence} Only the first {count} lines run are followed.</source>
      <translation>{sentence} Seules les {count} premières lignes exécutées sont suivies.</translation>
    </message>
    <message>
      <source>{size} (outdated: {count})</source>
      <translation>{size} (périmées : {count})</translation>
    </message>
    <message>
      <source>{size}, with no exit. Click it here, or later.</source>
      <translation>{size}, sans sortie. Placez-la d’un clic, ici ou plus tard.</translation>
    </message>
    <message>
      <source>{size}, with no start and no exit. Click them here, or later.</source>
      <translation>{size}, sans départ ni sortie. Placez-les d’un clic, ici ou plus tard.</translation>
    </message>
    <message>
      <source>{size}, with no start. Click it here, or later.</source>
      <translation>{size}, sans départ. Placez-le d’un clic, ici ou plus tard.</translation>
    </message>
    <message>
      <source>{status}, at step {work}</source>
      <translation>{status}, à l’étape {work}</translation>
    </message>
    <message>
      <source>{test} belongs to no exercise. test_2 goes with the heading “## 2. …”.</source>
      <translation>{test} n’appartient à aucun exercice. test_2 va avec le titre « ## 2. … ».</translation>
    </message>
    <message>
      <source>{thousands},{units}</source>
      <translation>{thousands} {units}</translation>
    </message>
    <message>
      <source>{tile} is a waypoint. Straight lines from the start: {value}.</source>
      <translation>{tile} est un point de passage. Segments depuis le départ : {value}.</translation>
    </message>
    <message>
      <source>{tile} is an exit, at depth {value}.</source>
      <translation>{tile} est une sortie, à la profondeur {value}.</translation>
    </message>
    <message>
      <source>{tile} is an exit, at distance {value}.</source>
      <translation>{tile} est une sortie, à la distance {value}.</translation>
    </message>
    <message>
      <source>{tile} is an exit, reached at a cost of {value}.</source>
      <translation>{tile} est une sortie, atteinte pour un coût de {value}.</translation>
    </message>
    <message>
      <source>{tile} is now part of the maze.</source>
      <translation>{tile} fait maintenant partie du labyrinthe.</translation>
    </message>
    <message>
      <source>{tile} is on the path. Moves from the start: {value}.</source>
      <translation>{tile} est sur le chemin. Déplacements depuis le départ : {value}.</translation>
    </message>
    <message>
      <source>{tile} left the frontier and is now part of the maze.</source>
      <translation>{tile} quitte la frontière et rejoint le labyrinthe.</translation>
    </message>
    <message>
      <source>{tile} stands at c {c} + h {h} {equals} {priority}.</source>
      <translation>{tile} est à c {c} + h {h} {equals} {priority}.</translation>
    </message>
    <message>
      <source>{tile} stands at {priority}.</source>
      <translation>{tile} est à {priority}.</translation>
    </message>
    <message>
      <source>{tile} ties at {priority}, but went in earlier.</source>
      <translation>{tile} est aussi à {priority}, mais elle est entrée avant.</translation>
    </message>
    <message>
      <source>{tile} was marked in visite when it was pushed, with c {c}. So the way that reaches it with c {best}, which turned up later, was ignored.</source>
      <translation>{tile} a été marquée dans visite dès son ajout, avec c {c}. La route qui l’atteint avec c {best}, trouvée plus tard, a donc été ignorée.</translation>
    </message>
    <message>
      <source>{tile}: key {key}</source>
      <translation>{tile} : clé {key}</translation>
    </message>
    <message>
      <source>{title}</source>
      <translation>{title}</translation>
    </message>
    <message>
      <source>{title} (its folder has no solution)</source>
      <translation>{title} (son dossier n’a pas de corrigé)</translation>
    </message>
    <message>
      <source>{verdict} (cut short)</source>
      <translation>{verdict} (vérification écourtée)</translation>
    </message>
    <message>
      <source>{weight} × {distance}</source>
      <translation>{weight} × {distance}</translation>
    </message>
    <message>
      <source>{whole}.{fraction}</source>
      <translation>{whole},{fraction}</translation>
    </message>
    <message>
      <source>{why} Right turns add 1, left turns take 1: {sum}.</source>
      <translation>{why} On compte +1 à droite, −1 à gauche : {sum}.</translation>
    </message>
    <message>
      <source>{why} The run ends without a path.</source>
      <translation>{why} L’exécution se termine sans chemin.</translation>
    </message>
    <message>
      <source>{width} x {height} tiles is past the size limit of {limit} tiles a side.</source>
      <translation>{width} x {height} cases dépassent la limite de {limit} cases de côté.</translation>
    </message>
    <message>
      <source>{width} x {height} tiles.</source>
      <translation>{width} x {height} cases.</translation>
    </message>
    <message>
      <source>“true” was read as 1, and “false” as 0.</source>
      <translation>« true » a été lu comme 1, et « false » comme 0.</translation>
    </message>
    <message>
      <source>“{cell}” cannot be a tile: costs are whole numbers from 0 to {most}.</source>
      <translation>« {cell} » ne peut pas être une case : les coûts sont des entiers de 0 à {most}.</translation>
    </message>
    <message>
      <source>“{cell}” is more than one tile.</source>
      <translation>« {cell} » fait plus d’une case.</translation>
    </message>
    <message>
      <source>“{character}” has no meaning here.</source>
      <translation>« {character} » n’a pas de sens ici.</translation>
    </message>
    <message>
      <source>“{exit}” was read as the exit.</source>
      <translation>« {exit} » a été lu comme la sortie.</translation>
    </message>
    <message>
      <source>“{key}” cannot be negative.</source>
      <translation>« {key} » ne peut pas être négatif.</translation>
    </message>
    <message>
      <source>“{key}” cannot be “{name}”. Valid names: {valid}.</source>
      <translation>« {key} » ne peut pas valoir « {name} ». Noms valides : {valid}.</translation>
    </message>
    <message>
      <source>“{key}” has no meaning here.</source>
      <translation>« {key} » n’a pas de sens ici.</translation>
    </message>
    <message>
      <source>“{key}” is missing.</source>
      <translation>Il manque « {key} ».</translation>
    </message>
    <message>
      <source>“{key}” is not a language, such as en or fr.</source>
      <translation>« {key} » n’est pas une langue, comme en ou fr.</translation>
    </message>
    <message>
      <source>“{key}” is too large.</source>
      <translation>« {key} » est trop grand.</translation>
    </message>
    <message>
      <source>“{key}” must hold {kind}.</source>
      <translation>« {key} » doit contenir {kind}.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>« {name} »</translation>
    </message>
    <message>
      <source>“{start}” was read as the start and “{exit}” as the exit.</source>
      <translation>« {start} » a été lu comme le départ et « {exit} » comme la sortie.</translation>
    </message>
    <message>
      <source>“{start}” was read as the start.</source>
      <translation>« {start} » a été lu comme le départ.</translation>
    </message>
    <message>
      <source>“{symbol}”</source>
      <translation>« {symbol} »</translation>
    </message>
    <message>
      <source>… and {count} more on the maze.</source>
      <translation>… et {count} de plus sur le labyrinthe.</translation>
    </message>
    <message>
      <source>≈ {cost}</source>
      <translation>≈ {cost}</translation>
    </message>
    <message>
      <source>⌊{product}⌋</source>
      <translation>⌊{product}⌋</translation>
    </message>
    <message>
      <source>▲</source>
      <translation>▲</translation>
    </message>
    <message>
      <source>▲ Line</source>
      <translation>▲ Ligne</translation>
    </message>
    <message>
      <source>▶ Run</source>
      <translation>▶ Exécuter</translation>
    </message>
    <message>
      <source>▼</source>
      <translation>▼</translation>
    </message>
    <message>
      <source>▼ Line</source>
      <translation>▼ Ligne</translation>
    </message>
    <message>
      <source>◂ Marks</source>
      <translation>◂ Notes</translation>
    </message>
    <message>
      <source>✕</source>
      <translation>✕</translation>
    </message>
  </context>
</TS>
