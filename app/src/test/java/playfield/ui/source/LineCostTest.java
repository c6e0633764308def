package playfield.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceId;

class LineCostTest {
    @TempDir
    Path folder;

    /** The cost of the line that ends in a semicolon, in a Proc at $2000. */
    private LineCost cost(String macros, String body) throws IOException {
        String text = macros + "\n.proc entry\n" + body + "\n rts\n.endp\n";
        Path module = Files.writeString(folder.resolve("a.asm"), text);
        Path main = Files.writeString(
                folder.resolve("main.ngp"),
                "target { region $2000 .. $BFFF ram }\nmodules { \"a.asm\" }\ncontainer raw\n");
        Build build = new Assembler().build(BuildRequest.of(main));
        assertThat(build.findings()).isEmpty();
        int line = (int) text.substring(0, text.indexOf(';') + 1).lines().count();
        return LineCost.of(build, new SourceId.OnDisk(module), line).orElseThrow();
    }

    private static List<Object> columns(LineCost cost) {
        return List.of(cost.address(), cost.size(), cost.cycles(), cost.form(), cost.remark());
    }

    @Test
    void aJccIsShortAtTheEdgeOfItsReachAndLongPastIt() throws IOException {
        assertThat(columns(cost("", "@top\n" + " nop\n".repeat(126) + " jcc @top ;")))
                .containsExactly("207E", 2, "2/3", "short", "");
        assertThat(columns(cost("", "@top\n" + " nop\n".repeat(127) + " jcc @top ;")))
                .containsExactly("207F", 5, "3/5", "long", "1 byte too far for a branch");
    }

    @Test
    void aBranchIntoAnotherPageSaysSo() throws IOException {
        LineCost cost = cost("", " nop\n".repeat(250) + "@top\n" + " nop\n".repeat(10) + " bne @top ;");
        assertThat(columns(cost)).containsExactly("2104", 2, "2/4", "", "crosses a page");
        assertThat(cost.explanation()).contains("2 bytes at $2104: D0 F4", "2 cycles when not taken, 4 when taken");
    }

    @Test
    void aMacroUseIsSummedAndALineOfItsBodyCountsItsCopies() throws IOException {
        assertThat(columns(cost(".macro two\n inx\n lda $3001,x\n.endm", " two ;")))
                .containsExactly("2000", 4, "6-7", "", "");
        assertThat(columns(cost(".macro two\n inx ;\n iny\n.endm", " two\n two\n two")))
                .containsExactly("×3", 1, "2", "", "");
    }
}
