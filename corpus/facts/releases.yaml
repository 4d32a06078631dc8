# One row a release, oldest first. After adding one, run `nki-docs corpus facts`.
# `commit` is the newest patch of the release. 2.24 has no tag: v2.24.0 holds the docs of 2.23.
# `nki` lists the NKI version, then its other names. `compiler` is the major.minor of neuronx-cc.
- {sdk: "2.20", tag: v2.20.2, commit: a574acbad93f475875c70bcd1fbd6290981ca93d, date: "2024-09-16", nki: [Beta 1], compiler: "2.15", package: neuronxcc.nki}
- {sdk: "2.21", tag: v2.21.1, commit: ae2081616b71b9169e0c622cc3880103bf4c27ec, date: "2024-12-20", nki: [Beta 1], compiler: "2.16", package: neuronxcc.nki}
- {sdk: "2.22", tag: v2.22.1, commit: c3ac28c7263a5c8a7085d9982811428f2131d52b, date: "2025-04-03", nki: [Beta 1], compiler: "2.17", package: neuronxcc.nki}
- {sdk: "2.23", tag: v2.23.0, commit: 4eba310fef29e52e4924ae31c3adb0229f3e834e, date: "2025-05-20", nki: [Beta 1], compiler: "2.18", package: neuronxcc.nki}
- {sdk: "2.24", tag: null, commit: 65b8a435b388d21030ef28585838c386d0466e25, date: "2025-06-24", nki: [Beta 1], compiler: "2.19", package: neuronxcc.nki}
- {sdk: "2.25", tag: v2.25.0, commit: 56af36ca86ca52bae911e4c363ef4bcd1955df1a, date: "2025-07-31", nki: [Beta 1], compiler: "2.20", package: neuronxcc.nki}
- {sdk: "2.26", tag: v2.26.1, commit: 1043931fc6018761f2a6faab70a1b24d00b543d3, date: "2025-09-18", nki: [Beta 1], compiler: "2.21", package: neuronxcc.nki}
- {sdk: "2.27", tag: v2.27.1, commit: fd80ca784d67c1b6a43d662d967e208f7ff01561, date: "2025-12-19", nki: [0.1.0, Beta 2], compiler: "2.22", package: nki, migration: migration/beta1-to-beta2}
- {sdk: "2.28", tag: v2.28.1, commit: 3840fff132f95d8160ee1d35fbcb319ac1d6902d, date: "2026-02-26", nki: [0.2.0, Beta 2], compiler: "2.23", package: nki}
- {sdk: "2.29", tag: v2.29.1, commit: 6616e9987f243959ceb353d0038cbe8e78b8a722, date: "2026-04-09", nki: [0.3.0, Beta 3], compiler: "2.24", package: nki, migration: migration/0.3.0}
- {sdk: "2.30", tag: v2.30.0, commit: 3afa0fdf40b9a7eb12d8d4b1ebfd924372465851, date: "2026-05-21", nki: [0.4.0], compiler: "2.25", package: nki, migration: migration/0.4.0}
- {sdk: "2.31", tag: v2.31.1, commit: c19b2e69f59a28de06283d68efa9eb4c2514dd1e, date: "2026-07-07", nki: [0.5.0], compiler: "2.26", package: nki, migration: migration/0.5.0}
- {sdk: "2.32", tag: v2.32.0, commit: a3247f5b8c305f9b70a19993acb306122e736eec, date: "2026-08-17", nki: [0.6.0], compiler: "2.27", package: nki, migration: migration/0.6.0}
- sdk: "2.33"
  commit: 10832bbcc6b6920b3046a7d7aa59b6b684f6b81a
  date: "2026-10-19"
  nki: [0.7.0]
  compiler: "2.28"
  package: nki
  migration: migration/0.7.0
  transcribed: true
  other_commits:
    - [nki/migration/index.rst, f7292dd13676ccc596c177748a448d852c2ab350]
    - [nki/get-started/about/lnc.rst, f7292dd13676ccc596c177748a448d852c2ab350]
    - [nki/guides/nki_simulator.rst, f7292dd13676ccc596c177748a448d852c2ab350]
    - [nki/api/nki.api.shared.rst, f7292dd13676ccc596c177748a448d852c2ab350]
    - [nki/deep-dives/nki-scalar.rst, f7292dd13676ccc596c177748a448d852c2ab350]
    - [nki/api/nki/__init__.py, 7f5441c0e6a16f9aca253248b34aefabebf0aed1]
    - [nki/library/kernel-utils/tiled-range.rst, 7f5441c0e6a16f9aca253248b34aefabebf0aed1]
    - [compiler/error-codes/EVRF066.rst, 95bb5942dd20b47691be8690717f1772dce9e994]
    - [compiler/error-codes/ENKI003.rst, 95bb5942dd20b47691be8690717f1772dce9e994]
    - [release-notes/2.33.1.rst, 74e10e047ac898e1c41800582d770f52b100bf90]
    - [compiler/error-codes/EDVR003.rst, 69017d613198fc8f4da550661baf7c698205bec1]
    - [compiler/error-codes/EDVR004.rst, 69017d613198fc8f4da550661baf7c698205bec1]
