package playfield.assembler.longbranch;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizes;

/** The program's instructions as the source gives them. */
record Written(Program program, Sizes sizes) {
    /** The points of some Sections that hold an instruction. */
    List<Integer> instructions(List<Section> sections) {
        List<Integer> points = new ArrayList<>();
        for (Section section : sections) {
            for (int point = section.first(); point < section.end(); point++) {
                if (sizes.opcode(point) != null) {
                    points.add(point);
                }
            }
        }
        return points;
    }

    /** The opcode at a point, or -1. */
    int code(int point) {
        Opcode opcode = point < 0 ? null : sizes.opcode(point);
        return opcode == null ? -1 : opcode.code();
    }

    boolean is(int point, Mode mode) {
        Opcode opcode = sizes.opcode(point);
        return opcode != null && opcode.mode() == mode;
    }

    /** The register of an instruction in one row of the opcode table, such as {@code sep}; otherwise -1. */
    int register(int point, int row) {
        return code(point) >> 4 == row >> 4 ? code(point) & 0xF : -1;
    }

    boolean takesThreeCycles(int point) {
        return register(point, Forms.LBR) >= 0;
    }

    boolean isLongBranch(int point) {
        return takesThreeCycles(point) && program.chunk(point).goesToOperand();
    }

    boolean isShortBranch(int point) {
        return is(point, Mode.IN_PAGE) && program.chunk(point).goesToOperand();
    }

    /** How many bytes after itself an instruction may skip. */
    int skips(int point) {
        if (!is(point, Mode.IMPLIED) || code(point) == Forms.NOP) {
            return 0;
        }
        return code(point) == Forms.SKP ? 1 : takesThreeCycles(point) ? 2 : 0;
    }

    Section sectionOf(int point) {
        return program.section(program.chunk(point).section());
    }

    /** The statement that follows a point in memory, through a chain; or -1. */
    int after(int point) {
        return from(point + 1);
    }

    /** The first statement at or after a point; or -1. */
    int from(int point) {
        int at = point;
        while (at >= 0 && program.chunk(at).kind() == Chunk.Kind.END) {
            int next = program.chains().next(program.chunk(at).section());
            at = next < 0 ? -1 : program.section(next).first();
        }
        return at;
    }

    /** The statements that start in the bytes which an instruction may skip. */
    List<Integer> skipped(int point) {
        List<Integer> points = new ArrayList<>();
        for (int at = after(point), left = skips(point); at >= 0 && left > 0; at = after(at)) {
            points.add(at);
            left -= sizes.size(at);
        }
        return points;
    }
}
