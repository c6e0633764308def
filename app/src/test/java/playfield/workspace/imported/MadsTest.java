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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.finding.Code;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.Program;

class MadsTest {
    private static final String MAIN = """
            COLBK = $d01a
             org $80
            ptr .ds 2
            .macro bump
             inx
            .endm
            .macro paint
             lda #:1
             bump
             sta COLBK
            .endm
             org $2000
            start mwa #$1234 ptr
             paint 5
             icl 'lib/work'
             .rept 2
             nop
             asl
             .endr
             rts
            tab dta 1,2,3,4,5,6,7,8
             org $600,$3000
            moved nop
             jmp moved
             run start
            """;
    private static final String WORK = ".proc work\nloop dex\n bne loop\n.endp\n";
    private static final String BYTES = """
            FFFF 0020 1F20 A9348580A9128581 A905E88D1AD0 CAD0FD EA0AEA0A 60 0102030405060708 0909
            0030 0330 EA4C0006 E002 E102 0020""";
    private static final String LISTING = """
            mads 2.1.8
            Source: C:\\games\\rocket\\game.asm
                 1 = D01A\t\t\tCOLBK = $d01a
                 2 \t\t\t\t org $80
                 3 = 0080\t\t\tptr .ds 2
                 4 \t\t\t\t.macro bump
                 5 \t\t\t\t inx
                 6 \t\t\t\t.endm
                 7 \t\t\t\t.macro paint
                 8 \t\t\t\t lda #:1
                 9 \t\t\t\t bump
                10 \t\t\t\t sta COLBK
                11 \t\t\t\t.endm
                12 0082\t\t\t org $2000
                13 FFFF> 2000-201F> A9 34 + start mwa #$1234 ptr
                14 2008\t\t\t paint 5
            Macro: PAINT [Source: game.asm]
                 1 2008 A9 05\t\t lda #5
                 1 200A E8\t\t\t inx
            Source: C:\\games\\rocket\\game.asm
                 3 200B 8D 1A D0\t\t sta COLBK
            Source: C:\\games\\rocket\\game.asm
                15 200E\t\t\t icl 'lib/work'
            Source: C:\\games\\rocket\\lib\\WORK.ASM
                 1 200E\t\t\t.proc work
                 2 200E CA\t\t\tloop dex
                 3 200F D0 FD\t\t bne loop
                 4 \t\t\t\t.endp
                16 \t\t\t\t .rept 2
                17 \t\t\t\t NOP
                18 \t\t\t\t ASL
                19 \t\t\t\t .endr
            Source: REPT
                17 2011 EA\t\t\t NOP
                17 2012 0A\t\t\t ASL
                17 2013 EA\t\t\t NOP
                17 2014 0A\t\t\t ASL
            Source: C:\\games\\rocket\\game.asm
                20 2015 60\t\t\t rts
                21 2016 01 02 03 04 05 06 + tab dta 1,2,3,4,5,6,7,8
                22 201E\t\t\t org $600,$3000
                23 3000-3003> EA\t\tmoved nop
                24 0601 4C 00 06\t\t jmp moved
                25 02E0-02E1> 00 20\t\t run start
            """;
    private static final String LABELS = """
            mads 2.1.8
            Label table:
            00\tD01A\tCOLBK
            00\t2000\tSTART
            00\t200E\tWORK.LOOP
            00\t201E\tUNLISTED
            FFFD\t0000\tSOME_ENUM
            """;

    private Folder folder;

    @BeforeEach
    void writeProject(@TempDir Path temporary) throws IOException {
        folder = new Folder(temporary.resolve("rocket"));
        folder.write("game.asm", MAIN);
        folder.write("lib/work.asm", WORK);
        folder.write("old/work.asm", " brk\n");
        folder.write("game.lst", LISTING);
        folder.write("game.lab", LABELS);
        folder.executable(BYTES);
    }

    @Test
    void everyRowFindsItsLineAndItsSize() {
        ImportedBuild build = folder.read();

        assertThat(build.findings()).isEmpty();
        assertThat(statements(build))
                .containsExactly(
                        "0080 2 .res game.asm:3",
                        "2000 8 lda game.asm:13",
                        "2008 2 lda game.asm:8 from game.asm:14",
                        "200A 1 inx game.asm:9 from game.asm:14",
                        "200B 3 sta game.asm:10 from game.asm:14",
                        "200E 1 dex lib/work.asm:2",
                        "200F 2 bne lib/work.asm:3",
                        "2011 1 nop game.asm:17",
                        "2012 1 asl game.asm:18",
                        "2013 1 nop game.asm:17",
                        "2014 1 asl game.asm:18",
                        "2015 1 rts game.asm:20",
                        "2016 8 .byte game.asm:21",
                        "0600 1 nop game.asm:23",
                        "0601 3 jmp game.asm:24");
        assertThat(build.code().at(Location.of(0x2004)).orElseThrow().cycles()).hasToString("10");
    }

    @Test
    void segmentsAreDividedIntoRoutines() {
        ImportedBuild build = folder.read();

        assertThat(build.layout().sections())
                .extracting(SectionInfo::name)
                .containsExactly("ptr", "start", "work", "tab", "segment 1", "moved");
        assertThat(build.loading())
                .containsExactly("1: $2000-$201F, 32 bytes", "2: $3000-$3003, 4 bytes", "3: RUN $2000 start");
    }

