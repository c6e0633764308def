package playfield.benchmarks.programs;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Programs that have much of one thing. */
public enum Shape {
    /** The game, with further Modules that nothing calls. */
    SOURCE("Modules, most of them pruned", Game.MODULES),
    TEMPORARIES("Temporaries, two in each Proc", 300),
    LIVE_TEMPORARIES("Temporaries that are all live at once", 300),
    JCCS("Jccs in one Proc, near and far", 800),
    SYMBOLS("Symbols", 5_000),
    /** One file of 20 lines for each Proc, which runs for ever. */
    ONE_FILE("Procs in one file", 1_000),
    PHASES("Sections in 8 Phases", 2_000);

    private static final int PHASE_COUNT = 8;

    private final String things;
    private final int usualCount;

    Shape(String things, int usualCount) {
        this.things = things;
        this.usualCount = usualCount;
    }

    public String things() {
        return things;
    }

    public int usualCount() {
        return usualCount;
    }

    public Sources with(int count) {
        return switch (this) {
            case SOURCE -> Game.of(count);
            case TEMPORARIES -> Sources.of(entry(each(count / 2, "        jsr swap#\n")) + each(count / 2, """
                    .proc swap#
                    left    .ztemp 1
                    right   .ztemp 1
                            stx left
                            sty right
                            ldy left
                            ldx right
                            rts
                    .endp
                    """));
            case LIVE_TEMPORARIES ->
                Sources.of(each(count, "kept# .temp 1\n")
                        + entry(each(count, "        sta kept#\n") + each(count, "        jsr use#\n"))
                        + each(count, ".proc use#\n        adc kept#\n        rts\n.endp\n"));
            case JCCS ->
                Sources.of(entry(each(count / 2, "@at#    jeq @at>\n        dex\n        jmi @at0\n") + "@at"
                        + count / 2 + "\n"));
            case SYMBOLS ->
                Sources.of(each(count, "VALUE# = # * 3 + BASE\n") + "BASE = 7\n"
                        + entry(each(count / 10, "        cmp VALUE#\n")));
            case ONE_FILE -> oneFile(count);
            case PHASES -> phases(count / PHASE_COUNT / 2);
        };
    }

    private static Sources oneFile(int procs) {
        String proc = ".proc part#\n        ldx frame\n@again  stx COLBK\n"
                + "        inx             ; one more\n".repeat(14) + "        jmi @again\n        jmp part>\n.endp\n";
        return Sources.of("COLBK = $D01A\nframe = $14\n" + entry("        jsr part0\n") + each(procs, proc)
                + ".proc part" + procs + "\n        rts\n.endp\n");
    }

    /** Each Phase is a Module of Procs with a table each, which together are too large to be in memory at once. */
    private static Sources phases(int procs) {
        Map<String, String> modules = new LinkedHashMap<>();
        var project = new StringBuilder("entry level0\n");
        String body = each(
                procs,
                ".proc step#\n        lda table#,x\n        tax\n        rts\n.endp\n" + ".section\ntable#  .hex \""
                        + "1F 2E 3D 4C ".repeat(10) + "\"\n.ends\n");
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            String name = "level" + phase;
            String next = "level" + (phase + 1) % PHASE_COUNT;
            modules.put(
                    name,
                    ".export %sStart\n.proc %sStart\n%s        .transition %s\n.endp\n%s"
                            .formatted(name, name, each(procs, "        jsr step#\n"), next, body));
            project.append("phase %s { needs %s entry %sStart then %s }\n".formatted(name, name, name, next));
        }
        return new Sources(modules, project.toString());
    }

    private static String entry(String body) {
        return ".proc entry\n" + body + "        jmp entry\n.endp\n";
    }

    /** Repeats a template, in which {@code #} counts from 0 and {@code >} from 1. */
    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(index -> template.replace("#", "" + index).replace(">", "" + (index + 1)))
                .collect(Collectors.joining());
    }
}
