// Makes a level: its characters, and a map in stretches of 64 columns. A column is 20 bytes, from the top.
const ROWS = 20, COLUMNS = 64, STRETCHES = 14;

// The first code of each kind of character. road.asm has the same.
const SKY = 0, FAR = 1, NEAR = 2, SOLID = 96, LETTER = 112, HAZARD = 116;

// Rows of four pixels. A digit is a colour, and a dot lets the background through.
const ART = {
  letter: "3333 3223 3333 3333 3333 .... .... ....",
  star: ".... .... .3.. .... .... .... .... ....",
  cloud: [ ".... .... .... ...3 ..33 .333 3333 ....", "..3. .333 3333 3333 3333 3333 3333 ....",
    ".... 3... 33.. 3333 3333 3333 3333 ....", ".... .... .... .... 33.. 333. 3333 ...." ],
  top: "3333 3333 2323 3232 2222 2223 2222 2222",
  earth: [ "2222 2222 2122 2222 2222 2222 2221 2222", "2222 2212 2222 2222 2222 1222 2222 2222" ],
  cactus: [ "...3 ...3 .3.3 .3.3 .3.3 .333 ..33 ...3", "3... 3... 3... 3.3. 3.3. 3.3. 333. 33..",
    "...3 ...3 ...3 ...3 ...3 ...3 ...3 ..33", "3... 3... 3... 3... 3... 3... 3... 33.." ],
  spike: [ ".... ...3 ...3 ...3 ...3 ..33 ..33 ..33", ".... .... .... 3... 3... 3... 3... 3..3",
    "..33 3.33 3333 3333 3333 3333 3333 3333", "33.3 33.3 3333 3333 3333 3333 3333 3333" ],
  pole: "3... 3... 3... 3... 3... 3... 3... 3...",
  flag: "3333 3232 3323 3232 3333 3... 3... 3...",
};

const plain = ( kind, x, y ) => ( kind === NEAR ? ( x + y ) & 1 : kind );

/** A character set that grows as the map asks for characters. */
class Tiles {
  bytes = new Uint8Array( 1024 );
  codes = new Map();
  next = { [ SKY ]: SKY, [ SOLID ]: SOLID, [ LETTER ]: LETTER, [ HAZARD ]: HAZARD };

  code( kind, key, pixel ) {
    if ( !this.codes.has( key ) ) {
      const code = this.next[ kind ]++;
      for ( let i = 0; i < 32; i++ ) this.bytes[ 8 * code + ( i >> 2 ) ] |= pixel( i & 3, i >> 2 ) << 6 - 2 * ( i & 3 );
      this.codes.set( key, code );
    }
    return this.codes.get( key );
  }

  drawn( kind, art, behind ) {
    return this.code( kind, art + behind, ( x, y ) => ( art[ 5 * y + x ] === "." ? plain( behind, x, y ) : +art[ 5 * y + x ] ) );
  }

  /** A piece of a skyline that runs from one height to another, counted in pixels from the character's foot. */
  slope( left, right, front, behind, snow ) {
    return this.code( SKY, [ left, right, front ].join(), ( x, y ) => {
      const depth = left + ( right - left ) * ( x + 0.5 ) / 4 - ( 7.5 - y );
      return depth < 0 ? plain( behind, x, y ) : depth < snow ? 3 : plain( front, x, y );
    } );
  }
}

