package playfield.assembler.model;

/** Which Procs run into which by {@code then}. No chain forks, joins or loops. */
public final class Chains {
    private final int[] next;
    private final int[] head;

    /**
     * Makes the chains.
     *
     * @param next for each Section, the one that follows it, or -1
     */
    public Chains(int[] next) {
        this.next = next.clone();
        this.head = new int[next.length];
        for (int follower : next) {
            if (follower >= 0) {
                head[follower] = -1;
            }
        }
        var heads = new IntList();
        for (int section = 0; section < next.length; section++) {
            if (head[section] == 0) {
                heads.add(section);
            }
        }
        for (int i = 0; i < heads.size(); i++) {
            for (int member = heads.get(i); member >= 0; member = next[member]) {
                head[member] = heads.get(i);
            }
        }
    }

    /** The Section that follows one, or -1. */
    public int next(int section) {
        return next[section];
    }

    /** The first of a Section's chain: itself, if nothing runs into it. */
    public int head(int section) {
        return head[section];
    }
}
