package playfield.assembler.timing;

/** The cycles of some code have no bound that can be worked out. */
final class Unbounded extends Exception {
    private final int point;

    Unbounded(int point, String reason) {
        super(reason, null, false, false);
        this.point = point;
    }

    /** The statement that is the cause. */
    int point() {
        return point;
    }
}
