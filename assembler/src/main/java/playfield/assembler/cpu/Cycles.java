package playfield.assembler.cpu;

/**
 * What a statement costs in CPU cycles, with its final addresses.
 *
 * @param taken for a conditional branch or Jcc, the cost when it goes to its target; otherwise {@code worst}
 * @param notTaken for a conditional branch or Jcc, the cost when it goes on; otherwise {@code best}
 * @param crossesPage whether the figures include a cycle for a page that is, or may be, crossed
 */
public record Cycles(int best, int worst, boolean conditional, int taken, int notTaken, boolean crossesPage) {
    public static final Cycles NONE = between(0, 0, false);

    public static Cycles between(int best, int worst, boolean crossesPage) {
        return new Cycles(best, worst, false, worst, best, crossesPage);
    }

    public static Cycles branch(int taken, int notTaken, boolean crossesPage) {
        return new Cycles(Math.min(taken, notTaken), Math.max(taken, notTaken), true, taken, notTaken, crossesPage);
    }

    /** The cost of this and then another, each run once. */
    public Cycles plus(Cycles other) {
        return between(best + other.best, worst + other.worst, crossesPage || other.crossesPage);
    }

    /** {@code 4}, {@code 4-5} for a range, or {@code 2/3} for not taken and taken. */
    @Override
    public String toString() {
        if (conditional) {
            return notTaken + "/" + taken;
        }
        return best == worst ? Integer.toString(best) : best + "-" + worst;
    }
}
