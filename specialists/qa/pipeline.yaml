# asdt's own pipeline has it review every change, and the proof shows what its scan would guess.
reviewers: []
parts: {}
