"""The alternative that `speed.py` measures against: sentence-transformers and a ready FAISS index."""

import sys

import faiss
from sentence_transformers import SentenceTransformer

model_name, index_path, question = sys.argv[1:]
vector = SentenceTransformer(model_name, device="cpu", local_files_only=True).encode(
    [question], normalize_embeddings=True
)
print(faiss.read_index(index_path).search(vector, 5)[1])
