package playfield.assembler.size;

import playfield.assembler.cpu.Cycles;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;

/** What a processor's own pass puts in an instruction's place, once it has seen where everything lies. */
public record Rewrite(Emitted.Form form, Bytes bytes, Cycles cycles) {}
