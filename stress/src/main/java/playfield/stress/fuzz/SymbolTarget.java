package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.workspace.imported.ImportedBuild;

/** Reads one kind of another assembler's symbol files, beside a small executable and its source. */
record SymbolTarget(String ending, List<byte[]> seeds) implements Target {
    private static final byte[] EXECUTABLE = HexFormat.of()
            .parseHex("ffff00200d20e8cad0fdeaea6001020304050607" + "00300230" + "4c0006" + "e002e1020020");
    private static final String SOURCE = """
            SPEED = 3
             org $80
            ptr .ds 2
            .macro bump
             inx
            .endm
             org $2000
            start bump
            .proc work
            loop dex
             bne loop
            .endp
             .rept 2
             nop
             .endr
             rts
            tab dta 1,2,3,4,5,6,7
             org $600,$3000
            moved jmp moved
             run start
            """;

    static Target listings() {
        return of("lst", """
                mads 2.1.8
                Source: C:\\games\\game.asm
                     1 = 0003\t\t\tSPEED = 3
                     2 \t\t\t\t org $80
                     3 = 0080\t\t\tptr .ds 2
                     4 \t\t\t\t.macro bump
                     5 \t\t\t\t inx
                     6 \t\t\t\t.endm
                     7 0082\t\t\t org $2000
                     8 2000\t\t\tstart bump
                Macro: BUMP [Source: game.asm]
                     1 FFFF> 2000-200D> E8\t inx
                Source: C:\\games\\game.asm
                     9 2001\t\t\t.proc work
                    10 2001 CA\t\t\tloop dex
                    11 2002 D0 FD\t\t bne loop
                    12 \t\t\t\t.endp
                    13 \t\t\t\t .rept 2
                    14 \t\t\t\t NOP
                    15 \t\t\t\t .endr
                Source: REPT
                    14 2004 EA\t\t\t NOP
                    14 2005 EA\t\t\t NOP
                Source: C:\\games\\game.asm
                    16 2006 60\t\t\t rts
                    17 2007 01 02 03 04 05 06 + tab dta 1,2,3,4,5,6,7
                    18 200E\t\t\t org $600,$3000
                    19 3000-3002> 4C 00 06\tmoved jmp moved
                    20 02E0-02E1> 00 20\t\t run start
                """);
    }

    static Target debugFiles() {
        return of("dbg", """
                version\tmajor=2,minor=0
                info\tseg=2,sym=4
                file\tid=0,name="game.asm",size=%d,mod=0
                line\tid=0,file=0,line=8,span=0
                line\tid=1,file=0,line=5,type=2,count=1,span=0
                line\tid=2,file=0,line=10,type=1,span=1+2
                line\tid=3,file=0,line=17,span=3
                mod\tid=0,name="game.o",file=0
                seg\tid=0,name="CODE",start=0x002000,size=0x000E,oname="game.xex",ooffs=6
                seg\tid=1,name="ZEROPAGE",start=0x000080,size=0x0002
                span\tid=0,seg=0,start=0,size=1
                span\tid=1,seg=0,start=1,size=1
                span\tid=2,seg=0,start=2,size=2
                span\tid=3,seg=0,start=7,size=7,type=0
                span\tid=4,seg=1,start=0,size=2
                scope\tid=0,name="",mod=0
                scope\tid=1,name="work",mod=0,parent=0,sym=1,size=3,span=1+2
                sym\tid=0,name="_start",scope=0,val=0x2000,seg=0,type=lab
                sym\tid=1,name="work",scope=0,size=3,val=0x2001,seg=0,type=lab
                sym\tid=2,name="@loop",parent=1,def=2,val=0x2001,seg=0,type=lab
                sym\tid=3,name="ptr",scope=1,val=0x80,seg=1,type=lab
                sym\tid=4,name="SPEED",scope=0,val=0x3,type=equ
                """.formatted(SOURCE.length()));
    }

    static Target labels() {
        return of(
                "lab",
                "mads 2.1.8\nLabel table:\n00\t0003\tSPEED\n00\t2000\tSTART\n01\t2001\tWORK.LOOP\n00\tFFFF\tEND\n",
                "al 002000 .start\nbreak 2000\nal C:2001 .loop\nal 00FFFF .end\nal 000080 .ptr\n");
    }

    private static Target of(String ending, String... seeds) {
        return new SymbolTarget(
                ending, Stream.of(seeds).map(text -> text.getBytes(UTF_8)).toList());
    }

    @Override
    public void read(byte[] input) throws IOException {
        Scratch.file("game/game.asm", SOURCE.getBytes(UTF_8));
        Scratch.file("game/game." + ending, input);
        Path executable = Scratch.file("game/game.xex", EXECUTABLE);
        Build build = ImportedBuild.read(executable);
        Target.require(build.succeeded(), "a bad symbol file leaves the executable to run");
        Target.require(
                FindingRenderer.render(build.findings()).isEmpty()
                        == build.findings().isEmpty(),
                "findings show");
        SourceTarget.explainMap(build);
    }
}
