# The one order in which to learn NKI. It makes the first tab, the top of the home page, and Previous and Next.
# A test holds the "Reading order" section of corpus/guides/overview.md to it.
tab: Learn
folder: learn
title: Learn NKI
lead: From set-up to a tuned kernel, in the order to read. You can start on any laptop, with no Neuron SDK or device. Each page ends with a link to the next.
groups:
  1. Start: [guides/overview, guides/setup, guides/quickstart, guides/language]
  2. Concepts: [guides/memory-hierarchy, guides/data-representation, guides/tiling, guides/indexing, guides/dma]
  3. Practice: [tutorials/tensor-add, tutorials/transpose, tutorials/softmax, tutorials/matmul]
  4. Test and run: [guides/dry-run, guides/simulator, guides/frameworks, guides/lnc]
  5. Tune: [arch/engines, guides/performance, profiling/nki-kernel, tutorials/kernel-optimization]