    @Test
    void namesAreFoundInAnyCaseAndWithOrWithoutTheirScope() {
        ImportedBuild build = folder.read();

        assertThat(Stream.of("START", "loop", "work.loop", "unlisted", "moved", "some_enum")
                        .map(name -> values(build, name)))
                .containsExactly(
                        List.of(0x2000L),
                        List.of(0x200EL),
                        List.of(0x200EL),
                        List.of(0x201EL),
                        List.of(0x600L),
                        List.of());
        assertThat(build.symbols().named("colbk").get(0).isAddress()).isTrue();
    }

    @Test
    void windowsLineEndsChangeNothing() throws IOException {
        List<String> plain = statements(folder.read());
        folder.write("game.asm", "\uFEFF" + MAIN.replace("\n", "\r\n"));
        folder.write("game.lst", LISTING.replace("\n", "\r\n"));

        assertThat(statements(folder.read())).isEqualTo(plain);
    }

    @Test
    void theListingStandsInForSourceThatHasChanged() throws IOException {
        folder.write("lib/work.asm", "; new\n" + WORK);
        ImportedBuild build = folder.read();

        assertThat(messages(build.findings())).singleElement().asString().contains("`lib/work.asm` has changed");
        assertThat(statements(build)).contains("200E 1 dex game.lst:26", "2015 1 rts game.asm:20");
    }

    @Test
    void aListingOfAnotherBuildIsNotUsedAndNorAreItsLabels() throws IOException {
        folder.executable(BYTES.replace("A905", "A906"));
        ImportedBuild build = folder.read();

        assertThat(messages(build.findings()))
                .containsExactly("PF9103 game.lst:18 `game.lst` is not used, as it is from another build of the"
                        + " executable: the bytes at $2008 differ");
        assertThat(build.succeeded()).isTrue();
        assertThat(build.code().all()).isEmpty();
        assertThat(build.symbols().all()).isEmpty();
    }

    @Test
    void aListingThatStopsEarlySaysSo() throws IOException {
        folder.write("game.lst", LISTING.substring(0, LISTING.indexOf("    23 3000")));

        assertThat(messages(folder.read().findings()))
                .singleElement()
                .asString()
                .contains("last 6 bytes", "opt l-");
    }

    @Test
    void codeThatIsLoadedOverHasItsSourceOnlyUntilThen() throws Exception {
        folder.write("game.asm", " org $2000\ntitle inx\n rts\n ini title\n org $2000\nplay jmp play\n run play\n");
        folder.write("game.lst", """
                mads 2.1.8
                Source: game.asm
                     1 \t\t\t\t org $2000
                     2 FFFF> 2000-2001> E8\ttitle inx
                     3 2001 60\t\t\t rts
                     4 02E2-02E3> 00 20\t\t ini title
                     5 2002\t\t\t org $2000
                     6 2000-2002> 4C 00 20\tplay jmp play
                     7 02E0-02E1> 00 20\t\t run play
                """);
        Path executable = folder.executable("FFFF 0020 0120 E860 E202 E302 0020 0020 0220 4C0020 E002 E102 0020");
        Files.delete(folder.path().resolve("game.lab"));
        Launch launch = Launch.of(Program.open(executable), Hardware.DEFAULT);
        Machine machine = launch.boot();
        SourceMap source = launch.sourceMap();

        assertThat(source.in(machine).placeOf(0x2000)).isEqualTo("game.asm:2");
        assertThat(source.in(machine).nameOf(0x2000)).isEqualTo("title ($2000)");
        IntStream.range(0, 10).forEach(frame -> machine.runFrame());
        assertThat(source.in(machine).placeOf(0x2000)).isEqualTo("game.asm:6");
        assertThat(source.in(machine).nameOf(0x2000)).isEqualTo("play ($2000)");
    }

    @Test
    void aBranchJoinedToAMacroKeepsItsLine() throws IOException {
        folder.write("game.asm", ".macro bump\n inx\n.endm\n org $2000\n nop\n seq:bump ; why\n");
        folder.write("game.lst", """
                mads 2.1.8
                Source: game.asm
                     1 \t\t\t\t.macro bump
                     5 FFFF> 2000-2003> EA\t nop
                     6 2001 F0 012003\t\t bump
                Macro: BUMP [Source: game.asm]
                     1 2003 E8\t\t\t inx
                """);
        folder.executable("FFFF 0020 0320 EA F001 E8");

        assertThat(statements(folder.read()))
                .endsWith("2001 2 beq game.asm:6", "2003 1 inx game.asm:2 from game.asm:6");
    }

    @Test
    void aReservationDoesNotReachOverAnOrg() throws IOException {
        folder.write("game.lst", LISTING.replace(".ds 2", ".ds SIZE").replace("12 0082", "12 \t"));

        assertThat(statements(folder.read())).noneMatch(line -> line.contains(".res"));
    }

    @Test
    void noDamageKeepsTheProgramFromRunning() throws IOException {
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            var text = new StringBuilder(LISTING);
            for (int i = 0; i < 4; i++) {
                text.setCharAt(random.nextInt(text.length()), "0F9 >-+=,\t\n".charAt(random.nextInt(11)));
            }
            folder.write("game.lst", text.toString());

            assertThat(folder.read().outputs()).as(text.toString()).hasSize(1);
        }
    }

    @Test
    void theFilesAreReadAgainOnlyWhenTheyChange() throws IOException {
        var importer = new Importer(folder.path().resolve("game.xex"));
        ImportedBuild first = importer.build();
        folder.write("game.asm", "; edited\n" + MAIN);
        assertThat(importer.build()).isSameAs(first);

        importer.report(List.of(Sources.finding(Code.TOOL_ERROR, "no", null)));
        assertThat(importer.build().succeeded()).isFalse();

        folder.executable("FFFF 0020 0020 60");
        assertThat(importer.build().segments()).hasSize(1);
    }
}
