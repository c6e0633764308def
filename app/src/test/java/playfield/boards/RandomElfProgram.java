package playfield.boards;

import java.util.List;
import java.util.Random;

/**
 * Blocks of random 1802 code in several Procs, which branch to one another both ways until their fuel is spent. Each
 * block starts by folding D, DF and X into memory, so any harm that a branch does to them shows in the end.
 */
final class RandomElfProgram {
    static final int DATA = 0xC000;

    private static final List<String> PLAIN = List.of(
            "shr", "shl", "shrc", "shlc", "seq", "req", "sex r8", "sex r9", "add", "sm", "xor", "adc", "inc r5",
            "glo r5", "phi r6", "ghi r6", "plo r7", "glo r7");
    private static final List<String> IMMEDIATE = List.of("adi", "adci", "smi", "xri", "ani", "ori", "ldi");
    private static final List<String> BRANCHES = List.of("lbr", "lbz", "lbnz", "lbdf", "lbnf", "lbq", "lbnq");
    private static final List<String> SKIPS = List.of("lskp", "lsz", "lsnz", "lsdf", "lsnf", "lsq", "lsnq");

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private final int procs;
    private final int blocks;

    private RandomElfProgram(long seed, int mostBlocks) {
        random = new Random(seed);
        procs = 1 + random.nextInt(4);
        blocks = 1 + random.nextInt(mostBlocks);
    }

    /** The source, with some attribute such as {@code , exempt} on each Proc. */
    static String source(long seed, int mostBlocks, String attribute) {
        return new RandomElfProgram(seed, mostBlocks).write(attribute);
    }

    private String write(String attribute) {
        int counter = 10 + random.nextInt(3);
        text.append(".proc entry, absolute at 0\n");
        load(8, Integer.toString(DATA));
        load(9, Integer.toString(DATA + 0x2000));
        load(4, "200");
        load(counter, "p0");
        line("sex r8", "ldi 0", "sep " + counter);
        text.append(".endp\n.section root\nfiller .res ")
                .append(random.nextInt(256))
                .append("\n.ends\n");
        for (int proc = 0; proc < procs; proc++) {
            text.append(".proc p").append(proc).append(attribute).append('\n');
            for (int block = 0; block < blocks; block++) {
                block(block);
            }
            line("lbr p" + (proc + 1) % procs);
            text.append(".endp\n");
        }
        return text.append(".proc done")
                .append(attribute)
                .append("\n idl\n.endp\n")
                .toString();
    }

    private void block(int number) {
        text.append("@b").append(number).append('\n');
        line("adc", "str r8", "inc r8", "dec r4", "glo r4", "lbz done", "ldx", "xri " + random.nextInt(256));
        for (int count = random.nextInt(8); count > 0; count--) {
            switch (random.nextInt(8)) {
                case 0 -> line(pick(SKIPS), immediate());
                case 1 -> line(pick(SKIPS), pick(PLAIN), pick(PLAIN));
                case 2 -> line("nop");
                case 3, 4 -> line(immediate());
                default -> line(pick(PLAIN));
            }
        }
        int near = Math.floorMod(number + random.nextInt(7) - 3, blocks);
        line(pick(BRANCHES) + (random.nextInt(6) == 0 ? " p" + random.nextInt(procs) : " @b" + near), pick(PLAIN));
    }

    private void load(int register, String value) {
        String own = value.startsWith("p") ? ".own" : "";
        line(own, "ldi >" + value, "phi " + register, own, "ldi <" + value, "plo " + register);
    }

    private String immediate() {
        return pick(IMMEDIATE) + " " + random.nextInt(256);
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }

    private void line(String... statements) {
        for (String statement : statements) {
            text.append("  ").append(statement).append('\n');
        }
    }
}