export default ( args ) => {
  let seed = args.seed;
  const random = ( count ) => ( seed = ( seed * 75 + 74 ) % 65537 ) % count;
  const tiles = new Tiles();
  for ( const kind of [ SKY, FAR, NEAR ] ) {
    tiles.code( SKY, kind, ( x, y ) => plain( kind, x, y ) );
    tiles.drawn( LETTER, ART.letter, kind );
  }

  /** The height at each column's left edge: straight runs that turn at random, between two limits. */
  const skyline = ( low, high, slopes ) => {
    let height = low, slope = 0, run = 0;
    return Array.from( { length: COLUMNS * STRETCHES + 1 }, () => {
      while ( run-- <= 0 || height + slope < low || height + slope > high ) {
        slope = slopes[ random( slopes.length ) ];
        run = 2 + random( 7 );
      }
      return ( height += slope );
    } );
  };
  const far = skyline( 88, 136, args.icy ? [ -8, -4, 4, 8 ] : [ -4, -2, -2, 2, 2, 4 ] );
  const near = skyline( 56, 76, args.icy ? [ -4, 4 ] : [ -2, 0, 2 ] );

  // Here a column is counted from the bottom.
  const map = far.slice( 1 ).map( ( _, x ) => Array.from( { length: ROWS }, ( _, row ) => {
    const [ line, front, behind ] = row < 10 ? [ near, NEAR, FAR ] : [ far, FAR, SKY ];
    const left = line[ x ] - 8 * row, right = line[ x + 1 ] - 8 * row;
    if ( left <= 0 && right <= 0 ) return behind;
    if ( left >= 8 && right >= 8 ) return front;
    return tiles.slope( left, right, front, behind, front === FAR ? 1.5 : 0 );
  } ) );

  for ( let x = 0; x < map.length - 4; x += args.icy ? 1 + random( 3 ) : 7 + random( 14 ) ) {
    const row = ROWS - 1 - random( args.icy ? 7 : 3 );
    ( args.icy ? [ ART.star ] : ART.cloud ).forEach( ( art, i ) => {
      if ( map[ x + i ][ row ] === SKY ) map[ x + i ][ row ] = tiles.drawn( SKY, art, SKY );
    } );
  }

  const ground = map.map( () => 3 );
  const letterAt = ( x, row ) => {
    if ( map[ x ][ row ] <= NEAR ) map[ x ][ row ] += LETTER;
  };
  const hazardAt = ( x, level ) => ( args.icy ? ART.spike : ART.cactus ).forEach( ( art, i ) => {
    map[ x + ( i & 1 ) ][ level + 1 - ( i >> 1 ) ] = 0x80 | tiles.drawn( HAZARD, art, NEAR );
  } );

  // Columns 10 to 23 of a stretch are clear, since the runner starts again there. The last stretch is the goal.
  for ( let stretch = 0; stretch < STRETCHES - 1; stretch++ ) {
    for ( const start of stretch === 0 ? [ 46 ] : [ 2, 24, 46 ] ) {
      const x = stretch * COLUMNS + start + random( 3 ), level = ground[ x ], kind = random( 5 );
      const isHard = args.icy || stretch > 6;
      if ( kind < 2 ) {
        hazardAt( x, level );
        if ( args.icy && stretch > 4 && kind === 1 ) hazardAt( x + 2, level );
      } else if ( kind === 2 ) {
        ground.fill( 0, x, x + ( isHard ? 5 : 4 ) );
      } else {
        ground.fill( level > 3 ? level - 2 : level + 1 + random( 2 ), x );
      }
      [ 3, 4, 5, 4, 3 ].forEach( ( up, i ) => letterAt( x - 3 + 2 * i, level + up ) );
    }
  }
  ground.forEach( ( level, x ) => {
    for ( let row = 0; row < level; row++ ) {
      map[ x ][ row ] = tiles.drawn( SOLID, row === level - 1 ? ART.top : ART.earth[ ( x + row ) & 1 ], SKY );
    }
  } );
  const goal = map.length - 35;
  for ( let row = ground[ goal ]; row < 7; row++ ) map[ goal ][ row ] = tiles.drawn( SKY, row < 6 ? ART.pole : ART.flag, NEAR );

  const stretches = Array.from( { length: STRETCHES }, ( _, i ) => ( {
    name: args.name + i,
    items: [ map.slice( i * COLUMNS, ( i + 1 ) * COLUMNS ).flatMap( ( column ) => column.reverse() ) ],
  } ) );
  return { sections: [ { name: args.name + "Tiles", align: 1024, items: [ tiles.bytes ] }, ...stretches ] };
};
