package playfield.assembler.syntax;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What to write here in place of the words of MADS, ca65 and their kin. */
public final class Habits {
    private static final String ORIGIN =
            "addresses are chosen for you: put code in `.proc NAME` and data in `.section`,"
                    + " and pin one with `.section absolute at $2000`";

    private Habits() {}

    /** Advice that can follow a message, or nothing if the word, with or without its dot, is no such habit. */
    public static String advice(String word) {
        String ours = replacement(word);
        String advice = ours != null ? "write `" + ours + "`" : longAdvice(plain(word));
        return advice.isEmpty() ? "" : "; " + advice;
    }

    /** Advice that can follow a message about a function's name, or nothing. */
    public static String function(String word) {
        return switch (plain(word)) {
            case "lo", "lobyte" -> "; the low byte is `<value`";
            case "hi", "hibyte" -> "; the high byte is `>value`";
            case "len", "sizeof" -> "; a Section's size is `label.runtimeSectionSize`";
            default -> "";
        };
    }

    /** Our directive, where it can simply stand in the word's place. */
    public static @Nullable String replacement(String word) {
        return switch (plain(word)) {
            case "db", "by", "byt", "byte", "dfb", "defb", "text", "ascii" -> ".byte";
            case "dw", "wo", "word", "addr", "defw" -> ".word";
            case "ds", "res", "dsb", "defs", "blkb", "rmb" -> ".res";
            case "endproc", "endp" -> ".endp";
            case "mac", "macro" -> ".macro";
            case "endmac", "endm", "mend" -> ".endm";
            case "ift", "if" -> ".if";
            case "eli", "elif", "elseif" -> ".elsif";
            case "els", "else" -> ".else";
            case "eif", "endif" -> ".endif";
            case "scope", "local" -> ".namespace";
            case "endscope", "endl" -> ".endns";
            case "global", "public", "exportzp", "globalzp" -> ".export";
            default -> null;
        };
    }

    private static String longAdvice(String word) {
        return switch (word) {
            case "org", "*", "segment", "code", "data", "bss", "rodata" -> ORIGIN;
            case "/" -> "a comment starts with `;`";
            case "?" -> "a local label starts with `@`";
            case ":" -> "an unnamed label is `@`, and a line is repeated by a `.macro` that uses itself under `.if`";
            case "#" -> "`#if` and `#while` are written as a comparison and a branch";
            case "enum", "struct" -> "list the values as Constants, `NAME = value`, in a `.namespace`";
            case "zeropage", "zpvar" -> "zero-page variables go in `.section zeropage`, or are `NAME .ztemp SIZE`";
            case "dta" -> "data is written `.byte 1, \"text\", screen\"text\"` or `.word label`";
            case "sb", "sbyte" -> "screen codes are written `.byte screen\"TEXT\"`";
            case "asciiz" -> "write `.byte \"text\", 0`";
            case "he" -> "write `.hex \"01 02\"`";
            case "icl", "include" ->
                "list each file in the Project's `modules { ... }`, and share names with `.export`";
            case "import", "importzp", "extrn" -> "a name that another Module lists in `.export` needs no import";
            case "ins", "incbin" -> "list the file in the Project's `modules` as `binary( \"FILE\" )`";
            case "equ", "set", "def", "define" -> "a Constant is written `NAME = value`, from column one";
            case "mva", "mvx", "mvy", "mwa", "mwx", "mwy" ->
                "write the load and the store, as `lda #1` and `sta target`, or define a `.macro`";
            case "add", "sub", "adw", "sbw", "adb", "sbb", "inw", "dew", "cpw", "phr", "plr" ->
                "write out its instructions, or define a `.macro`";
            case "req", "rne", "rpl", "rmi", "rcc", "rcs", "seq", "sne", "spl", "smi", "scc", "scs" ->
                "write a branch to `@-` or `@+`, and mark its target with `@`";
            case "run", "ini" -> "a program starts at the Label `entry`";
            case "rept", "repeat", "endr", "endrep", "endrepeat" ->
                "repeat with a `.macro` that uses itself under `.if`";
            case "align" -> "align a whole Section: `.section absolute align 256`";
            case "opt", "setcpu", "cpu", "processor" ->
                "the Project chooses the processor: `target { cpu \"65sc02\" }`";
            case "ifdef", "ifndef" -> "give the name a value in the Project's `constants`, and test it with `.if`";
            default -> "";
        };
    }

    private static String plain(String word) {
        return (word.startsWith(".") ? word.substring(1) : word).toLowerCase(Locale.ROOT);
    }
}
