package playfield.workspace.imported;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.imported.Folder.messages;
import static playfield.workspace.imported.Folder.statements;
import static playfield.workspace.imported.Folder.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Cc65Test {
    private static final String C = "int total;\nvoid main(void) {\n  total = 0;\n}\n";
    private static final String ASM = ".macro twice\n inx\n iny\n.endmacro\n.proc step\n@go: twice\n rts\n.endproc\n";
    private static final String BYTES = "FFFF 0020 0B20 A9008D00308D0130 60 E8C860 E002 E102 0020";
    private static final String DEBUG = """
            version\tmajor=2,minor=0
            info\tseg=2,sym=4
            file\tid=0,name="main.s",size=99,mod=0
            file\tid=1,name="src/main.c",size=%d,mod=0
            file\tid=2,name="/far, away/step.s",size=%d,mod=1
            line\tid=0,file=0,line=30,span=0
            line\tid=1,file=1,line=3,type=1,span=1
            line\tid=2,file=1,line=4,type=1,span=2
            line\tid=3,file=2,line=6,span=3
            line\tid=4,file=2,line=2,type=2,count=1,span=4
            line\tid=5,file=2,line=3,type=2,count=1,span=5
            line\tid=6,file=2,line=7,span=6
            mod\tid=0,name="main.o",file=0
            mod\tid=1,name="step.o",file=2
            seg\tid=0,name="CODE",start=0x002000,size=0x000C,oname="game.xex",ooffs=6
            seg\tid=1,name="BSS",start=0x003000,size=0x0002
            span\tid=0,seg=0,start=0,size=2
            span\tid=1,seg=0,start=0,size=8
            span\tid=2,seg=0,start=8,size=1
            span\tid=3,seg=0,start=9,size=2
            span\tid=4,seg=0,start=9,size=1
            span\tid=5,seg=0,start=10,size=1
            span\tid=6,seg=0,start=11,size=1
            span\tid=7,seg=1,start=0,size=2
            scope\tid=0,name="",mod=0
            scope\tid=1,name="step",mod=1,parent=0,sym=2
            sym\tid=0,name="_main",scope=0,val=0x2000,seg=0,type=lab
            sym\tid=1,name="_total",scope=0,val=0x3000,seg=1,type=lab
            sym\tid=2,name="step",scope=0,val=0x2009,seg=0,type=lab
            sym\tid=3,name="@go",parent=2,def=3,val=0x2009,seg=0,type=lab
            """.formatted(C.length(), ASM.length());

    private Folder folder;

    @BeforeEach
    void writeProject(@TempDir Path temporary) throws IOException {
        folder = new Folder(temporary.resolve("game"));
        folder.write("src/main.c", C);
        folder.write("src/step.s", ASM);
        folder.write("game.dbg", DEBUG);
        folder.executable(BYTES);
    }

    @Test
    void linesOfCAndOfMacrosHaveTheirCode() {
        ImportedBuild build = folder.read();

        assertThat(build.findings()).isEmpty();
        assertThat(statements(build))
                .containsExactly(
                        "2000 8 lda src/main.c:3",
                        "2008 1 rts src/main.c:4",
                        "2009 1 inx src/step.s:2 from src/step.s:6",
                        "200A 1 iny src/step.s:3 from src/step.s:6",
                        "200B 1 rts src/step.s:7");
        assertThat(values(build, "step.@go")).containsExactly(0x2009L);
        assertThat(build.symbols().named("total").get(0).size()).isEqualTo(2);
    }

    @Test
    void viceLabelsAloneGiveNames() throws IOException {
        Files.delete(folder.path().resolve("game.dbg"));
        folder.write("game.lbl", "al 002000 .loop\nbreak 2000\nal C:2009 .loop\nal 002009 .loop\n");

        assertThat(values(folder.read(), "loop")).containsExactly(0x2000L, 0x2009L);
    }

    @Test
    void eachFaultHasItsMessage() throws IOException {
        assertThat(messagesWith(DEBUG.replaceAll(",span=\\d+", ""))).contains("PF9105", "`-g`");
        assertThat(messagesWith(DEBUG.substring(0, DEBUG.indexOf("scope\t")))).contains("PF9102", "cut short");
        assertThat(messagesWith(DEBUG.replace("span=6", "span=66"))).contains("game.dbg:12", "span 66");
        assertThat(messagesWith(DEBUG.replace("size=0x000C", "size=0x000B"))).contains("PF9103");
        assertThat(messagesWith("")).contains("PF9102");
        folder.write("src/main.c", "\n" + C);
        assertThat(messagesWith(DEBUG)).contains("`src/main.c` has changed");
    }

    @Test
    void noDamageKeepsTheProgramFromRunning() throws IOException {
        var random = new Random(2);
        for (int round = 0; round < 200; round++) {
            var text = new StringBuilder(DEBUG);
            int at = text.indexOf("=", random.nextInt(text.length() - 10)) + 1;
            text.insert(
                    at,
                    List.of("-", "9", "2147483647,x=", "\"", "+", "65535,x=").get(random.nextInt(6)));
            folder.write("game.dbg", text.toString());

            assertThat(folder.read().outputs()).as(text.toString()).hasSize(1);
        }
    }

    @Test
    void toolsMessagesPointAtTheirLines() {
        String output = """
                src/step.s (2) ERROR: Undeclared label FOO (BANK=0)
                src/step.s(3): Warning: Suspicious address expression
                \033[97msrc/main.c:3:\033[0m Error: Undefined symbol: 'x'
                Unresolved external 'zz' referenced in:
                  src/step.s(7)
                ld65: Error: 1 unresolved external(s) found
                make: *** [Makefile:2: game.xex] Error 1
                """;

        assertThat(messages(ToolMessages.read(output, 2, folder.path())))
                .containsExactly(
                        "PF9106 src/step.s:2 Undeclared label FOO (BANK=0)",
                        "PF9107 src/step.s:3 Suspicious address expression",
                        "PF9106 src/main.c:3 Undefined symbol: 'x'",
                        "PF9106 src/step.s:7 Unresolved external 'zz'",
                        "PF9106 ld65: 1 unresolved external(s) found");
    }

    @Test
    void aCommandThatFailsInNoKnownFormIsQuoted() throws IOException {
        assertThat(messages(new BuildCommand("echo broken&& exit 3", folder.path()).run()))
                .containsExactly("PF9106 the build command ended with status 3: broken");
    }

    private String messagesWith(String debug) throws IOException {
        folder.write("game.dbg", debug);
        return String.join("\n", messages(folder.read().findings()));
    }
}
