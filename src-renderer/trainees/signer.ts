import { ref } from 'vue'

/** Who signs a decision. It is offered again until the app closes, for an instructor who goes down the class. */
export const signer = ref('')
