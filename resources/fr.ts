<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>labyrinthe</name>
    <message>
      <source>&amp;Analysis</source>
      <translation>&amp;Analyse</translation>
    </message>
    <message>
      <source>&amp;Block Walls</source>
      <translation>Murs en &amp;blocs</translation>
    </message>
    <message>
      <source>&amp;Copy Picture</source>
      <translation>&amp;Copier l’image</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Édition</translation>
    </message>
    <message>
      <source>&amp;Faster</source>
      <translation>Plus &amp;vite</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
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
      <source>&amp;Keys</source>
      <translation>&amp;Raccourcis</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>&amp;Maze</source>
      <translation>&amp;Labyrinthe</translation>
    </message>
    <message>
      <source>&amp;New…</source>
      <translation>&amp;Nouveau…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <source>&amp;Paste Maze</source>
      <translation>C&amp;oller un labyrinthe</translation>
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
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Recent</source>
      <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>E&amp;xécution</translation>
    </message>
    <message>
      <source>&amp;Run to a Tile…</source>
      <translation>&amp;Aller jusqu’à une case…</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Enregistrer</translation>
    </message>
    <message>
      <source>&amp;Solve</source>
      <translation>&amp;Résoudre</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>Arrê&amp;ter</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Thème</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>Affi&amp;chage</translation>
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
      <source>0 to {moves} moves from the start</source>
      <translation>de 0 à {moves} pas du départ</translation>
    </message>
    <message>
      <source>1</source>
      <translation>1</translation>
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
      <source>5 or more: its centre becomes a wall</source>
      <translation>5 ou plus : son centre devient un mur</translation>
    </message>
    <message>
      <source>6</source>
      <translation>6</translation>
    </message>
    <message>
      <source>A PDF cannot be opened. Save its maze as a PNG image first.</source>
      <translation>Un PDF ne peut pas être ouvert. Enregistrez d’abord son labyrinthe en image PNG.</translation>
    </message>
    <message>
      <source>A cell must be “X Y N E S W”, with 0 or 1 for each side.</source>
      <translation>Une cellule s’écrit « X Y N E S W », avec 0 ou 1 pour chaque côté.</translation>
    </message>
    <message>
      <source>A dead end: turned back to {tile}.</source>
      <translation>Une impasse : demi-tour vers {tile}.</translation>
    </message>
    <message>
      <source>A line is past the size limit of {limit} characters.</source>
      <translation>Une ligne dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
      <source>A maze cannot be {width} x {height}.</source>
      <translation>Un labyrinthe ne peut pas mesurer {width} x {height}.</translation>
    </message>
    <message>
      <source>A maze needs two cells at least, so it cannot be {columns} x {rows}.</source>
      <translation>Il faut au moins deux cellules : un labyrinthe ne peut pas mesurer {columns} x {rows}.</translation>
    </message>
    <message>
      <source>A maze that you drew on was replaced before it was saved. Undo brings it back. Discard it?</source>
      <translation>Un labyrinthe sur lequel vous avez dessiné a été remplacé sans être enregistré. Édition ▸ Annuler le rétablit. L’abandonner ?</translation>
    </message>
    <message>
      <source>A process of the study was stopped, perhaps for lack of memory.</source>
      <translation>Un processus de l’étude a été arrêté, peut-être faute de mémoire.</translation>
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
      <source>A search begins at {tile}.</source>
      <translation>Une recherche part de {tile}.</translation>
    </message>
    <message>
      <source>A second maze starts here. A file can hold only one.</source>
      <translation>Un second labyrinthe commence ici. Un fichier ne peut en contenir qu’un.</translation>
    </message>
    <message>
      <source>A study needs a generator, a size and a seed at least.</source>
      <translation>Une étude demande au moins un générateur, une taille et une graine.</translation>
    </message>
    <message>
      <source>A tie between {names}: work {work}</source>
      <translation>Égalité entre {names} : travail {work}</translation>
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
      <source>A worksheet's mazes are limited to {limit} cells a side.</source>
      <translation>Les labyrinthes d’une fiche sont limités à {limit} cellules de côté.</translation>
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
      <source>A* finds a path whenever there is one</source>
      <translation>A* trouve un chemin dès qu’il en existe un</translation>
    </message>
    <message>
      <source>Add a pane</source>
      <translation>Ajouter un volet</translation>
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
      <source>Added {tile} to the frontier: it touches the maze.</source>
      <translation>{tile} entre dans la frontière : elle touche le labyrinthe.</translation>
    </message>
    <message>
      <source>Added {tile} to the history. Its unvisited neighbours: {value}.</source>
      <translation>{tile} entre dans l’historique. Ses voisines non visitées : {value}.</translation>
    </message>
    <message>
      <source>Added {tile} to the run that began at {other}.</source>
      <translation>{tile} s’ajoute à la série commencée en {other}.</translation>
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
      <source>All panes advance by the same work: a tile expanded, a move made or a wall changed.</source>
      <translation>Tous les volets avancent du même travail : une case développée, un pas fait ou un mur modifié.</translation>
    </message>
    <message>
      <source>Always expands the tile that is cheapest to reach, so it spreads evenly in every direction. It is A* without an estimate: as right, but it explores more.</source>
      <translation>Développe toujours la case la moins chère à atteindre, et s’étend donc dans toutes les directions. C’est A* sans estimation : aussi juste, mais il explore davantage.</translation>
    </message>
    <message>
      <source>Always expands the tile that looks nearest to an exit, whatever it cost to get there. It is often quick, and easily lured into detours and traps.</source>
      <translation>Développe toujours la case qui semble la plus proche d’une sortie, quel qu’en soit le coût. Il est souvent rapide, mais se laisse attirer dans les détours et les pièges.</translation>
    </message>
    <message>
      <source>Always expands the tile with the lowest c + h: the cost so far, plus an estimate of the cost to the nearest exit. The estimate is never too high, so the first path to reach an exit is the cheapest. A weight above 1 gives that up for speed.</source>
      <translation>Développe toujours la case de plus petit c + h : le coût parcouru, plus une estimation du coût jusqu’à la sortie. L’estimation n’est jamais trop forte, donc le premier chemin qui atteint une sortie est le moins cher. Un poids supérieur à 1 y renonce pour aller plus vite.</translation>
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
      <translation>Trouve toujours le chemin qui compte le moins de pas, quel que soit son coût.</translation>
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
      <source>Arrived at the exit {tile}.</source>
      <translation>Arrivée à la sortie {tile}.</translation>
    </message>
    <message>
      <source>As in a micromouse contest, the start is at the bottom left and the exits are the four centre cells.</source>
      <translation>Comme dans un concours de micromouse, le départ est en bas à gauche et les sorties sont les quatre cellules centrales.</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <source>Back on {tile}, facing {heading} again: this would go on for ever.</source>
      <translation>De retour en {tile}, de nouveau cap {heading} : cela durerait sans fin.</translation>
    </message>
    <message>
      <source>Back on {tile}, facing {heading}. Counter {counter}: no nearer to 0.</source>
      <translation>De retour en {tile}, cap {heading}. Compteur {counter} : pas plus près de 0.</translation>
    </message>
    <message>
      <source>Backed out of {tile}: it has no unvisited neighbour left.</source>
      <translation>Recul depuis {tile} : elle n’a plus de voisine non visitée.</translation>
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
      <source>Bidirectional</source>
      <translation>Bidirectionnel</translation>
    </message>
    <message>
      <source>Binary tree</source>
      <translation>Arbre binaire</translation>
    </message>
    <message>
      <source>Braid</source>
      <translation>Tressage</translation>
    </message>
    <message>
      <source>Breadth-first</source>
      <translation>En largeur</translation>
    </message>
    <message>
      <source>Broke north at {tile}, from a random cell in a run of {value}.</source>
      <translation>Ouverture au nord en {tile}, depuis une cellule tirée dans une série de {value}.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}, so that this set goes on in the next row.</source>
      <translation>Mur cassé en {tile}, pour que cet ensemble continue à la rangée suivante.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}, to join the new cell to the maze.</source>
      <translation>Mur cassé en {tile}, pour relier la nouvelle cellule au labyrinthe.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}, towards a random unvisited neighbour.</source>
      <translation>Mur cassé en {tile}, vers une voisine non visitée prise au hasard.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}.</source>
      <translation>Mur cassé en {tile}.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}: a dead end became a loop.</source>
      <translation>Mur cassé en {tile} : une impasse devient une boucle.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}: its two cells were in different sets.</source>
      <translation>Mur cassé en {tile} : ses deux cellules étaient dans des ensembles différents.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}: north or west, on a coin toss.</source>
      <translation>Mur cassé en {tile} : nord ou ouest, à pile ou face.</translation>
    </message>
    <message>
      <source>Broke the wall at {tile}: the run goes on eastwards.</source>
      <translation>Mur cassé en {tile} : la série continue vers l’est.</translation>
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
      <source>Built the wall at {tile}. The door in this wall is at {other}.</source>
      <translation>Mur bâti en {tile}. La porte de ce mur est en {other}.</translation>
    </message>
    <message>
      <source>By chance, {tile} became a wall.</source>
      <translation>Par hasard, {tile} devient un mur.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cannot open a window: there is no display, or a library that Qt needs is missing. The commands in `labyrinthe --help` work without one.</source>
      <translation>Impossible d’ouvrir une fenêtre : il n’y a pas d’affichage, ou il manque une bibliothèque à Qt. Les commandes de `labyrinthe --help` fonctionnent sans.</translation>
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
      <source>Carve a new maze</source>
      <translation>Creuser un nouveau labyrinthe</translation>
    </message>
    <message>
      <source>Caves</source>
      <translation>Grottes</translation>
    </message>
    <message>
      <source>Cell {tile} is now part of the maze.</source>
      <translation>La cellule {tile} fait maintenant partie du labyrinthe.</translation>
    </message>
    <message>
      <source>Cell {tile} left the frontier and is now part of the maze.</source>
      <translation>La cellule {tile} quitte la frontière et rejoint le labyrinthe.</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Cellules</translation>
    </message>
    <message>
      <source>Cheapest path: {cheapest}, at {cost}. Dearest: {dearest}, at {excess} more.</source>
      <translation>Chemin le moins cher : {cheapest}, à {cost}. Le plus cher : {dearest}, à {excess} de plus.</translation>
    </message>
    <message>
      <source>Choose a solver and press Solve, or draw on the maze.</source>
      <translation>Choisissez un solveur et cliquez sur Résoudre, ou dessinez sur le labyrinthe.</translation>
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
      <source>Click or drag to move the start</source>
      <translation>Cliquez ou glissez pour déplacer le départ</translation>
    </message>
    <message>
      <source>Click to add or remove an exit</source>
      <translation>Cliquez pour ajouter ou retirer une sortie</translation>
    </message>
    <message>
      <source>Colour each tile by its distance from the start</source>
      <translation>Colorer chaque case selon sa distance au départ</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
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
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>Comptée en</translation>
    </message>
    <message>
      <source>Cuts each row into runs, and opens each run to the north once. The top row is one corridor, and the way up to it never turns back south.</source>
      <translation>Découpe chaque rangée en séries, et ouvre chaque série une fois vers le nord. La rangée du haut est un seul couloir, et le chemin qui y monte ne redescend jamais.</translation>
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
      <source>Dead ends: from {low} % for {fewest} to {high} % for {most}</source>
      <translation>Impasses : de {low} % ({fewest}) à {high} % ({most})</translation>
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
      <source>Dijkstra</source>
      <translation>Dijkstra</translation>
    </message>
    <message>
      <source>Dijkstra · A*</source>
      <translation>Dijkstra · A*</translation>
    </message>
    <message>
      <source>Distribution: each dot is a maze, the box its middle half</source>
      <translation>Distribution : un point par labyrinthe, la boîte en tient la moitié</translation>
    </message>
    <message>
      <source>Done: work {work}</source>
      <translation>Terminé : travail {work}</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <source>Drag to draw walls. The right button erases</source>
      <translation>Glissez pour tracer des murs. Le bouton droit efface</translation>
    </message>
    <message>
      <source>Drag to move the view</source>
      <translation>Glissez pour déplacer la vue</translation>
    </message>
    <message>
      <source>Draw another seed</source>
      <translation>Tirer une autre graine</translation>
    </message>
    <message>
      <source>Drawn with + signs…</source>
      <translation>Tracée avec des signes +…</translation>
    </message>
    <message>
      <source>Drawn with lines…</source>
      <translation>Tracée avec des traits…</translation>
    </message>
    <message>
      <source>Dropped {tile} from the history: it has no unvisited neighbour left.</source>
      <translation>{tile} sort de l’historique : elle n’a plus de voisine non visitée.</translation>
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
      <source>Each box is the priority of a tile. Hover over one to see its tile.</source>
      <translation>Chaque boîte est la priorité d’une case. Survolez-la pour voir sa case.</translation>
    </message>
    <message>
      <source>Each cell opens to the north or to the west, on a coin toss. It is the simplest generator, and the most biased: two sides are straight corridors, and paths run diagonally.</source>
      <translation>Chaque cellule s’ouvre au nord ou à l’ouest, à pile ou face. C’est le générateur le plus simple et le plus biaisé : deux côtés sont des couloirs droits, et les chemins filent en diagonale.</translation>
    </message>
    <message>
      <source>Each “S” was read as an exit.</source>
      <translation>Chaque « S » a été lu comme une sortie.</translation>
    </message>
    <message>
      <source>Eller</source>
      <translation>Eller</translation>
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
      <source>Every cell starts as a set of its own, each in its colour. Walls are tried in random order, and fall only between different sets, so no loop can ever form.</source>
      <translation>Chaque cellule forme d’abord son propre ensemble, de sa propre couleur. Les murs sont essayés au hasard et ne tombent qu’entre deux ensembles différents : aucune boucle ne peut se former.</translation>
    </message>
    <message>
      <source>Every path found costs {cost}.</source>
      <translation>Tous les chemins trouvés coûtent {cost}.</translation>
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
      <source>Exit</source>
      <translation>Sortie</translation>
    </message>
    <message>
      <source>Exits</source>
      <translation>Sorties</translation>
    </message>
    <message>
      <source>Exploration</source>
      <translation>Exploration</translation>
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
      <source>Explored, by work</source>
      <translation>Explorées, selon le travail</translation>
    </message>
    <message>
      <source>Explored: {count}</source>
      <translation>Explorées : {count}</translation>
    </message>
    <message>
      <source>Export &amp;Picture…</source>
      <translation>Exporter une &amp;image…</translation>
    </message>
    <message>
      <source>Export An&amp;imation…</source>
      <translation>Exporter une &amp;animation…</translation>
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
      <source>Facing {heading}. Counter {counter}</source>
      <translation>Cap {heading}. Compteur {counter}</translation>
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
      <source>Find the cheapest way. A step costs {floor}, but {trap} onto spikes, {dark} onto a moon and {secret} onto a star.</source>
      <translation>Trouvez le chemin le moins cher. Un pas coûte {floor}, mais {trap} sur des pics, {dark} sur une lune et {secret} sur une étoile.</translation>
    </message>
    <message>
      <source>First difference</source>
      <translation>Première différence</translation>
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
      <source>Follower · Pledge · A*</source>
      <translation>Suiveur · Pledge · A*</translation>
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
      <source>Four picks</source>
      <translation>Quatre choix</translation>
    </message>
    <message>
      <source>Français</source>
      <translation>Français</translation>
    </message>
    <message>
      <source>From the bottom edge</source>
      <translation>Depuis le bord inférieur</translation>
    </message>
    <message>
      <source>From the left edge</source>
      <translation>Depuis le bord gauche</translation>
    </message>
    <message>
      <source>GENERATE</source>
      <translation>GÉNÉRER</translation>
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
      <source>Generation ms</source>
      <translation>Génération ms</translation>
    </message>
    <message>
      <source>Generators</source>
      <translation>Générateurs</translation>
    </message>
    <message>
      <source>Goes as far as it can, and backs up only at a dead end. Its stack is always a path from the start, though in open ground it can be a very long one.</source>
      <translation>Va aussi loin que possible, et ne recule que dans une impasse. Sa pile est toujours un chemin depuis le départ, parfois très long en terrain ouvert.</translation>
    </message>
    <message>
      <source>Greedy</source>
      <translation>Glouton</translation>
    </message>
    <message>
      <source>Grows outwards like a crystal, each time attaching a random cell of its frontier. The maze has many short dead ends, and a fairly direct solution.</source>
      <translation>Grandit comme un cristal, en rattachant chaque fois une cellule de sa frontière prise au hasard. Le labyrinthe a beaucoup d’impasses courtes, et une solution assez directe.</translation>
    </message>
    <message>
      <source>Hand</source>
      <translation>Main</translation>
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
      <source>Heat map</source>
      <translation>Carte de chaleur</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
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
      <source>How the distance to the nearest exit is measured</source>
      <translation>Comment se mesure la distance à la sortie la plus proche</translation>
    </message>
    <message>
      <source>Hunt-and-kill</source>
      <translation>Traque (hunt-and-kill)</translation>
    </message>
    <message>
      <source>Islands</source>
      <translation>Îlots</translation>
    </message>
    <message>
      <source>Its Tableau, from slot 0</source>
      <translation>Son Tableau, depuis l’indice 0</translation>
    </message>
    <message>
      <source>Jump to where the runs first part</source>
      <translation>Aller là où les exécutions se séparent</translation>
    </message>
    <message>
      <source>Junctions</source>
      <translation>Carrefours</translation>
    </message>
    <message>
      <source>Keeps one hand on a wall and never lets go. It needs no map and no memory, but if that wall is an island, it goes round for ever.</source>
      <translation>Garde une main sur un mur sans jamais le lâcher. Il ne lui faut ni carte ni mémoire, mais si ce mur est un îlot, il en fait le tour sans fin.</translation>
    </message>
    <message>
      <source>Kept the wall at {tile}: its two cells are already joined.</source>
      <translation>Mur gardé en {tile} : ses deux cellules sont déjà reliées.</translation>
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
      <source>Labyrinthe {version}

