package playfield.assembler.parse;

/** Leaves a construct whose fault has been reported. */
public final class Abandoned extends RuntimeException {
    Abandoned() {
        super(null, null, false, false);
    }
}