Watch maze algorithms work, and see why each step happens.</source>
      <translation>Labyrinthe {version}

Regardez les algorithmes de labyrinthe travailler, et voyez le pourquoi de chaque étape.</translation>
    </message>
    <message>
      <source>Largest open set</source>
      <translation>Ouvertes au plus</translation>
    </message>
    <message>
      <source>Last picked: {tile}</source>
      <translation>Dernier choix : {tile}</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Light every tile that lies on a loop</source>
      <translation>Éclairer chaque case située sur une boucle</translation>
    </message>
    <message>
      <source>Light the dead ends</source>
      <translation>Éclairer les impasses</translation>
    </message>
    <message>
      <source>Light the floor that the start cannot reach</source>
      <translation>Éclairer le sol que le départ ne peut pas atteindre</translation>
    </message>
    <message>
      <source>Light the walls that do not touch the outer wall</source>
      <translation>Éclairer les murs qui ne touchent pas le mur extérieur</translation>
    </message>
    <message>
      <source>Limit</source>
      <translation>Limite</translation>
    </message>
    <message>
      <source>Line {line} is empty, and may or may not be a row of floor. Remove it, or give the width and the height on the first two lines.</source>
      <translation>La ligne {line} est vide : c’est peut-être une rangée de sol, peut-être pas. Supprimez-la, ou donnez la largeur et la hauteur sur les deux premières lignes.</translation>
    </message>
    <message>
      <source>Line {line} may or may not be a row of the maze. Remove it, or give the width and the height on the first two lines.</source>
      <translation>La ligne {line} est peut-être une rangée du labyrinthe, ou peut-être pas. Supprimez-la, ou donnez la largeur et la hauteur sur les deux premières lignes.</translation>
    </message>
    <message>
      <source>Line {line}, column {column}: {problem}</source>
      <translation>Ligne {line}, colonne {column} : {problem}</translation>
    </message>
    <message>
      <source>Line {line}: The posts must be evenly spaced, 2 to {limit} characters apart.</source>
      <translation>Ligne {line} : Les poteaux doivent être régulièrement espacés, de 2 à {limit} caractères.</translation>
    </message>
    <message>
      <source>Line {line}: The width of this row is {found} instead of {expected}.</source>
      <translation>Ligne {line} : La largeur de cette rangée est {found} au lieu de {expected}.</translation>
    </message>
    <message>
      <source>Looks at the whole maze from above, and fills every dead end back to its junction. In a perfect maze only the solution is left. Where loops remain, a search picks a way.</source>
      <translation>Regarde tout le labyrinthe d’en haut, et comble chaque impasse jusqu’à son carrefour. Dans un labyrinthe parfait, il ne reste que la solution. S’il reste des boucles, une recherche choisit le chemin.</translation>
    </message>
    <message>
      <source>Loops</source>
      <translation>Boucles</translation>
    </message>
    <message>
      <source>Make a &amp;Worksheet…</source>
      <translation>Créer une &amp;fiche…</translation>
    </message>
    <message>
      <source>Make a worksheet</source>
      <translation>Créer une fiche</translation>
    </message>
    <message>
      <source>Make and measure the mazes</source>
      <translation>Créer et mesurer les labyrinthes</translation>
    </message>
    <message>
      <source>Make this the open maze</source>
      <translation>En faire le labyrinthe ouvert</translation>
    </message>
    <message>
      <source>Makes a perfect maze: exactly one path joins any two tiles.</source>
      <translation>Donne un labyrinthe parfait : un seul chemin relie deux cases quelconques.</translation>
    </message>
    <message>
      <source>Marks every passage with chalk as it walks through, and never takes one that has two marks. A person can really do this, and it works in any maze.</source>
      <translation>Marque à la craie chaque passage emprunté, et ne prend jamais celui qui porte deux marques. On peut vraiment le faire à pied, et cela marche dans tout labyrinthe.</translation>
    </message>
    <message>
      <source>Maze {number} · {algorithm} · {columns} × {rows} · seed {seed}</source>
      <translation>Labyrinthe {number} · {algorithm} · {columns} × {rows} · graine {seed}</translation>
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
      <source>Measure</source>
      <translation>Mesure</translation>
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
      <source>Most open</source>
      <translation>Ouv. max</translation>
    </message>
    <message>
      <source>Moved to {tile}, which is now visited.</source>
      <translation>Passage en {tile}, désormais visitée.</translation>
    </message>
    <message>
      <source>Moved {heading} to {tile}, with the wall on the {hand}.</source>
      <translation>Un pas cap {heading} jusqu’à {tile}, le mur à {hand}.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Pas</translation>
    </message>
    <message>
      <source>Moves before it gives up</source>
      <translation>Le nombre de pas avant d’abandonner</translation>
    </message>
    <message>
      <source>Moves walked: {count}</source>
      <translation>Pas faits : {count}</translation>
    </message>
    <message>
      <source>Multiplies the estimate. Above 1 the search is quicker, but the path may cost more</source>
      <translation>Multiplie l’estimation. Au-delà de 1, la recherche est plus rapide, mais le chemin peut coûter plus cher</translation>
    </message>
    <message>
      <source>New braided maze</source>
      <translation>Nouveau, tressé</translation>
    </message>
    <message>
      <source>New maze</source>
      <translation>Nouveau labyrinthe</translation>
    </message>
    <message>
      <source>No file yet</source>
      <translation>Aucun fichier</translation>
    </message>
    <message>
      <source>No maze was found in the picture. It must show only a rectangular maze with an outer wall, dark on light, on a regular grid.</source>
      <translation>Aucun labyrinthe n’a été trouvé dans l’image. Elle ne doit montrer qu’un labyrinthe rectangulaire entouré d’un mur, sombre sur fond clair, sur une grille régulière.</translation>
    </message>
    <message>
      <source>No meeting can beat the one at {tile}, which costs {value}.</source>
      <translation>Aucune rencontre ne peut battre celle de {tile}, qui coûte {value}.</translation>
    </message>
    <message>
      <source>No move is left: gave up at {tile}.</source>
      <translation>Plus aucun pas possible : abandon en {tile}.</translation>
    </message>
    <message>
      <source>No recorded step of this run touches that tile.</source>
      <translation>Aucune étape enregistrée de cette exécution ne touche cette case.</translation>
    </message>
    <message>
      <source>No wall to hold yet: moved {heading} to {tile}.</source>
      <translation>Pas encore de mur à suivre : un pas cap {heading} jusqu’à {tile}.</translation>
    </message>
    <message>
      <source>No φ: c or h is past 65535</source>
      <translation>Pas de φ : c ou h dépasse 65535</translation>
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
      <source>Not analysed yet.</source>
      <translation>Pas encore analysé.</translation>
    </message>
    <message>
      <source>Not perfect: it has loops, and tiles that cannot be reached.</source>
      <translation>Imparfait : il a des boucles et des cases inaccessibles.</translation>
    </message>
    <message>
      <source>Not perfect: it has loops.</source>
      <translation>Imparfait : il a des boucles.</translation>
    </message>
    <message>
      <source>Not perfect: it has no floor at all.</source>
      <translation>Imparfait : il n’a aucune case de sol.</translation>
    </message>
    <message>
      <source>Not perfect: some tiles cannot be reached.</source>
      <translation>Imparfait : certaines cases sont inaccessibles.</translation>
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
      <source>On the command line:</source>
      <translation>En ligne de commande :</translation>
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
      <translation>Un algorithme, pas à pas</translation>
    </message>
    <message>
      <source>One maze proves little. Choose algorithms and sizes, and run them over many seeds.</source>
      <translation>Un seul labyrinthe prouve peu. Choisissez des algorithmes et des tailles, et lancez-les sur de nombreuses graines.</translation>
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
      <source>Open &amp;Example</source>
      <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
      <source>Open a maze</source>
      <translation>Ouvrir un labyrinthe</translation>
    </message>
    <message>
      <source>Open set, by work</source>
      <translation>Ouvertes, selon le travail</translation>
    </message>
    <message>
      <source>Open set, lowest first. Tiles: {size}</source>
      <translation>Cases ouvertes, par priorité : {size}</translation>
    </message>
    <message>
      <source>Open: {count}</source>
      <translation>Ouvertes : {count}</translation>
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
      <source>PDF page</source>
      <translation>Page PDF</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>Image PNG</translation>
    </message>
    <message>
      <source>Paint dark passages, which cost 2</source>
      <translation>Peindre des passages sombres, qui coûtent 2</translation>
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
      <source>Pan</source>
      <translation>Main</translation>
    </message>
    <message>
      <source>Pan, or draw with a tool. The middle button always pans.</source>
      <translation>Déplacer la vue, ou dessiner avec un outil. Le bouton du milieu déplace toujours.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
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
      <source>Per page</source>
      <translation>Par page</translation>
    </message>
    <message>
      <source>Perfect: exactly one path joins any two tiles.</source>
      <translation>Parfait : un seul chemin relie deux cases quelconques.</translation>
    </message>
    <message>
      <source>Pick</source>
      <translation>Choix</translation>
    </message>
    <message>
      <source>Picked {tile} at random from a frontier of {value}.</source>
      <translation>{tile} est tirée au hasard dans une frontière de {value}.</translation>
    </message>
    <message>
      <source>Picked {tile} from the history. Its unvisited neighbours: {value}.</source>
      <translation>{tile} est choisie dans l’historique. Ses voisines non visitées : {value}.</translation>
    </message>
    <message>
      <source>Placed a room from {tile} to {other}.</source>
      <translation>Une salle est placée de {tile} à {other}.</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Lecture ou pause</translation>
    </message>
    <message>
      <source>Pledge</source>
      <translation>Pledge</translation>
    </message>
    <message>
      <source>Pours water in at the exits, and numbers each tile with its distance as the water arrives. From the start, one then only has to walk downhill.</source>
      <translation>Verse de l’eau par les sorties, et note sur chaque case sa distance quand l’eau y arrive. Depuis le départ, il n’y a plus qu’à descendre la pente.</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>Préparation…</translation>
    </message>
    <message>
      <source>Prim</source>
      <translation>Prim</translation>
    </message>
    <message>
      <source>Prin&amp;t…</source>
      <translation>Im&amp;primer…</translation>
    </message>
    <message>
      <source>Printing…</source>
      <translation>Impression…</translation>
    </message>
    <message>
      <source>Promises nothing: it may give up although a path exists.</source>
      <translation>Ne promet rien : elle peut abandonner alors qu’un chemin existe.</translation>
    </message>
    <message>
      <source>Prune</source>
      <translation>Élagage</translation>
    </message>
    <message>
      <source>Pushed {tile} on the stack, at depth {value}.</source>
      <translation>{tile} est empilée, à la profondeur {value}.</translation>
    </message>
    <message>
      <source>Pushed {tile}: c {value} + h {h} = {priority}.</source>
      <translation>{tile} entre dans le tas : c {value} + h {h} = {priority}.</translation>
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
      <source>Queued {tile}, at distance {value}.</source>
      <translation>{tile} entre dans la file, à la distance {value}.</translation>
    </message>
    <message>
      <source>Race on a new maze of this size, with loops and islands</source>
      <translation>Faire la course sur un nouveau labyrinthe de cette taille, avec boucles et îlots</translation>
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
      <source>Ready. Play, or go one step at a time.</source>
      <translation>Prêt. Lancez la lecture, ou avancez étape par étape.</translation>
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
      <source>Remove this pane</source>
      <translation>Retirer ce volet</translation>
    </message>
    <message>
      <source>Reserved {tile}: no wall may fall here.</source>
      <translation>{tile} est réservée : aucun mur ne peut y tomber.</translation>
    </message>
    <message>
      <source>Right button</source>
      <translation>Bouton droit</translation>
    </message>
    <message>
      <source>River</source>
      <translation>Rivière</translation>
    </message>
    <message>
      <source>River factor</source>
      <translation>Facteur rivière</translation>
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
      <source>Row</source>
      <translation>Rangée</translation>
    </message>
    <message>
      <source>Run the study</source>
      <translation>Lancer l’étude</translation>
    </message>
    <message>
      <source>Run to a tile, or erase with a tool</source>
      <translation>Aller jusqu’à une case, ou effacer avec un outil</translation>
    </message>
    <message>
      <source>Run to this tile</source>
      <translation>Aller jusqu’à cette case</translation>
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
      <source>Save &amp;As…</source>
      <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
      <source>Save CSV…</source>
      <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
      <source>Save So&amp;lution</source>
      <translation>Enregistrer la so&amp;lution</translation>
    </message>
    <message>
      <source>Save every trial, one on each line</source>
      <translation>Enregistrer tous les essais, un par ligne</translation>
    </message>
    <message>
      <source>Save the maze</source>
      <translation>Enregistrer le labyrinthe</translation>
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
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Semis</translation>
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
      <source>Set up this classic comparison</source>
      <translation>Préparer cette comparaison classique</translation>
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
      <source>Show the path</source>
      <translation>Montrer le chemin</translation>
    </message>
    <message>
      <source>Show what was explored</source>
      <translation>Montrer ce qui a été exploré</translation>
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
      <source>Sizes in cells, such as 10, 20, 40x30</source>
      <translation>Des tailles en cellules, comme 10, 20, 40x30</translation>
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
      <source>Solve</source>
      <translation>Résoudre</translation>
    </message>
    <message>
      <source>Solve the maze</source>
      <translation>Résoudre le labyrinthe</translation>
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
      <source>Solved: cost {cost}</source>
      <translation>Résolu : coût {cost}</translation>
    </message>
    <message>
      <source>Solved: cost {cost}, which is {excess} more than {best}</source>
      <translation>Résolu : coût {cost}, soit {excess} de plus que {best}</translation>
    </message>
    <message>
      <source>Solved: cost {cost}, work {work}</source>
      <translation>Résolu : coût {cost}, travail {work}</translation>
    </message>
    <message>
      <source>Solved: cost {cost}, {best}</source>
      <translation>Résolu : coût {cost}, {best}</translation>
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
      <source>Something went wrong in Labyrinthe. Your maze is still open, and can be saved.</source>
      <translation>Labyrinthe a rencontré un problème. Votre labyrinthe est toujours ouvert et peut être enregistré.</translation>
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
      <source>Standard input</source>
      <translation>Entrée standard</translation>
    </message>
    <message>
      <source>Standing on the start {tile}, facing {heading}.</source>
      <translation>Sur le départ {tile}, cap {heading}.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Départ</translation>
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
      <source>Statistics over many mazes</source>
      <translation>Des statistiques sur de nombreux labyrinthes</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Étapes</translation>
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
      <source>Stuck, so hunting: scanning this row from {tile}.</source>
      <translation>Blocage, donc traque : lecture de cette rangée depuis {tile}.</translation>
    </message>
    <message>
      <source>Stuck: a path exists, but this method cannot find it</source>
      <translation>Bloqué : un chemin existe, mais il échappe à cette méthode</translation>
    </message>
    <message>
      <source>Stuck: {names}.</source>
      <translation>Bloqué : {names}.</translation>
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
      <source>That tile was known: came back to {tile}, leaving a second mark.</source>
      <translation>Cette case était connue : retour en {tile}, en laissant une seconde marque.</translation>
    </message>
    <message>
      <source>The &amp;Algorithms</source>
      <translation>Les &amp;algorithmes</translation>
    </message>
    <message>
      <source>The algorithm</source>
      <translation>L’algorithme</translation>
    </message>
    <message>
      <source>The algorithm in words. The lit line made the current step.</source>
      <translation>L’algorithme en toutes lettres. La ligne éclairée a produit l’étape en cours.</translation>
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
      <source>The chance that a tile becomes a wall</source>
      <translation>La probabilité qu’une case devienne un mur</translation>
    </message>
    <message>
      <source>The clipboard holds no text, picture or file.</source>
      <translation>Le presse-papiers ne contient ni texte, ni image, ni fichier.</translation>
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
      <source>The digit {digit} was read as the wall.</source>
      <translation>Le chiffre {digit} a été lu comme le mur.</translation>
    </message>
    <message>
      <source>The direction in which to walk while the counter is 0</source>
      <translation>La direction dans laquelle marcher tant que le compteur est à 0</translation>
    </message>
    <message>
      <source>The exit can always be reached. The maze may have loops and islands.</source>
      <translation>La sortie est toujours accessible. Le labyrinthe peut avoir des boucles et des îlots.</translation>
    </message>
    <message>
      <source>The file is past the size limit of {limit} MB.</source>
      <translation>Le fichier dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
      <source>The flood reached the start {tile}, at distance {value}.</source>
      <translation>L’eau atteint le départ {tile}, à la distance {value}.</translation>
    </message>
    <message>
      <source>The green shade is all that the start can reach, and it holds no exit.</source>
      <translation>La zone verte est tout ce que le départ peut atteindre, et elle ne contient aucune sortie.</translation>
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
      <source>The heap, lowest on top. Entries: {size}</source>
      <translation>Le tas, minimum en haut. Entrées : {size}</translation>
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
      <source>The kind of file</source>
      <translation>Le type de fichier</translation>
    </message>
    <message>
      <source>The longest side of a room, in cells</source>
      <translation>Le plus grand côté d’une salle, en cellules</translation>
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
      <source>The mazes follow the Generate panel, each with the next seed.</source>
      <translation>Les labyrinthes suivent le panneau Générer, chacun avec la graine suivante.</translation>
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
      <source>The number of rows is wrong: {announced} announced, {found} found.</source>
      <translation>Le nombre de rangées est faux : l’en-tête en annonce {announced}, le fichier en contient {found}.</translation>
    </message>
    <message>
      <source>The pasted maze</source>
      <translation>Le labyrinthe collé</translation>
    </message>
    <message>
      <source>The picture has colours besides its walls and its floor. Marks, a drawn path and photos cannot be read: use a picture of the walls alone, or the text file.</source>
      <translation>L’image a d’autres couleurs que ses murs et son sol. Les marques, un chemin tracé et les photos ne peuvent pas être lus : utilisez une image des murs seuls, ou le fichier texte.</translation>
    </message>
    <message>
      <source>The picture shows no dark walls on a light floor.</source>
      <translation>L’image ne montre pas de murs sombres sur un sol clair.</translation>
    </message>
    <message>
      <source>The picture was read as one pixel a tile, with dark for the walls.</source>
      <translation>L’image a été lue à raison d’un pixel par case, le sombre étant les murs.</translation>
    </message>
    <message>
      <source>The picture was read as {width} x {height} tiles, with dark for the walls.</source>
      <translation>L’image a été lue comme {width} x {height} cases, le sombre étant les murs.</translation>
    </message>
    <message>
      <source>The printer could not be started.</source>
      <translation>L’imprimante n’a pas pu démarrer.</translation>
    </message>
    <message>
      <source>The race was stopped before every run had ended.</source>
      <translation>La course a été arrêtée avant la fin de toutes les exécutions.</translation>
    </message>
    <message>
      <source>The results. Click a heading to sort.</source>
      <translation>Les résultats. Cliquez sur un en-tête pour trier.</translation>
    </message>
    <message>
      <source>The river factor is the mean length, in tiles, of the corridors that lead to a dead end. Few, long dead ends give a high figure.</source>
      <translation>Le facteur rivière est la longueur moyenne, en cases, des couloirs qui mènent à une impasse. Des impasses rares et longues donnent un chiffre élevé.</translation>
    </message>
    <message>
      <source>The run could not go on</source>
      <translation>L’exécution n’a pas pu continuer</translation>
    </message>
    <message>
      <source>The runs first part at work {work}</source>
      <translation>Les exécutions se séparent au travail {work}</translation>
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
      <source>The share of dead ends to open, which makes loops and islands</source>
      <translation>La part des impasses à ouvrir, ce qui crée des boucles et des îlots</translation>
    </message>
    <message>
      <source>The size for the distributions and the table</source>
      <translation>La taille retenue pour les distributions et le tableau</translation>
    </message>
    <message>
      <source>The size of the paper</source>
      <translation>Le format du papier</translation>
    </message>
    <message>
      <source>The solution has other walls than the maze above it.</source>
      <translation>La solution n’a pas les mêmes murs que le labyrinthe qui la précède.</translation>
    </message>
    <message>
      <source>The text is past the size limit of {limit} lines.</source>
      <translation>Le texte dépasse la limite de {limit} lignes.</translation>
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
      <source>The two gaps in the outer wall were taken as the start and the exit.</source>
      <translation>Les deux ouvertures du mur extérieur ont été prises pour le départ et la sortie.</translation>
    </message>
    <message>
      <source>The walk comes back to {tile} after {value} moves: all of them can go.</source>
      <translation>La marche revient en {tile} après {value} pas : ils peuvent tous disparaître.</translation>
    </message>
    <message>
      <source>The walk crosses the wall at {tile}, without breaking it yet.</source>
      <translation>La marche traverse le mur en {tile}, sans le casser pour l’instant.</translation>
    </message>
    <message>
      <source>The walk is at {tile}. Its length in cells: {value}.</source>
      <translation>La marche est en {tile}. Sa longueur en cellules : {value}.</translation>
    </message>
    <message>
      <source>The walk ran into itself: erased {tile} with the rest of the loop.</source>
      <translation>La marche s’est recoupée : {tile} est effacée avec le reste de la boucle.</translation>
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
      <source>The wall falls away: turned {hand}, to face {heading}.</source>
      <translation>Le mur se dérobe : virage à {hand}, cap {heading}.</translation>
    </message>
    <message>
      <source>The wall falls away: turned {hand}. Counter {counter}.</source>
      <translation>Le mur se dérobe : virage à {hand}. Compteur {counter}.</translation>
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
      <source>There is no race yet</source>
      <translation>Il n’y a pas encore de course</translation>
    </message>
    <message>
      <source>There is no style named “{style}”.</source>
      <translation>Il n’y a pas de style nommé « {style} ».</translation>
    </message>
    <message>
      <source>There is nothing to read: it is empty.</source>
      <translation>Il n’y a rien à lire : le contenu est vide.</translation>
    </message>
    <message>
      <source>These look like column numbers. Remove them.</source>
      <translation>On dirait des numéros de colonnes. Supprimez-les.</translation>
    </message>
    <message>
      <source>These look like row numbers. Remove them.</source>
      <translation>On dirait des numéros de ligne. Supprimez-les.</translation>
    </message>
    <message>
      <source>These runs do not differ, as far as they are known</source>
      <translation>Ces exécutions ne diffèrent pas, pour ce qu’on en connaît</translation>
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
      <source>This is a photo. Only drawn mazes can be read.</source>
      <translation>C’est une photo. Seuls les labyrinthes dessinés peuvent être lus.</translation>
    </message>
    <message>
      <source>This is a second start. The first is on line {line}, column {column}.</source>
      <translation>C’est un second départ. Le premier est à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
      <source>This is an animation. Only still pictures can be read.</source>
      <translation>C’est une animation. Seules les images fixes peuvent être lues.</translation>
    </message>
    <message>
      <source>This is neither text nor a PNG, GIF, BMP, JPEG or WebP image.</source>
      <translation>Ce n’est ni du texte, ni une image PNG, GIF, BMP, JPEG ou WebP.</translation>
    </message>
    <message>
      <source>This is not a maze in any known format.</source>
      <translation>Ce n’est un labyrinthe dans aucun format connu.</translation>
    </message>
    <message>
      <source>This maze has room for {room} exits at most.</source>
      <translation>Nombre maximal de sorties pour ce labyrinthe : {room}.</translation>
    </message>
    <message>
      <source>This run is too long to keep whole: {count} steps are recorded, then it jumps to its result.</source>
      <translation>Cette exécution est trop longue pour être gardée en entier : {count} étapes sont enregistrées, puis elle saute à son résultat.</translation>
    </message>
    <message>
      <source>This solution file opens as its blank maze. Solve it to see a path.</source>
      <translation>Ce fichier de solution s’ouvre comme son labyrinthe vierge. Résolvez-le pour voir un chemin.</translation>
    </message>
    <message>
      <source>This tile is not in line with those of the other rows.</source>
      <translation>Cette case n’est pas alignée sur celles des autres rangées.</translation>
    </message>
    <message>
      <source>This wall is not in line with the posts.</source>
      <translation>Ce mur n’est pas aligné sur les poteaux.</translation>
    </message>
    <message>
      <source>Threw away an old entry for {tile}: that tile is already final.</source>
      <translation>Une ancienne entrée de {tile} est jetée : cette case est déjà définitive.</translation>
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
      <source>Time ms</source>
      <translation>Temps ms</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>To the &amp;End</source>
      <translation>À la &amp;fin</translation>
    </message>
    <message>
      <source>To the Be&amp;ginning</source>
      <translation>Au &amp;début</translation>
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
      <source>Took the chamber from {tile} to {other}.</source>
      <translation>On prend la chambre de {tile} à {other}.</translation>
    </message>
    <message>
      <source>Took {tile} from the heap: c {value} + h {h} = {priority}, the lowest.</source>
      <translation>{tile} sort du tas : c {value} + h {h} = {priority}, le minimum.</translation>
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
      <source>Took {tile}, at a cost of {value} from an exit.</source>
      <translation>On prend {tile}, à un coût de {value} depuis une sortie.</translation>
    </message>
    <message>
      <source>Took {tile}, at a cost of {value} from the start.</source>
      <translation>On prend {tile}, à un coût de {value} depuis le départ.</translation>
    </message>
    <message>
      <source>Took {tile}, the oldest in the queue, at distance {value}.</source>
      <translation>On prend {tile}, la plus ancienne de la file, à la distance {value}.</translation>
    </message>
    <message>
      <source>Trap</source>
      <translation>Piège</translation>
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
      <source>Unreachable tiles</source>
      <translation>Inaccessibles</translation>
    </message>
    <message>
      <source>Unreachable: no path leads from the start to an exit</source>
      <translation>Inaccessible : aucun chemin ne mène du départ à une sortie</translation>
    </message>
    <message>
      <source>Untitled maze</source>
      <translation>Labyrinthe sans titre</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Verdict</translation>
    </message>
    <message>
      <source>Visits every tile one move away, then two, then three, using a plain queue. It counts moves and ignores costs, so it walks straight into traps.</source>
      <translation>Visite toutes les cases à un pas, puis à deux, puis à trois, avec une simple file. Il compte les pas et ignore les coûts : il fonce donc dans les pièges.</translation>
    </message>
    <message>
      <source>Walks at random into unvisited cells, and resumes from its history when it is stuck. Picking the newest entry gives long, winding corridors. Consulting the history at every step makes it the growing tree, where the pick decides how much the maze flows.</source>
      <translation>Avance au hasard dans les cellules non visitées, et repart de son historique quand elle est bloquée. Choisir la dernière entrée donne de longs couloirs sinueux. Consulter l’historique à chaque pas en fait l’arbre croissant, où le choix règle le facteur rivière.</translation>
    </message>
    <message>
      <source>Walks at random until it is stuck, then scans the rows for an unvisited cell beside the maze. It has the long corridors of exploration, without keeping a history.</source>
      <translation>Avance au hasard jusqu’au blocage, puis parcourt les rangées à la recherche d’une cellule non visitée voisine du labyrinthe. On y retrouve les longs couloirs de l’exploration, sans historique.</translation>
    </message>
    <message>
      <source>Walks straight, and follows any wall that it meets while counting its turns. It lets go only when the counter is back at 0, which frees it from islands. Facing the right way is not enough: a multiple of 4 is not 0.</source>
      <translation>Marche tout droit, et suit chaque mur rencontré en comptant ses virages. Il ne le lâche que lorsque le compteur revient à 0, ce qui le libère des îlots. Avoir le bon cap ne suffit pas : un multiple de 4 n’est pas 0.</translation>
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
      <source>Walls broken: {broken} of {total}</source>
      <translation>Murs cassés : {broken} sur {total}</translation>
    </message>
    <message>
      <source>Walls changed, by work</source>
      <translation>Murs modifiés, selon le travail</translation>
    </message>
    <message>
      <source>Wandered to {tile}, already visited. Cells still to find: {value}.</source>
      <translation>Errance jusqu’à {tile}, déjà visitée. Cellules restant à trouver : {value}.</translation>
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
      <source>What the algorithm remembers. Hover over an entry to see its tile.</source>
      <translation>Ce que l’algorithme garde en mémoire. Survolez une entrée pour voir sa case.</translation>
    </message>
    <message>
      <source>What the size counts</source>
      <translation>L’unité de la taille</translation>
    </message>
    <message>
      <source>What to compare</source>
      <translation>Ce qui est comparé</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Molette</translation>
    </message>
    <message>
      <source>When to pick from the history</source>
      <translation>Quand choisir dans l’historique</translation>
    </message>
    <message>
      <source>Where the start is. In the middle, it may be beside an island</source>
      <translation>L’emplacement du départ. Au milieu, il peut se trouver contre un îlot</translation>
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
      <source>Wilson</source>
      <translation>Wilson</translation>
    </message>
    <message>
      <source>With a weight above 1, the path may not be the cheapest.</source>
      <translation>Avec un poids supérieur à 1, le chemin n’est peut-être pas le moins cher.</translation>
    </message>
    <message>
      <source>With the Exit tool, click the tile where it should be.</source>
      <translation>Avec l’outil Sortie, cliquez sur la case où la placer.</translation>
    </message>
    <message>
      <source>With the Start tool, click the tile where it should be.</source>
      <translation>Avec l’outil Départ, cliquez sur la case où le placer.</translation>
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
      <source>Work</source>
      <translation>Travail</translation>
    </message>
    <message>
      <source>Work {work}</source>
      <translation>Travail {work}</translation>
    </message>
    <message>
      <source>Work {work}; too long to record whole</source>
      <translation>Travail {work} ; trop long à enregistrer</translation>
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
      <source>a4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>add it to the run</source>
      <translation>l’ajouter à la série</translation>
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
      <source>at 0, leave the wall</source>
      <translation>à 0, quitter le mur</translation>
    </message>
    <message>
      <source>at an exit, stop</source>
      <translation>sur une sortie, s’arrêter</translation>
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
      <source>braid a share of the dead ends</source>
      <translation>ouvrir une part des impasses</translation>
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
      <source>build a wall across it, leaving one door</source>
      <translation>y bâtir un mur, en laissant une porte</translation>
    </message>
    <message>
      <source>carve what is left of the walk</source>
      <translation>creuser ce qui reste de la marche</translation>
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
      <source>chebyshev</source>
      <translation>Tchebychev</translation>
    </message>
    <message>
      <source>clear each one</source>
      <translation>dégager chacune</translation>
    </message>
    <message>
      <source>corner</source>
      <translation>dans le coin</translation>
    </message>
    <message>
      <source>cost {cost}, moves {moves}</source>
      <translation>coût {cost}, {moves} pas</translation>
    </message>
    <message>
      <source>count +1 for a right turn, −1 for a left turn</source>
      <translation>compter +1 à droite, −1 à gauche</translation>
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
      <translation>descendre depuis le départ, de un à chaque pas</translation>
    </message>
    <message>
      <source>dig from two corners to the cavern</source>
      <translation>creuser de deux coins jusqu’à la caverne</translation>
    </message>
    <message>
      <source>drop the entry if it leads nowhere new</source>
      <translation>retirer l’entrée si elle est épuisée</translation>
    </message>
    <message>
      <source>east</source>
      <translation>est</translation>
    </message>
    <message>
      <source>erase any loop that the walk closes</source>
      <translation>effacer toute boucle que la marche ferme</translation>
    </message>
    <message>
      <source>euclidean</source>
      <translation>euclidienne</translation>
    </message>
    <message>
      <source>every-step</source>
      <translation>à chaque pas</translation>
    </message>
    <message>
      <source>exit</source>
      <translation>sortie</translation>
    </message>
    <message>
      <source>explored</source>
      <translation>exploré</translation>
    </message>
    <message>
      <source>explored from an exit</source>
      <translation>exploré depuis une sortie</translation>
    </message>
    <message>
      <source>fastest</source>
      <translation>maximale</translation>
    </message>
    <message>
      <source>fill all but the largest cavern</source>
      <translation>combler tout sauf la plus grande caverne</translation>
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
      <source>finished</source>
      <translation>terminé</translation>
    </message>
    <message>
      <source>floor</source>
      <translation>sol</translation>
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
      <source>for each row, from the top:</source>
      <translation>pour chaque rangée, depuis le haut :</translation>
    </message>
    <message>
      <source>for each tile that the walk visits again:</source>
      <translation>pour chaque case où la marche repasse :</translation>
    </message>
    <message>
      <source>for each wall, in random order:</source>
      <translation>pour chaque mur, dans un ordre aléatoire :</translation>
    </message>
    <message>
      <source>frontier</source>
      <translation>frontière</translation>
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
      <source>history</source>
      <translation>historique</translation>
    </message>
    <message>
      <source>hunt: scan the rows for an unvisited cell</source>
      <translation>traquer une cellule non visitée, rangée par rangée</translation>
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
      <source>if it leads to a known tile, turn back</source>
      <translation>s’il mène à une case connue, revenir</translation>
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
      <source>if nothing is left to try, there is no path</source>
      <translation>s’il ne reste rien, il n’y a pas de chemin</translation>
    </message>
    <message>
      <source>if the wall falls away, turn towards it</source>
      <translation>si le mur se dérobe, tourner vers lui</translation>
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
      <source>in a dead end, turn back</source>
      <translation>dans une impasse, faire demi-tour</translation>
    </message>
    <message>
      <source>in each pass, count the walls in every 3 x 3 block:</source>
      <translation>à chaque passe, compter les murs de chaque bloc 3 x 3 :</translation>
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
      <source>keep the walls inside a set</source>
      <translation>garder les murs internes à un ensemble</translation>
    </message>
    <message>
      <source>kept for later</source>
      <translation>gardé pour plus tard</translation>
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
      <source>last-n</source>
      <translation>n dernières</translation>
    </message>
    <message>
      <source>last-or-random</source>
      <translation>dernière ou hasard</translation>
    </message>
    <message>
      <source>lead each set down at least once</source>
      <translation>faire descendre chaque ensemble au moins une fois</translation>
    </message>
    <message>
      <source>left</source>
      <translation>gauche</translation>
    </message>
    <message>
      <source>letter</source>
      <translation>Lettre US</translation>
    </message>
    <message>
      <source>lit by the analysis</source>
      <translation>éclairé par l’analyse</translation>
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
      <source>make each other tile a wall, by chance</source>
      <translation>murer chaque autre case, au hasard</translation>
    </message>
    <message>
      <source>make each tile a wall, by chance</source>
      <translation>murer chaque case, au hasard</translation>
    </message>
    <message>
      <source>manhattan</source>
      <translation>Manhattan</translation>
    </message>
    <message>
      <source>maze</source>
      <translation>labyrinthe</translation>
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
      <source>n</source>
      <translation>n</translation>
    </message>
    <message>
      <source>new room</source>
      <translation>nouvelle salle</translation>
    </message>
    <message>
      <source>newest first</source>
      <translation>récentes d’abord</translation>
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
      <source>not perfect</source>
      <translation>imparfait</translation>
    </message>
    <message>
      <source>note where the two searches meet</source>
      <translation>noter où les deux recherches se rencontrent</translation>
    </message>
    <message>
      <source>oldest first</source>
      <translation>anciennes d’abord</translation>
    </message>
    <message>
      <source>on heads, or in the top row, break east</source>
      <translation>sur pile, ou en haut, casser vers l’est</translation>
    </message>
    <message>
      <source>on the same tile with the same heading, give up</source>
      <translation>sur la même case avec le même cap, abandonner</translation>
    </message>
    <message>
      <source>open set</source>
      <translation>cases ouvertes</translation>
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
      <source>otherwise turn away from the wall</source>
      <translation>sinon tourner à l’opposé du mur</translation>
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
      <source>place rooms at random, apart from each other</source>
      <translation>placer au hasard des salles séparées</translation>
    </message>
    <message>
      <source>place the start and the exits</source>
      <translation>placer le départ et les sorties</translation>
    </message>
    <message>
      <source>push again any that is now cheaper</source>
      <translation>rajouter celles devenues moins chères</translation>
    </message>
    <message>
      <source>push an unvisited neighbour (at first, the start)</source>
      <translation>empiler une voisine non visitée (d’abord le départ)</translation>
    </message>
    <message>
      <source>push each new neighbour</source>
      <translation>ajouter chaque nouvelle voisine</translation>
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
      <source>random</source>
      <translation>au hasard</translation>
    </message>
    <message>
      <source>release the route</source>
      <translation>libérer le trajet</translation>
    </message>
    <message>
      <source>remember the cell if it may be needed again</source>
      <translation>retenir la cellule si elle peut resservir</translation>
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
      <source>reserved route</source>
      <translation>trajet réservé</translation>
    </message>
    <message>
      <source>right</source>
      <translation>droite</translation>
    </message>
    <message>
      <source>row being scanned</source>
      <translation>rangée parcourue</translation>
    </message>
    <message>
      <source>run</source>
      <translation>série</translation>
    </message>
    <message>
      <source>search</source>
      <translation>recherche</translation>
    </message>
    <message>
      <source>search what is left, breadth first</source>
      <translation>parcourir ce qui reste, en largeur</translation>
    </message>
    <message>
      <source>secret (cost 0)</source>
      <translation>secret (coût 0)</translation>
    </message>
    <message>
      <source>set the counter to 0, and repeat:</source>
      <translation>mettre le compteur à 0, et répéter :</translation>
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
      <source>south</source>
      <translation>sud</translation>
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
      <source>take an unmarked passage</source>
      <translation>prendre un passage sans marque</translation>
    </message>
    <message>
      <source>take its oldest tile</source>
      <translation>prendre sa plus ancienne case</translation>
    </message>
    <message>
      <source>take the cheapest tile of either heap</source>
      <translation>prendre la case la moins chère des deux tas</translation>
    </message>
    <message>
      <source>take the tile with the lowest c + h</source>
      <translation>prendre la case de plus petit c + h</translation>
    </message>
    <message>
      <source>take the tile with the lowest cost c</source>
      <translation>prendre la case de plus petit coût c</translation>
    </message>
    <message>
      <source>take the tile with the lowest estimate h</source>
      <translation>prendre la case de plus petite estimation h</translation>
    </message>
    <message>
      <source>the cheapest</source>
      <translation>le moins cher</translation>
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
      <source>the wall being circled</source>
      <translation>le mur contourné</translation>
    </message>
    <message>
      <source>tiles, with block walls</source>
      <translation>cases, à murs en blocs</translation>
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
      <source>unreachable</source>
      <translation>inaccessible</translation>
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
      <source>west</source>
      <translation>ouest</translation>
    </message>
    <message>
      <source>what remains is the path</source>
      <translation>ce qui reste est le chemin</translation>
    </message>
    <message>
      <source>when stuck (or at every step), pick from the history</source>
      <translation>au blocage (ou à chaque pas), choisir dans l’historique</translation>
    </message>
    <message>
      <source>when-stuck</source>
      <translation>au blocage</translation>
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
      <source>while the queue is not empty:</source>
      <translation>tant que la file n’est pas vide :</translation>
    </message>
    <message>
      <source>while the stack is not empty:</source>
      <translation>tant que la pile n’est pas vide :</translation>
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
      <source>{algorithm} ran out of moves before it came upon an exit.</source>
      <translation>{algorithm} a épuisé ses pas avant de tomber sur une sortie.</translation>
    </message>
    <message>
      <source>{algorithm} takes no options.</source>
      <translation>{algorithm} ne prend aucune option.</translation>
    </message>
    <message>
      <source>{algorithm}. Moves on the path: {moves}. Tiles explored: {explored}. Draw on the maze, and the path follows.</source>
      <translation>{algorithm}. Pas sur le chemin : {moves}. Cases explorées : {explored}. Dessinez sur le labyrinthe : le chemin suit.</translation>
    </message>
    <message>
      <source>{columns} x {rows} cells is past the size limit: {limit} cells a side, so that the tiles are within {tiles}.</source>
      <translation>{columns} x {rows} cellules, c’est au-delà de la limite : {limit} cellules de côté, pour rester dans les {tiles} cases.</translation>
    </message>
    <message>
      <source>{count} mazes is past the limit of {limit} for a study.</source>
      <translation>{count} labyrinthes dépassent la limite de {limit} pour une étude.</translation>
    </message>
    <message>
      <source>{digit} is the wall</source>
      <translation>{digit} est le mur</translation>
    </message>
    <message>
      <source>{name} finished first: work {work}</source>
      <translation>{name} termine en tête : travail {work}</translation>
    </message>
    <message>
      <source>{name} has changes that are not saved. Save them?</source>
      <translation>{name} a des modifications non enregistrées. Les enregistrer ?</translation>
    </message>
    <message>
      <source>{name} is an example, and cannot be overwritten. Choose another name.</source>
      <translation>{name} est un exemple et ne peut pas être remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{name} won: work {work}</source>
      <translation>{name} gagne : travail {work}</translation>
    </message>
    <message>
      <source>{name}, {order}: {size}</source>
      <translation>{name}, {order} : {size}</translation>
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
      <source>{name}: The file cannot be read ({reason}).</source>
      <translation>{name} : Le fichier ne peut pas être lu ({reason}).</translation>
    </message>
    <message>
      <source>{name}: {problem}</source>
      <translation>{name} : {problem}</translation>
    </message>
    <message>
      <source>{result}, against {more} for {second} ({ratio}×)</source>
      <translation>{result}, contre {more} pour {second} ({ratio}×)</translation>
    </message>
    <message>
      <source>{status}, after work {work}</source>
      <translation>{status}, après un travail de {work}</translation>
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
      <source>{tile} is on the path. Moves from the start: {value}.</source>
      <translation>{tile} est sur le chemin. Pas depuis le départ : {value}.</translation>
    </message>
    <message>
      <source>{title}: answers</source>
      <translation>{title} : corrigé</translation>
    </message>
    <message>
      <source>{width} x {height} tiles is past the size limit of {limit} tiles a side.</source>
      <translation>{width} x {height} cases dépassent la limite de {limit} cases de côté.</translation>
    </message>
    <message>
      <source>{w} × {h} cells</source>
      <translation>{w} × {h} cellules</translation>
    </message>
    <message>
      <source>“S” was read as the start.</source>
      <translation>« S » a été lu comme le départ.</translation>
    </message>
    <message>
      <source>“{cell}” is more than one tile.</source>
      <translation>« {cell} » fait plus d’une case.</translation>
    </message>
    <message>
      <source>“{cell}” is not a digit from 0 to 6.</source>
      <translation>« {cell} » n’est pas un chiffre de 0 à 6.</translation>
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
      <source>“{start}” was read as the start and “{exit}” as the exit.</source>
      <translation>« {start} » a été lu comme le départ et « {exit} » comme la sortie.</translation>
    </message>
    <message>
      <source>“{start}” was read as the start.</source>
      <translation>« {start} » a été lu comme le départ.</translation>
    </message>
  </context>
</TS>
